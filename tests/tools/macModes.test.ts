// CMAC against NIST's files, and CTR with CMAC against another implementation of EAX.
import { createCipheriv } from 'node:crypto';
import { tmpdir } from 'node:os';
import { expect, test } from 'vitest';
import { bytesOfHex, hexOfBytes } from '../../web/ciphers/bytes/byteString';
import { expectedPlan } from '../../web/ciphers/bytes/plan';
import { designById } from '../../web/designs/registry';
import { runBytes } from '../../web/engine/runs/byteRun';
import { range } from '../../web/lib/arrays';
import { toHex } from '../../web/lib/bits';
import { loadCore, randomSource } from '../support/cores';
import { python } from '../support/python';
import { vectorFile } from '../support/vectors';

const recordsOf = (name) =>
  vectorFile(name)
    .split(/^(?=Count)/m)
    .slice(1)
    .map((record) =>
      Object.fromEntries([...record.matchAll(/^(\w+) = (\w+)/gm)].map((match) => match.slice(1))),
    );

/** NIST publishes tags of 64 bits for this cipher alone. */
const tripleDes = {
  blockBits: 64,
  crypt(key, block) {
    const cipher = createCipheriv('des-ede3', bytesOfHex(toHex(key, 192)), null);
    return BigInt(`0x${cipher.update(toHex(block, 64), 'hex', 'hex')}`);
  },
};

const messageOf = (mode, key, text, nonce = '', ad = '') => ({
  ...{ mode, key: BigInt(`0x${key}`), decrypt: false, order: 'paper' },
  ...{ text: bytesOfHex(text), nonce: bytesOfHex(nonce), ad: bytesOfHex(ad) },
});

const cmacMessage = (key, { Msg, Mlen }) => messageOf('cmac', key, Msg.slice(0, 2 * Mlen));

test('CMAC on the AES core tells NIST’s right tags from its wrong ones', async () => {
  const core = await loadCore(designById('aes128-axis'));
  const records = recordsOf('CMACVerAES128.rsp');
  const verdicts = records.map((record) => {
    const { tag } = runBytes(core, cmacMessage(record.Key, record)).output;
    return hexOfBytes(tag).startsWith(record.Mac) ? 'P' : 'F';
  });
  expect(verdicts).toHaveLength(240);
  expect(verdicts).toEqual(records.map(({ Result }) => Result));
});

test('CMAC with blocks of 64 bits gives NIST’s tags', () => {
  const records = recordsOf('CMACGenTDES3.rsp');
  const tags = records.map((record) => {
    const message = cmacMessage(record.Key1 + record.Key2 + record.Key3, record);
    return hexOfBytes(expectedPlan(tripleDes, message).output.tag).slice(0, 2 * record.Tlen);
  });
  expect(tags).toHaveLength(96);
  expect(tags).toEqual(records.map(({ Mac }) => Mac));
});

test('CTR with CMAC is EAX, as PyCryptodome has it, for both sizes of block', async () => {
  const core = await loadCore(designById('aes128-axis'));
  const random = randomSource(1);
  const hex = (bytes) => (bytes ? toHex(random.bits(8 * bytes), 8 * bytes) : '');
  const cases = range(80).map((index) => ({
    name: index % 2 ? 'AES' : 'DES3',
    parts: [hex(index % 2 ? 16 : 24), hex(index >> 1), hex(1 + random.below(20)), hex(index % 19)],
  }));
  const script = `
import json, sys
from Crypto.Cipher import AES, DES3
for case in json.loads(sys.argv[1]):
    key, text, nonce, ad = map(bytes.fromhex, case['parts'])
    cipher = globals()[case['name']]
    print(b''.join(cipher.new(key, cipher.MODE_EAX, nonce=nonce).update(ad).encrypt_and_digest(text)).hex())
`;
  const ours = cases.map(({ name, parts }) => {
    const message = messageOf('ctr-cmac', ...parts);
    const { output } = name === 'AES' ? runBytes(core, message) : expectedPlan(tripleDes, message);
    return hexOfBytes(output.text) + hexOfBytes(output.tag);
  });
  expect(ours).toEqual(python(script, tmpdir(), JSON.stringify(cases)).trim().split('\n'));
});

import { readFileSync } from 'node:fs';
import { deviation, mean } from 'd3-array';
import { unzipSync, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { models } from '../../web/ciphers/models';
import { designById } from '../../web/designs/registry';
import { textOf } from '../../web/features/lab/bench/bench';
import { npyHeader } from '../../web/features/lab/capture/npy';
import { judgeKey } from '../../web/features/lab/challenge/judgeKey';
import { makeChallenge } from '../../web/features/lab/challenge/make';
import { challengeNote } from '../../web/features/lab/challenge/note';
import { readChallenge } from '../../web/features/lab/challenge/readChallenge';
import { sampleRecipe } from '../../web/features/lab/challenge/samples';
import { digitised } from '../../web/features/lab/challenge/secret';
import { solve } from '../../web/features/lab/challenge/solution';
import { readChallengeView } from '../../web/features/lab/challenge/view';
import { range } from '../../web/lib/arrays';
import { toHex } from '../../web/lib/bits';
import { Parameters } from '../../web/ui/address/parameters';
import { challengeFile, seedSecrets } from '../support/challenges';
import { studied } from '../support/lab';

const simon = 'simon64_128-otfk';
const key = 0x1b1a1918131211100b0a090803020100n;
const modelNamed = (name) => models.find((model) => model.name === name);
const fixture = (kind) => new Uint8Array(readFileSync(`tests/fixtures/challenge-v1-${kind}.npz`));
const read = (bytes) => readChallenge(new Blob([bytes]), 'a.npz');

describe('the files of version 1', () => {
  test('traces give their key', async () => {
    const challenge = await read(fixture('traces'));
    expect(challenge.about).toMatchObject({ title: 'Übung 3 🔑', noise: 1, offersAttack: true });
    expect(await studied(solve, simon, challenge)).toMatchObject({ key });
  });

  test('faults give theirs', async () => {
    expect(await studied(solve, 'aes128-axis', await read(fixture('faults')))).toMatchObject({
      key: 0x2b7e151628aed2a6abf7158809cf4f3cn,
    });
  });
});

describe('making', () => {
  test('each row is an encryption under the key, and the file says no more than it should', async () => {
    seedSecrets(1);
    const file = await challengeFile(simon, 'traces', { key, traces: 200, offersAttack: false });
    const { held, about } = await read(file);
    for (const { plaintexts, ciphertexts } of [held, held.before]) {
      for (const row of [0, 127, 199]) {
        expect(modelNamed('simon64_128').crypt(key, textOf(plaintexts, row), false)).toBe(
          textOf(ciphertexts, row),
        );
      }
    }
    expect(about.offersAttack).toBe(false);
    const entries = unzipSync(new Uint8Array(await file.arrayBuffer()));
    const text = Buffer.from(entries['about.npy']).toString('latin1').replaceAll('\0', '');
    expect(text).toContain('roundscope-challenge');
    expect(text).not.toMatch(/key|seed|1b1a/i);
    const all = Buffer.concat(Object.values(entries)).toString('hex');
    expect(all).not.toMatch(/1b1a1918|18191a1b/);
  });

  test('blocks come from the secret generator alone', async () => {
    const made = async (seed) => {
      seedSecrets(seed);
      const recipe = { key, traces: 128, noise: 0 };
      return (await read(await challengeFile('simon64_128-dom', 'traces', recipe))).held;
    };
    const [one, again, other] = [await made(1), await made(1), await made(2)];
    expect(again).toEqual(one);
    const blocks = [one, other].flatMap(({ plaintexts }) =>
      range(128).map((row) => textOf(plaintexts, row)),
    );
    expect(new Set(blocks).size).toBe(256);
  });

  test('noise has its spread, and samples are whole and saturate', () => {
    seedSecrets(1);
    const samples = digitised(new Float32Array(20_000).fill(100), 5);
    expect(mean(samples)).toBeCloseTo(100, 0);
    expect(deviation(samples)).toBeCloseTo(5, 0);
    expect([...digitised(Float32Array.of(7, 40_000), 0)]).toEqual([7, 32_767]);
  });

  test('a sample of faults can be solved', async () => {
    seedSecrets(1);
    const challenge = await read(await challengeFile(simon, 'faults', { key }));
    expect(await studied(solve, simon, challenge)).toMatchObject({ key });
  });

  test('a challenge on Ascon is read back, and speaks of a nonce and a tag', async () => {
    seedSecrets(1);
    const file = await challengeFile('ascon_aead128-iterated', 'traces', { key, traces: 20 });
    const { cipher, known } = await read(file);
    expect(judgeKey(toHex(key, 128), cipher, known).text).toMatch(/is the key.*nonce.*tag/);
    expect(judgeKey(toHex(key ^ 1n, 128), cipher, known).verdict).toBe('wrong');
  });

  test('a withheld result stays withheld', async () => {
    seedSecrets(1);
    const recipe = { faults: 30, aim: 'blind' };
    const { faults } = await read(await challengeFile('simon64_128-duplicated', 'faults', recipe));
    expect(faults.filter(({ faulty }) => faulty === undefined).length).toBeGreaterThan(10);
  });

  test('too many samples are refused before any is made', async () => {
    await expect(challengeFile('aes128-axis', 'traces', { traces: 200_000 })).rejects.toThrow(
      /Ask for at most [\d,]+ traces/,
    );
  });

  test('a core that is not its cipher is refused', async () => {
    const design = designById(simon);
    const mislabelled = { ...design, cipher: designById('speck64_128-iterated').cipher };
    const recipe = { ...sampleRecipe('traces'), traces: 20 };
    await expect(studied(makeChallenge, mislabelled, recipe)).rejects.toThrow(
      'does not give the results of SPECK 64/128',
    );
  });
});

describe('reading', () => {
  const original = fixture('faults');
  const entries = unzipSync(original);
  const array = (type, shape, values) => Buffer.concat([npyHeader({ type, shape }), values]);
  const changed = (changes) =>
    zipSync(Object.fromEntries(Object.entries({ ...entries, ...changes }).filter(([, is]) => is)));
  const described = (changes) => {
    const fields = { format: 'roundscope-challenge', version: 1, kind: 'faults', ...changes };
    const text = JSON.stringify({ cipher: 'aes128', core: '', offersAttack: true, ...fields });
    const codes = Uint32Array.from(text, (character) => character.charCodeAt(0));
    return changed({ 'about.npy': array(`<U${text.length}`, [], new Uint8Array(codes.buffer)) });
  };
  const flipped = () => {
    const bytes = Buffer.from(zipSync(entries, { level: 0 }));
    bytes[bytes.indexOf(entries['ciphertexts.npy']) + 130] ^= 1;
    return bytes;
  };
  const claiming = (size) => {
    const bytes = Buffer.from(original);
    bytes.writeUInt32LE(size, bytes.indexOf('PK\x01\x02') + 24);
    return bytes;
  };

  test.each([
    ['in a folder', zipSync({ 'week 3': entries, __MACOSX: { '._about.npy': Uint8Array.of(0) } })],
    ['in another ZIP', zipSync({ 'Task (1).npz': original, 'task.pdf': Uint8Array.of(0) })],
    ['with a line break after it', Buffer.concat([original, Buffer.from('\r\n')])],
  ])('a challenge %s is the same', async (_, bytes) => {
    expect(await read(bytes)).toEqual(await read(original));
  });

  test.each([
    ['is empty', new Uint8Array()],
    ['is not a challenge', '<!doctype html><title>Sign in</title>'],
    ['is a single array', entries['plaintexts.npy']],
    ['is damaged or incomplete', original.subarray(0, 1000)],
    ['is damaged or incomplete', flipped()],
    ['is damaged or incomplete', claiming(200)],
    ['has 3 GB when unpacked, and the limit is 200 MB', claiming(3e9)],
    ['holds no challenge', zipSync({ 'core.v': Uint8Array.of(0) })],
    ['not the array "about"', zipSync({ 'traces.npy': entries['plaintexts.npy'] })],
    ['several challenges', zipSync({ one: entries, two: entries })],
    ['several challenges', zipSync({ 'one.npz': original, 'two.npz': original })],
    ['does not describe a challenge', described({ format: 'other' })],
    ['a later release', described({ version: 2, kind: 'emanations' })],
    ['has no valid "kind"', described({ kind: 'emanations' })],
    ['the cipher "des"', described({ cipher: 'des' })],
    ['the shape (16), where (8) is needed', described({ cipher: 'present80' })],
    ['lacks the array "faulty_ciphertexts"', changed({ 'faulty_ciphertexts.npy': undefined })],
    ['"answered" that is damaged', changed({ 'answered.npy': array('|u1', [1e12], Buffer.of(1)) })],
    ['the limit is 5,000', changed({ 'answered.npy': array('|u1', [5001], Buffer.alloc(5001)) })],
    ['has no faults', changed({ 'answered.npy': array('|u1', [0], Buffer.of()) })],
    [
      '257, which is not a byte',
      changed({ 'known_plaintext.npy': array('<i2', [16], Buffer.alloc(32, 1)) }),
    ],
  ])('a bad file gets a message: %s', async (message, bytes) => {
    await expect(read(bytes)).rejects.toMatchObject({
      name: 'InputError',
      message: expect.stringContaining(message),
    });
  });
});

describe('answers', () => {
  function judged(name, text) {
    const model = modelNamed(name);
    const { verdict, text: words } = judgeKey(text, model, model.vector);
    return `${verdict}: ${words}`;
  }
  const roundKeys = (name) => {
    const { steps, vector, blockBits } = modelNamed(name);
    const bits = name === 'aes128' ? blockBits : blockBits / 2;
    return steps(vector.key, 0n, false).map((step) => toHex(step.key, bits));
  };

  test.each([
    ['simon64_128', "128'h1b1a1918_13121110_0b0a0908_03020100", /^right: That is the key\./],
    [
      'simon64_128',
      '{0x1b1a1918, 0x13121110, 0x0b0a0908, 0x03020100}',
      /^right: That is the key\./,
    ],
    ['simon64_128', '0001020308090a0b1011121318191a1b', /^right.*bytes in reverse.* 1b1a1918/],
    ['simon64_128', '03020100 0b0a0908 13121110 1b1a1918', /^right.*words in reverse/],
    ['simon64_128', '18191a1b 10111213 08090a0b 00010203', /^right.*bytes of each word/],
    ['simon64_128', roundKeys('simon64_128').slice(-4).join(' '), /^close.*last 4 round keys/],
    ['speck64_128', roundKeys('speck64_128').slice(0, 4).join(' '), /^close.*first 4 round keys/],
    ['aes128', roundKeys('aes128').at(-1), /^close: That is the last round key/],
    ['aes128', '0x102030405060708090a0b0c0d0e0f', /^right.*zeros in front/],
    ['aes128', '0004080c0105090d02060a0e03070b0f', /^right.*by rows/],
    ['simon64_128', '1b1a1918131211100b0a090803020101', /^wrong/],
    ['simon64_128', '03020100', /^unreadable.*32 are needed.*one round key/],
    ['simon64_128', '1b1a1918131211100b0a09080302O100', /^unreadable.*"O" at character 29/],
  ])('%s: %s', (name, text, expected) => expect(judged(name, text)).toMatch(expected));

  test('every cipher can judge a key', () => {
    for (const model of models) {
      const known = { plaintext: 1n, ciphertext: model.crypt(0x1234n, 1n, false) };
      const verdictOn = (key) => judgeKey(toHex(key, model.keyBits), model, known).verdict;
      expect([verdictOn(0x1234n), verdictOn(0x1235n)], model.name).toEqual(['right', 'wrong']);
    }
  });
});

test('the suggestions are sound links, and no link takes a key', () => {
  const problemsOf = (query) => {
    const link = new Parameters(new URLSearchParams(query));
    readChallengeView(link);
    link.noteUnknown();
    return link.problems;
  };
  expect(challengeNote.tries.flatMap(({ query }) => problemsOf(query))).toEqual([]);
  expect(problemsOf('key=00')).toEqual([expect.stringContaining('"key"')]);
  expect(problemsOf('kind=faults&design=twine80-axis')).toEqual([expect.stringContaining('DFA')]);
});

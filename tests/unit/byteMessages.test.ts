import { describe, expect, test } from 'vitest';
import { aes128 } from '../../web/ciphers/aes';
import { asconAead128 } from '../../web/ciphers/ascon';
import { modesOf, mostBytes } from '../../web/ciphers/bytes/byteMessage';
import { bytesOfHex, hexOfBytes } from '../../web/ciphers/bytes/byteString';
import { expectedPlan } from '../../web/ciphers/bytes/plan';
import { readBytes } from '../../web/ciphers/bytes/readBytes';
import { ciphersNamed } from '../../web/ciphers/models';
import { designById } from '../../web/designs/registry';
import { jobFor } from '../../web/engine/job';
import { runBytes, timingJob } from '../../web/engine/runs/byteRun';
import { range } from '../../web/lib/arrays';
import { loadCore, randomSource } from '../support/cores';

const messageOf = (mode, key, { nonce = '', ad = '', text = '' }) => ({
  ...{ mode, key, decrypt: false, order: 'paper' },
  ...{ nonce: bytesOfHex(nonce), ad: bytesOfHex(ad), text: bytesOfHex(text) },
});

const sealed = (cipher, ...message) => {
  const { text, tag } = expectedPlan(cipher, messageOf(...message)).output;
  return [text, tag].map((bytes) => bytes && hexOfBytes(bytes));
};

describe('the reference modes', () => {
  const key = 0x2b7e151628aed2a6abf7158809cf4f3cn;
  const text =
    '6bc1bee22e409f96e93d7e117393172aae2d8a571e03ac9c9eb76fac45af8e51' +
    '30c81c46a35ce411e5fbc1191a0a52eff69f2445df4f9b17ad2b417be66c3710';

  // The tags of AES are RFC 4493's.
  test.each([
    ['aes128', 0, 'bb1d6929e95937287fa37d129b756746'],
    ['aes128', 16, '070a16b46b4d4144f79bdd9dd04a287c'],
    ['aes128', 40, 'dfa66747de9ae63030ca32611497c827'],
    ['aes128', 64, '51f0bebf7e3b9d92fc49741779363cfe'],
    ['gift64_128', 0, '9f62a433f06b6f33'],
    ['gift64_128', 8, '4152c8c58d090037'],
    ['gift64_128', 20, '2a7b270340c374e7'],
    ['gift64_128', 32, 'b585d12ce1ac6f86'],
  ])('CMAC of %s on %i bytes', (name, bytes, tag) => {
    const [cipher] = ciphersNamed(name);
    expect(sealed(cipher, 'cmac', key, { text: text.slice(0, 2 * bytes) })).toEqual([
      undefined,
      tag,
    ]);
  });

  test('Ascon gives count 565 of the designers’ answers', () => {
    const parts = {
      nonce: '101112131415161718191a1b1c1d1e1f',
      ad: '303132',
      text: '202122232425262728292a2b2c2d2e2f30',
    };
    expect(sealed(asconAead128, 'aead', asconAead128.vector.key, parts)).toEqual([
      '66d0d52bf401c6dc1c0ad4dacd1d94c4f3',
      '4845e7276e49bf721c3fc7a2f85f0945',
    ]);
  });

  test.each([
    [
      'aes128',
      'cbc',
      { nonce: '00'.repeat(16), text: '616263' },
      /whole blocks of 16 bytes.*3 bytes/,
    ],
    ['aes128', 'ctr', { nonce: '00' }, /IV has 1 byte; 16/],
    ['aes128', 'aead', {}, /CTR \+ CMAC/],
    ['simon32_64', 'cmac', {}, /64 or 128 bits, and SIMON 32\/64 has 32/],
  ])('%s refuses what %s cannot do', (name, mode, parts, problem) => {
    expect(() => sealed(ciphersNamed(name)[0], mode, 0n, parts)).toThrow(problem);
  });

  test('a shortened tag is refused, though its bytes are right', () => {
    const message = messageOf('cmac', key, {});
    const tag = expectedPlan(aes128, message).output.tag.slice(0, 1);
    expect(() => expectedPlan(aes128, { ...message, decrypt: true, tag })).toThrow(
      /tag has 1 byte/,
    );
  });
});

describe.each([
  'simon64_128-otfk',
  'simon64_128-serial1',
  'simon64_128-outer',
  'speck128_128-nkap',
  'rectangle80-unroll5',
  'aes128-axis',
  'present80-softcore',
  'ascon_aead128-iterated',
])('messages of bytes on %s', (id) => {
  const design = designById(id);
  const { cipher } = design;
  const size = cipher.blockBits / 8;
  const cases = modesOf(cipher)
    .filter((mode) => mode !== 'ecb' && mode !== 'cbc')
    .flatMap((mode) => [0, 1, size, 2 * size + 3].map((length) => [mode, length]));

  test.each(cases)('%s, %i bytes', async (mode, length) => {
    const core = await loadCore(design);
    const random = randomSource(length + 1);
    const drawn = (bytes) => Uint8Array.from(range(bytes), () => random.below(256));
    const order = length % 2 ? (cipher.storedOrder?.name ?? 'paper') : 'paper';
    const message = {
      ...{ mode, order, decrypt: false, key: random.bits(cipher.keyBits) },
      ...{ nonce: drawn(size), ad: drawn(length >> 1), text: drawn(length) },
    };
    const run = runBytes(core, message);
    const expected = expectedPlan(core.reference, message);
    expect(run).toMatchObject(expected);
    if (mode === 'ctr' && !length) return expect(run.cycles).toBe(0);

    const shape = { mode, textBytes: length, adBytes: length >> 1, decrypt: false };
    const timed = core.start('bulk', timingJob(design, shape)).runTo();
    expect(timed.progress.cycle).toBe(run.cycles);

    const { text = message.text, tag } = run.output;
    const back = { ...message, text, tag, decrypt: true };
    expect(runBytes(core, back).output).toEqual({
      ...(mode !== 'cmac' && { text: message.text }),
      ...(tag && { authentic: true }),
    });
    if (!tag) return;
    const parts = mode === 'cmac' ? ['text', 'tag'] : ['nonce', 'ad', 'text', 'tag'];
    for (const part of parts.filter((each) => back[each].length)) {
      const forged = back[part].map((byte, index, all) => byte ^ Number(index === all.length - 1));
      expect(runBytes(core, { ...back, [part]: forged }).output).toEqual({ authentic: false });
    }
  });
});

test('the calls that are stepped through give the results that the tag was made of', async () => {
  const design = designById('simon64_128-outer');
  const core = await loadCore(design);
  const { message, output } = runBytes(core, messageOf('cmac', 5n, { text: 'ab'.repeat(20) }));
  const outcomes = core.start('trace', jobFor(design, message)).runTo().outcomes();
  expect(message.blocks.map(({ role }) => role)).toEqual(['subkey', 'chain', 'chain', 'chain']);
  expect(outcomes[3].result).toBe(BigInt(`0x${hexOfBytes(output.tag)}`));
  // Though this core is a pipeline.
  expect(outcomes[3].firstIn).toBeGreaterThan(outcomes[2].lastOut);
});

describe('readBytes', () => {
  const read = (typed, encoding = 'hex') => {
    const reading = readBytes(typed, encoding);
    return reading.ok ? hexOfBytes(reading.bytes) : reading.problem;
  };

  test.each([
    ...['00616a', '00 61 6A', ' 0061\r\n6a ', '0x00616a', '00:61:6a', '00-61-6a', '00,61,6a'],
    ...['{0x00, 0x61, 0x6a}', '[0, 97, 106]', '0x00 0x61 0x6a', "24'h00_61_6a", 'b"\\0aj"'],
    ...['"00616a"', 'bytes.fromhex("00616a")', 'uint8_t m[] = {0, 0x61, 0x6a};', 'msg: 00616a'],
    '\ufeff00616a',
  ])('reads %j', (typed) => expect(read(typed)).toBe('00616a'));

  test.each(['', ' \n', '""', "b''", '[]', '0x'])('reads %j as no bytes', (typed) =>
    expect(read(typed)).toBe(''),
  );

  test.each([
    ['61626', /5 hex digits, but a byte takes two/],
    ['hello', /"h" at character 1/],
    ['6 16 263', /unequal length/],
    ['[08, 09, 10]', /hex or decimal/],
    ['# a comment', /no hex digits/],
    ['00'.repeat(mostBytes + 1), /longer than 65,536 bytes/],
  ])('refuses case %#', (typed, problem) => expect(read(typed)).toMatch(problem));

  test('a list of one number is decimal too', () => expect(read('[97]')).toBe('61'));
  test('takes text as it stands', () => expect(read(' é\n', 'text')).toBe('20c3a90a'));
  test('takes the longest string', () =>
    expect(read('01 '.repeat(mostBytes))).toHaveLength(2 * mostBytes));
});

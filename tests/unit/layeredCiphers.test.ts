import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { aes128, aes192, aes256 } from '../../web/ciphers/aes';
import { gift64_128 } from '../../web/ciphers/gift';
import { bytewise } from '../../web/ciphers/bytewise';
import { led128, led64, led80 } from '../../web/ciphers/led';
import { present128, present80 } from '../../web/ciphers/present';
import { twine128, twine80 } from '../../web/ciphers/twine';
import { range } from '../../web/lib/arrays';
import { bitOf, mask, rotate } from '../../web/lib/bits';

const ciphers = [
  aes128,
  aes192,
  aes256,
  present80,
  present128,
  led64,
  led80,
  led128,
  twine80,
  twine128,
  gift64_128,
];
const ones = (bits) => (1n << BigInt(bits)) - 1n;
const valueOf = (bits) => fc.bigInt(0n, ones(bits));

// Key, plaintext and ciphertext. LED-80's are from its designers' reference code.
const vectors = [
  ...ciphers
    .filter(({ vector }) => vector)
    .map((cipher) => [
      cipher,
      cipher.vector.key,
      cipher.vector.plaintext,
      cipher.vector.ciphertext,
    ]),
  [
    aes128,
    0x2b7e151628aed2a6abf7158809cf4f3cn,
    0x3243f6a8885a308d313198a2e0370734n,
    0x3925841d02dc09fbdc118597196a0b32n,
  ],
  [present80, ones(80), 0n, 0xe72c46c0f5945049n],
  [present80, 0n, ones(64), 0xa112ffc72f68417bn],
  [present80, ones(80), ones(64), 0x3333dcd3213210d2n],
  [gift64_128, 0n, 0n, 0xf62bc3ef34f775acn],
  [gift64_128, 0xfedcba9876543210fedcba9876543210n, 0xfedcba9876543210n, 0xc1b71f66160ff587n],
  [led64, 0n, 0n, 0x39c2401003a0c798n],
  [led128, 0n, 0n, 0x3decb2a0850cdba1n],
  [led80, 0x2f7ff2b38c6d48d01e48n, 0xf021e9b1b78ccbd8n, 0xdf23b497b0f9b013n],
  [led80, 0xf19b9496e81dab8193b3n, 0x805fd7f2d39ef4c4n, 0x474245b25a1c47fbn],
];

test.each(vectors.map((vector) => [vector[0].name, ...vector]))(
  "%s gives the designers' vector both ways",
  (_name, cipher, key, plaintext, ciphertext) => {
    expect(cipher.crypt(key, plaintext, false)).toBe(ciphertext);
    expect(cipher.crypt(key, ciphertext, true)).toBe(plaintext);
  },
);

test('AES has the round values of FIPS 197, Appendix C.1', () => {
  const steps = aes128.steps(aes128.vector.key, aes128.vector.plaintext, false);
  expect(steps[1]).toEqual({
    before: 0x00102030405060708090a0b0c0d0e0f0n,
    key: 0xd6aa74fdd2af72fadaa678f1d6ab76fen,
    after: 0x89d810e8855ace682d1843d8cb128fe4n,
  });
});

test.each([
  [
    aes192,
    0x8e73b0f7da0e6452c810f32b809079e562f8ead2522c6b7bn,
    0xe98ba06f448c773c8ecc720401002202n,
  ],
  [
    aes256,
    0x603deb1015ca71be2b73aef0857d77811f352c073b6108d72d9810a30914dff4n,
    0xfe4890d1e6188d0b046df344706c631en,
  ],
])('the longer AES keys expand as in FIPS 197, Appendix A', (cipher, key, lastKey) => {
  expect(cipher.steps(key, 0n, false).at(-1).key).toBe(lastKey);
});

describe.each(ciphers.map((cipher) => [cipher.name, cipher]))('%s', (_name, cipher) => {
  const inputs = [valueOf(cipher.keyBits), valueOf(cipher.blockBits)];
  const words = [...cipher.blockWords, ...cipher.roundKeyWords];
  const indexOf = ({ word, bit }) => words.find(({ name }) => name === word).offset + bit;
  const read = (round, place) => bitOf(round[place.side], indexOf(place));
  const places = cipher.blockWords.flatMap(({ name, bits }) =>
    range(bits).map((bit) => ({ side: 'after', word: name, bit })),
  );
  const last = cipher.stepNames.length - 1;
  const anyStep = [fc.boolean(), fc.constantFrom(0, 1, last - 1, last)];

  test('decryption inverts encryption, and every step has a name', () => {
    const check = (key, block) => {
      expect(cipher.crypt(key, cipher.crypt(key, block, false), true)).toBe(block);
      expect(cipher.steps(key, block, true)).toHaveLength(cipher.stepNames.length);
    };
    fc.assert(fc.property(...inputs, check), { seed: 3, numRuns: 20 });
  });

  test('the formula of a traced bit gives that bit', () => {
    const check = (key, block, decrypt, step, place) => {
      const round = cipher.steps(key, block, decrypt)[step];
      const terms = cipher.originOf(place, round, decrypt).formula.filter((term) => term !== ' ^ ');
      const values = terms.map((term) => term.value ?? read(round, term));
      expect(values.reduce((a, b) => a ^ b)).toBe(read(round, place));
    };
    const property = fc.property(...inputs, ...anyStep, fc.constantFrom(...places), check);
    fc.assert(property, { seed: 4, numRuns: 60 });
  });

  // Many runs of one step: those that agree in the named bits must agree in the traced bit.
  // Wide origins seldom agree by chance, so the runs differ in one bit of the key or block.
  test.each([false, true])('a traced bit depends on no bit that is not named', (decrypt) => {
    const [[key, block]] = fc.sample(fc.tuple(...inputs.map(fc.noBias)), { seed: 5, numRuns: 1 });
    const base = cipher.steps(key, block, decrypt);
    const [first, second] = [base[0].before, base[last].after];
    // Flips at the far end, undone by the other direction, reach the last steps.
    const neighbours = [
      ...range(cipher.blockBits).flatMap((bit) => {
        const flip = 1n << BigInt(bit);
        return [first ^ flip, cipher.crypt(key, second ^ flip, !decrypt)].map((input) =>
          cipher.steps(key, input, decrypt),
        );
      }),
      ...range(cipher.keyBits).map((bit) =>
        cipher.steps(key ^ (1n << BigInt(bit)), block, decrypt),
      ),
    ];
    for (const step of [0, 1, last - 1, last]) {
      let compared = 0;
      for (const place of places.filter((_, index) => index % 5 === 0)) {
        const { formula, indirect } = cipher.originOf(place, base[step], decrypt);
        const named = [...formula.filter((term) => term.side), ...indirect];
        const alike = neighbours
          .map((steps) => steps[step])
          .filter((round) => named.every((bit) => read(round, bit) === read(base[step], bit)));
        expect(alike.filter((round) => read(round, place) !== read(base[step], place))).toEqual([]);
        compared += alike.length;
      }
      expect(compared).toBeGreaterThan(100);
    }
  });
});

test('a linear map gives the same once it is looked up, and is then no longer called', () => {
  let calls = 0;
  const plain = (value) => value ^ rotate(value, 7, 36);
  const quick = bytewise(36, (value) => (calls++, plain(value)));
  const agrees = fc.property(fc.bigInt(0n, mask(36)), (value) => quick(value) === plain(value));
  fc.assert(agrees, { seed: 1, numRuns: 300 });
  expect(calls).toBeLessThan(100);
});

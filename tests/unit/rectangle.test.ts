import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { reorder } from '../../web/ciphers/cipher';
import { rectangle80, rectangle128 } from '../../web/ciphers/rectangle';
import { range } from '../../web/lib/arrays';
import { bitOf, mask } from '../../web/lib/bits';

// The ciphertexts of all zeros and all ones are from Zhang et al., ePrint 2014/084 (revised),
// Table 10. Such inputs hide a wrong order, so the third is from the designers' code in FELICS (v02).
const vectors = [
  [rectangle80, 0n, 0n, 0x2d96e354e8b10874n],
  [rectangle80, mask(80), mask(64), 0x9945aa34ae3d0112n],
  [rectangle80, 0x00112233445566778899n, 0x0123456789abcdefn, 0xff75c4d692a90e56n],
  [rectangle128, 0n, 0n, 0xaee6361344a499een],
  [rectangle128, mask(128), mask(64), 0xe83eefee4a157a46n],
  [rectangle128, 0x00112233445566778899aabbccddeeffn, 0x0123456789abcdefn, 0xd1320d479c1e326an],
];

test.each(vectors.map((vector, index) => [index, ...vector]))(
  "gives the designers' vector %i both ways",
  (_index, cipher, key, plaintext, ciphertext) => {
    expect(cipher.crypt(key, plaintext, false)).toBe(ciphertext);
    expect(cipher.crypt(key, ciphertext, true)).toBe(plaintext);
  },
);

test("the designers' byte order reverses the bytes inside each row", () => {
  const bytes = (cipher, kind, value) => reorder(value, cipher, kind, 'bytes');
  expect(bytes(rectangle80, 'block', 0x0123456789abcdefn)).toBe(0x23016745ab89efcdn);
  expect(bytes(rectangle80, 'key', 0x00112233445566778899n)).toBe(0x11003322554477669988n);
  expect(bytes(rectangle128, 'key', 0x00112233445566778899aabbccddeeffn)).toBe(
    0x3322110077665544bbaa9988ffeeddccn,
  );
});

describe.each([rectangle80, rectangle128].map((cipher) => [cipher.name, cipher]))(
  '%s',
  (_name, cipher) => {
    const inputs = [fc.bigInt(0n, mask(cipher.keyBits)), fc.bigInt(0n, mask(64))];

    test('decryption inverts encryption', () => {
      const check = (key, block) =>
        cipher.crypt(key, cipher.crypt(key, block, false), true) === block;
      fc.assert(fc.property(...inputs, check), { seed: 1, numRuns: 30 });
    });

    test('the final key addition is a step of its own', () => {
      const steps = cipher.steps(1n, 2n, false);
      const { before, key, after } = steps[25];
      expect([steps.length, cipher.stepNames[25], after]).toEqual([26, 'final key', before ^ key]);
    });

    const named = (round, decrypt, bit) => {
      const offsetOf = ({ word }) =>
        [...cipher.blockWords, ...cipher.roundKeyWords].find(({ name }) => name === word).offset;
      const place = { side: 'after', word: `a${3 - (bit >> 4)}`, bit: bit % 16 };
      const { formula, indirect } = cipher.originOf(place, round, decrypt);
      const places = [...formula.filter((term) => term.side), ...indirect];
      const on = (side) =>
        places
          .filter((each) => each.side === side)
          .reduce((bits, each) => bits | (1n << BigInt(offsetOf(each) + each.bit)), 0n);
      return { block: on('before'), key: on('key'), formula };
    };

    test.each([false, true])(
      'a traced bit depends on exactly the bits named (%s)',
      { timeout: 60_000 },
      (decrypt) => {
        const first = (block) => cipher.steps(5n, block, decrypt)[0];
        const samples = fc.sample(fc.noBias(inputs[1]), { seed: 2, numRuns: 12 }).map(first);
        const changes = range(64).map((flipped) =>
          samples.reduce(
            (bits, { before, after }) =>
              bits | (first(before ^ (1n << BigInt(flipped))).after ^ after),
            0n,
          ),
        );
        for (const bit of range(64)) {
          const sources = range(64).reduce(
            (bits, flipped) => bits | (BigInt(bitOf(changes[flipped], bit)) << BigInt(flipped)),
            0n,
          );
          expect(named(samples[0], decrypt, bit)).toMatchObject({
            block: sources,
            key: sources,
            formula: [{ value: bitOf(samples[0].after, bit) }],
          });
        }
      },
    );

    test('a bit of the final step comes from one state bit and one key bit', () => {
      const round = cipher.steps(1n, 2n, false)[25];
      expect(named(round, false, 37)).toMatchObject({ block: 1n << 37n, key: 1n << 37n });
    });
  },
);

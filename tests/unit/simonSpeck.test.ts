import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { reorder } from '../../web/ciphers/cipher';
import { expectedOutputs } from '../../web/ciphers/message';
import { simon64_128, simonCiphers } from '../../web/ciphers/simon';
import { speckCiphers } from '../../web/ciphers/speck';
import { range } from '../../web/lib/arrays';
import { bitOf } from '../../web/lib/bits';

const valueOf = (bits) => fc.bigInt(0n, (1n << BigInt(bits)) - 1n);

describe.each([...simonCiphers, ...speckCiphers].map((cipher) => [cipher.name, cipher]))(
  '%s',
  (_name, cipher) => {
    const inputs = [valueOf(cipher.keyBits), valueOf(cipher.blockBits)];

    test("gives the designers' vector both ways", () => {
      const { key, plaintext, ciphertext } = cipher.vector;
      expect(cipher.crypt(key, plaintext, false)).toBe(ciphertext);
      expect(cipher.crypt(key, ciphertext, true)).toBe(plaintext);
    });

    test('the formula of every traced bit gives that bit', () => {
      const words = [...cipher.blockWords, ...cipher.roundKeyWords];
      const read = (round, { side, word, bit }) =>
        bitOf(round[side], words.find(({ name }) => name === word).offset + bit);
      const check = (key, block, decrypt) => {
        const [round] = cipher.steps(key, block, decrypt);
        for (const word of ['x', 'y']) {
          for (const bit of range(cipher.wordBits)) {
            const place = { side: 'after', word, bit };
            const { formula } = cipher.originOf(place, round, decrypt);
            const text = formula
              .map((term) => (term.side ? read(round, term) : (term.value ?? term)))
              .join('');
            expect(new Function(`return ${text}`)(), text).toBe(read(round, place));
          }
        }
      };
      fc.assert(fc.property(...inputs, fc.boolean(), check), { seed: 3, numRuns: 8 });
    });
  },
);

test('SIMON 64/128 has the round values of the implementation guide', () => {
  const steps = simon64_128.steps(simon64_128.vector.key, simon64_128.vector.plaintext, false);
  expect([steps[4].key, steps[43].key]).toEqual([0x70a011c3n, 0x15df4696n]);
  expect([steps[0].after, steps[16].after]).toEqual([0xfc8b8a84656b696cn, 0xa59de5fe153449bfn]);
});

test("byte order is that of the designers' implementation guide", () => {
  const key = reorder(0x0001020308090a0b1011121318191a1bn, simon64_128, 'key', 'bytes');
  const block = reorder(0x756e64206c696b65n, simon64_128, 'block', 'bytes');
  expect(reorder(simon64_128.crypt(key, block, false), simon64_128, 'block', 'bytes')).toBe(
    0x7aa0dfb920fcc844n,
  );
});

describe('modes', () => {
  const { key } = simon64_128.vector;
  const encrypt = (block) => simon64_128.crypt(key, block, false);
  const run = (mode, iv, values, extra = {}) =>
    expectedOutputs(simon64_128, {
      mode,
      iv,
      order: 'paper',
      decrypt: false,
      blocks: values.map((value) => ({ value, key, gap: 0 })),
      ...extra,
    });

  test('CBC chains from the IV', () => {
    expect(run('cbc', 9n, [1n, 2n])).toEqual([encrypt(1n ^ 9n), encrypt(2n ^ encrypt(1n ^ 9n))]);
  });

  test('CTR wraps, and counts the number as it was typed', () => {
    expect(run('ctr', 2n ** 64n - 1n, [1n, 2n])).toEqual([
      1n ^ encrypt(2n ** 64n - 1n),
      2n ^ encrypt(0n),
    ]);
    expect(run('ctr', 0n, [0n, 0n], { order: 'bytes' })[1]).toBe(encrypt(1n << 56n));
  });

  test.each(['ecb', 'ctr', 'cbc'])('%s decrypts what it encrypted', (mode) => {
    expect(run(mode, 5n, run(mode, 5n, [1n, 2n, 3n]), { decrypt: true })).toEqual([1n, 2n, 3n]);
  });
});

import { expect, test } from 'vitest';
import { bytewise } from '../../web/ciphers/bytewise';
import { models } from '../../web/ciphers/models';
import { range } from '../../web/lib/arrays';
import { rotate } from '../../web/lib/bits';

test.each([64, 128])(
  'a mapping of %i bits gives the same by its table, and is left alone',
  (bits) => {
    const mapping = (state) => rotate(state, 13, bits) ^ rotate(state, -5, bits) ^ 0x1234n;
    let calls = 0;
    const fast = bytewise(bits, (state) => (calls++, mapping(state)));
    const states = range(2000).map((index) =>
      BigInt.asUintN(bits, BigInt(index + 2) ** 37n + 1n),
    );
    expect(states.every((state) => fast(state) === mapping(state))).toBe(true);
    expect(calls).toBeLessThan(500);
  },
);

const layered = models.filter(({ layers }) => layers);

test.each(layered)('$name gives the same once its layers have tables', (model) => {
  const { key = 5n, plaintext = 7n } = model.vector ?? {};
  const both = (block) => [false, true].map((decrypt) => model.crypt(key, block, decrypt));
  const blocks = range(4).map((index) =>
    BigInt.asUintN(model.blockBits, plaintext + 3n ** BigInt(90 * index)),
  );
  const before = blocks.map(both);
  // Every layer is then past the calls after which it makes its table.
  for (const block of range(model.blockBits === 128 ? 500 : 100)) both(BigInt(block));
  expect(blocks.map(both)).toEqual(before);
});

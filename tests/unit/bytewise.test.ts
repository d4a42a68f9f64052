import { expect, test } from 'vitest';
import { bytewise } from '../../web/ciphers/bytewise';
import { cellsOf, joinCells } from '../../web/ciphers/layers';
import { range } from '../../web/lib/arrays';
import { rotate } from '../../web/lib/bits';

test.each([
  [64, 1],
  [64, 4],
  [128, 1],
  [128, 8],
])('a table stands in for a mapping of %i bits in cells of %i', (bits, cellBits) => {
  const box = (cell) => (cell ** 3 + 1) % 2 ** cellBits;
  function mapping(state) {
    const boxed = joinCells(cellsOf(state, bits / cellBits, cellBits).map(box), cellBits);
    return rotate(boxed, 13, bits) ^ rotate(boxed, -5, bits) ^ 0x1234n;
  }
  let calls = 0;
  const quick = bytewise(bits, (state) => (calls++, mapping(state)), cellBits);
  for (let call = 0; call < 5000; call++) quick(0n);
  const spent = calls;
  const states = range(300).map((index) => BigInt.asUintN(bits, 3n ** BigInt(index)));
  expect(states.map(quick)).toEqual(states.map(mapping));
  expect(calls).toBe(spent);
});

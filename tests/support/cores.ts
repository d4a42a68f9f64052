import { groups } from 'd3-array';
import { designsMatching } from '../../wasm/work';

export { loadCore } from '../../wasm/cores/build';

/** DESIGNS=regex narrows a suite to some designs while you work on them. */
export const designsUnderTest = designsMatching(process.env.DESIGNS ? [process.env.DESIGNS] : []);

/** Seeded random values of any width. */
export function randomSource(seed) {
  let state = BigInt(seed);
  const next32 = () => {
    state = BigInt.asUintN(64, state * 6364136223846793005n + 1442695040888963407n);
    return state >> 32n;
  };
  const bits = (count) =>
    BigInt.asUintN(count, count > 32 ? (bits(count - 32) << 32n) | next32() : next32());
  return { bits, below: (limit) => Number(next32()) % limit };
}

/** The first and the last design of each top module: its smallest size and its largest. */
export const familyExtremes = process.env.DESIGNS
  ? designsUnderTest
  : groups(designsUnderTest, ({ top, cipher }) => top + cipher.family).flatMap(([, family]) => [
      ...new Set([family[0], family.at(-1)]),
    ]);

// The sums over traces from which Pearson's correlation follows. Those of two ranges can be added.
import { at } from '../../../../lib/arrays';
import { countOnes } from '../../../../lib/bits';
import type { Known, Planes } from './known';

/** Predicts how many register bits flip, from some bits of the texts and a guess at some of the key. */
export interface Predictor {
  /** At most 8. */
  observedBits: number;
  guesses: number;
  predict: (observed: number, guess: number) => number;
}

/** The guess inverts each observed bit. */
export const hammingDistance = (bits: number): Predictor => ({
  observedBits: bits,
  guesses: 2 ** bits,
  predict: (observed, guess) => countOnes(observed ^ guess),
});

/** Several parts of a key, under one hypothesis. */
export interface Observer {
  /** It looks at no more of a trace. */
  cycles: number;
  predictors: Predictor[];
  /** The observed bits for each predictor. */
  observe: (known: Known) => Planes[];
}

/** Of values, and of their squares. */
interface Moments {
  sums: Float64Array;
  squares: Float64Array;
}

export interface Sums {
  count: number;
  /** By cycle. */
  power: Moments;
  /** By guess. `products` has a row of cycles for each. */
  parts: (Moments & { products: Float64Array })[];
}

const arraysOf = ({ power, parts }: Sums): Float64Array[] =>
  [power, ...parts].flatMap((each) => Object.values(each) as Float64Array[]);

/** Adds to `total`, if there is one. */
export function added(total: Sums | undefined, more: Sums): Sums {
  if (!total) return more;
  const others = arraysOf(more);
  arraysOf(total).forEach((sums, index) => {
    const terms = at(others, index);
    for (let place = 0; place < sums.length; place++)
      (sums[place] as number) += terms[place] as number;
  });
  total.count += more.count;
  return total;
}

/** One over the root of the squared deviations. Rounding must not make a constant vary. */
const scalesOf = ({ sums, squares }: Moments, count: number): Float64Array =>
  squares.map((square, index) => {
    const spread = square - at(sums, index) ** 2 / count;
    return spread > 1e-12 * square ? 1 / Math.sqrt(spread) : 0;
  });

/** For each part, guess and cycle. It is 0 where either side is constant. */
export function correlations({ count, power, parts }: Sums): Float64Array[][] {
  const scales = scalesOf(power, count);
  const cycles = scales.length;
  return parts.map((part) => {
    const all = new Float64Array(part.products.length);
    return Array.from(scalesOf(part, count), (scale, guess) => {
      const [row, mean] = [guess * cycles, at(part.sums, guess) / count];
      for (let cycle = 0; cycle < cycles; cycle++) {
        const product =
          (part.products[row + cycle] as number) - mean * (power.sums[cycle] as number);
        all[row + cycle] = product * scale * (scales[cycle] as number) + 0;
      }
      return all.subarray(row, row + cycles);
    });
  });
}

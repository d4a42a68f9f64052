// Welch's t from sums of powers, and the level that chance seldom reaches.
import { at } from '../../../lib/arrays';
import { powers } from '../bench/meter';

export type Order = 1 | 2;

/** Of the two groups' samples, each less a centre near its mean, so that rounding takes nothing away. */
export interface Sums {
  counts: [number, number];
  /** By cycle, and then by group. */
  centres: Float32Array;
  /** By cycle, by group, and then by power from the first. */
  totals: Float64Array;
}

export function addSums(sums: Sums, { counts, totals }: Sums): void {
  sums.counts = [sums.counts[0] + counts[0], sums.counts[1] + counts[1]];
  for (let index = 0; index < totals.length; index++)
    (sums.totals[index] as number) += totals[index] as number;
}

/** What a group's values come to. The variance is the unbiased one. */
export interface Spread {
  count: number;
  mean: number;
  variance: number;
}

/** At second order, a value is a sample's squared distance from its own group's mean. */
export function spreadOf(sums: Sums, order: Order, cycle: number, group: 0 | 1): Spread {
  const count = sums.counts[group];
  const moment = (power: number): number =>
    at(sums.totals, powers * (2 * cycle + group) + power - 1) / count;
  const [shift, unbiased] = [moment(1), count / (count - 1)];
  const second = moment(2) - shift ** 2;
  if (order === 1)
    return {
      count,
      mean: at(sums.centres, 2 * cycle + group) + shift,
      variance: unbiased * second,
    };
  const fourth = moment(4) - 4 * shift * moment(3) + 6 * shift ** 2 * moment(2) - 3 * shift ** 4;
  return { count, mean: second, variance: unbiased * (fourth - second ** 2) };
}

/** Without noise a sample can be constant. Equal constants then give 0, and unequal ones a huge t. */
export function welch(a: Spread, b: Spread): number {
  if (a.count < 2 || b.count < 2) return 0;
  const leastError = 1e-6;
  const error = Math.sqrt(Math.max(0, a.variance / a.count + b.variance / b.count));
  return (a.mean - b.mean) / Math.max(leastError, error);
}

export const tValues = (sums: Sums, order: Order): Float64Array =>
  new Float64Array(sums.centres.length / 2).map((_, cycle) =>
    welch(spreadOf(sums, order, cycle, 0), spreadOf(sums, order, cycle, 1)),
  );

export const usualThreshold = 4.5;

/** The share of tests in which a core that does not leak may pass the threshold somewhere. */
export const falseAlarms = 0.001;

/** TVLA's 4.5, or more where so many samples, or so few traces, would pass that by chance. */
export function thresholdFor(samples: number, [a, b]: Sums['counts']): number {
  // Solves for the normal tail, by the first terms of its series.
  let z = usualThreshold;
  for (let step = 0; step < 8; step++) {
    const density = (falseAlarms / samples / 2) * (z / (1 - z ** -2 + 3 * z ** -4));
    z = Math.sqrt(-2 * Math.log(density * Math.sqrt(2 * Math.PI)));
  }
  // From there to Student's tail. Welch's test has at least the freedom of the smaller group.
  const freedom = Math.max(1, Math.min(a, b) - 1);
  return Math.max(usualThreshold, Math.sqrt(freedom * Math.expm1(z ** 2 / (freedom - 0.5))));
}

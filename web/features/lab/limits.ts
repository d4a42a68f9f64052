// What the Lab's links and commands accept.
import { englishMarks, type Limits } from '../../lib/numbers';

export const limits = {
  seed: { least: 0, most: 999_999 },
  pairs: { least: 10, most: 100_000 },
  rounds: { least: 1, most: 100 },
  traces: { least: 20, most: 1_000_000 },
  /** For the experiments that keep only sums. */
  manyTraces: { least: 20, most: 10_000_000_000 },
  cycles: { least: 1, most: 9_999_999 },
  noise: { least: 0, most: 1000, fractional: true, marks: englishMarks },
  place: { least: 0, most: 9_999_999 },
} satisfies Record<string, Limits>;

export const openingSeed = 1;
export const usualNoise = 2;

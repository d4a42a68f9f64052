import type { Random } from '../experiments/random';
import type { Place } from '../faults/flipFlops';

/** The last cycles of an encryption, in which the rounds lie that the attack can read. */
export interface Window {
  from: number;
  to: number;
  flipFlops: number;
}

/** So many faults on the copy of a core make one order. */
export const trialsInOrder = 512;

export const below = (random: Random, limit: number): number => (random.word() >>> 0) % limit;

export const randomPlace = (random: Random, { from, to, flipFlops }: Window): Place => ({
  flipFlop: below(random, flipFlops),
  cycle: from + below(random, to - from + 1),
});

// Where the next fault goes.
import { at } from '../../../lib/arrays';
import type { Random } from '../experiments/random';
import type { Place } from '../faults/flipFlops';
import type { Sought } from './evidence';

/** The last cycles of an encryption, in which the rounds lie that the attack can read. */
export interface Window {
  from: number;
  to: number;
  flipFlops: number;
}

/** For each round key, from the last: the places that gave a clue to one of its parts. */
export type Hits = (Place & { part: number })[][];

/** So many faults on the copy of a core make one order. */
export const trialsInOrder = 512;

const below = (random: Random, limit: number): number => (random.word() >>> 0) % limit;

export const randomPlace = (random: Random, { from, to, flipFlops }: Window): Place => ({
  flipFlop: below(random, flipFlops),
  cycle: from + below(random, to - from + 1),
});

/** At a place that told of a part which is sought, or else at one for any round key. */
export function aimedPlace(random: Random, hits: Hits, sought?: Sought): Place {
  const pick = <T>(items: T[]): T => at(items, below(random, items.length));
  const telling = sought
    ? at(hits, sought.depth).filter(({ part }) => sought.parts.includes(part))
    : [];
  const { flipFlop, cycle } = pick(
    telling.length ? telling : pick(hits.filter(({ length }) => length)),
  );
  return { flipFlop, cycle };
}

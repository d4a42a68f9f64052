// The marks of solved exercises, which progress holds as "seed/exercise".
import { rollups } from 'd3-array';
import { exerciseIds } from '../../catalog/exercises/exercises';

export const solvedMark = (seed: string, exercise: string): string => `${seed}/${exercise}`;

/** How many exercises are solved for each seed, the one last worked on first. */
export function solvedBySeed(marks: string[]): Map<string, number> {
  // A seed may hold a slash, and a restored file anything.
  const seeds = [...new Set(marks)].toReversed().flatMap((mark) => {
    const [, seed, exercise] = /^(.+)\/(.+)$/.exec(mark) ?? [];
    return seed && exerciseIds.some((id) => id === exercise) ? [seed] : [];
  });
  return new Map(rollups(seeds, ({ length }) => length, String));
}

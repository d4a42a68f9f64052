// The marks of solved exercises, which progress holds as "seed/exercise".
import { rollups } from 'd3-array';
import { longestSeed } from './exercises/seed';
import { exerciseIds } from './exercises/exercises';

/** A team's number may follow the seed. */
const longestMarkedSeed = longestSeed + 10;

export const solvedMark = (seed: string, exercise: string): string => `${seed}/${exercise}`;

/** How many exercises are solved for each seed, the one last worked on first. */
export function solvedBySeed(marks: string[]): Map<string, number> {
  // A seed may hold a slash, and a restored file anything.
  const seeds = [...new Set(marks)].toReversed().flatMap((mark) => {
    const slash = mark.lastIndexOf('/');
    const fits = slash > 0 && slash <= longestMarkedSeed;
    return fits && exerciseIds.includes(mark.slice(slash + 1)) ? [mark.slice(0, slash)] : [];
  });
  return new Map(rollups(seeds, ({ length }) => length, String));
}

import { sort } from 'd3-array';
import { Dice } from '../../../lib/dice';
import type { Graded, Row } from '../grading/results';

/** So that an alias is not taken for a rank. */
const firstNumber = 101;

/**
 * "Entry 117", in a shuffled order. Students know the seed and each other's names, so the shuffle
 * also depends on who had which result: to repeat it, one would have to know all that it hides.
 */
export function aliasesOf({ seed, rows }: Graded): Map<Row, string> {
  const results = rows.map(({ name, verdict, assessment }) => [
    name,
    assessment?.checks.map((check) => [check.verdict, check.measures, check.fingerprint]) ??
      verdict,
  ]);
  const dice = new Dice(JSON.stringify([seed, results]));
  const shuffled = sort(rows, () => Number(dice.bits(48)));
  return new Map(shuffled.map((row, index) => [row, `Entry ${firstNumber + index}`]));
}

// Who stands where. The leaderboard, the CSV and the teacher's table all take their ranks from here.
import type { Mark } from '../assessment';
import { standingIn } from '../contest';
import type { Graded, Row } from '../grading/results';

/** Best first. */
export const marks: Mark[] = ['right', 'unknown', 'wrong', 'error'];

/** In whole Mbit/s for each mm², so that scores which read alike tie. Only a right core with a clock has one. */
export function scoreOf({ verdict, assessment }: Row): number | undefined {
  const standing = verdict === 'right' ? standingIn(assessment) : undefined;
  return standing && Math.round(standing.throughputPerArea);
}

export const checksPassed = ({ assessment }: Row): number =>
  assessment?.checks.filter(({ verdict }) => verdict === 'right').length ?? 0;

export const goalsMet = ({ assessment }: Row): number =>
  assessment?.checks.flatMap(({ goals }) => goals).filter(({ status }) => status === 'met')
    .length ?? 0;

/** More is better, and the first number that differs decides. */
function meritOf(row: Row, isContest: boolean): number[] | undefined {
  if (!isContest) return [-marks.indexOf(row.verdict), checksPassed(row), goalsMet(row)];
  const score = scoreOf(row);
  return score === undefined ? undefined : [score];
}

const isBetter = (merit: number[], other: number[]): boolean =>
  (merit.map((part, index) => part - (other[index] ?? 0)).find(Boolean) ?? 0) > 0;

/**
 * From 1, and ties share a rank: 1, 2, 2, 4. A contest goes by score, and a row without one has no
 * rank. Other assignments go by verdict, then by checks passed, then by goals met.
 */
export function ranksOf({ assignment, rows }: Omit<Graded, 'seed'>): Map<Row, number> {
  const ranked = rows.flatMap((row) => {
    const merit = meritOf(row, assignment.isContest);
    return merit ? { row, merit } : [];
  });
  return new Map(
    ranked.map(({ row, merit }) => [
      row,
      1 + ranked.filter((other) => isBetter(other.merit, merit)).length,
    ]),
  );
}

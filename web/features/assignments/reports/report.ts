// What all the pages about a class are written from.
import { sort } from 'd3-array';
import type { Measures } from '../assessment';
import type { Assignment } from '../assignment';
import type { CataloguePoint, Standing } from '../contest';
import type { Graded, Row } from '../grading/results';
import { aliasesOf } from './aliases';
import { fileNamer } from './fileNames';
import { ranksOf } from './ranks';

export interface ReportOptions {
  /** Whether the leaderboard names the students. Their own pages and the teacher's always do. */
  names: boolean;
  /** For a contest's chart. */
  catalogue: CataloguePoint[];
}

export interface Entry {
  row: Row;
  alias: string;
  /** Of the feedback page. */
  path: string;
  rank?: number;
  /** Of the main check, if that is right. */
  measures: Measures;
  /** Of a right core with a clock. */
  standing?: Standing;
}

export interface Report extends Omit<Graded, 'rows'>, ReportOptions {
  /** In the order of the names. */
  entries: Entry[];
}

export const indexPath = 'index.html';
export const leaderboardPath = 'leaderboard.html';

/** The place of the only core or the only check, or else -1. Figures of several would not fit in a row. */
function mainCheck({ checks }: Assignment): number {
  const [main, another] = checks.filter(({ kind }) => kind === 'core' || checks.length === 1);
  return main && !another ? checks.indexOf(main) : -1;
}

export function reportOf(graded: Graded, options: ReportOptions): Report {
  const { assignment, seed, rows } = graded;
  const [ranks, aliases, fileName] = [ranksOf(graded), aliasesOf(graded), fileNamer()];
  const entries = rows.map((row): Entry => {
    const main = row.assessment?.checks[mainCheck(assignment)];
    const measures = main?.verdict === 'right' ? main.measures : {};
    const rank = ranks.get(row);
    const isPlaced = rank !== undefined && measures.throughputPerArea !== undefined;
    return {
      row,
      rank,
      measures,
      alias: aliases.get(row) ?? '',
      path: `feedback/${fileName(row.student)}`,
      standing: isPlaced ? (measures as Standing) : undefined,
    };
  });
  return { assignment, seed, entries, ...options };
}

/** Unless `names` are shown, ties go by alias, so that the order tells nothing of them. */
export const byRank = (entries: Entry[], names = false): Entry[] =>
  sort(
    entries,
    ({ rank }) => rank ?? Infinity,
    ({ alias }) => (names ? '' : alias),
  );

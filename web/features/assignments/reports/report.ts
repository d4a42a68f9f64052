// What all the pages about a class are written from.
import { sort } from 'd3-array';
import { type CataloguePoint, type Standing, standingIn } from '../contest';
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
  /** Only in a contest. */
  standing?: Standing;
}

export interface Report extends Omit<Graded, 'rows'>, ReportOptions {
  /** In the order of the names. */
  entries: Entry[];
}

export const indexPath = 'index.html';
export const leaderboardPath = 'leaderboard.html';

export function reportOf(graded: Graded, options: ReportOptions): Report {
  const { assignment, seed, rows } = graded;
  const [ranks, aliases, fileName] = [ranksOf(graded), aliasesOf(graded), fileNamer()];
  const entries = rows.map((row): Entry => {
    const rank = ranks.get(row);
    return {
      row,
      rank,
      alias: aliases.get(row) ?? '',
      path: `feedback/${fileName(row.student)}`,
      standing: assignment.isContest && rank ? standingIn(row.assessment) : undefined,
    };
  });
  return { assignment, seed, entries, ...options };
}

/** Whatever students see goes in this order, which tells nothing of the names. */
export const byRank = (entries: Entry[]): Entry[] =>
  sort(
    entries,
    ({ rank }) => rank ?? Infinity,
    ({ alias }) => alias,
  );

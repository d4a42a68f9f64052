// The pages about a graded class. Each is one HTML file, with no script and no request.
import type { Graded } from '../grading/results';
import { feedbackPage } from './feedback';
import { leaderboardPage } from './leaderboard';
import { overviewPage } from './overview';
import { indexPath, leaderboardPath, reportOf, type ReportOptions } from './report';

/** Text by path: the teacher's page, the leaderboard, and then one page for each row, in their order. */
export function reportFiles(graded: Graded, options: ReportOptions): Record<string, string> {
  const report = reportOf(graded, options);
  return {
    [indexPath]: overviewPage(report),
    [leaderboardPath]: leaderboardPage(report),
    ...Object.fromEntries(report.entries.map((entry) => [entry.path, feedbackPage(report, entry)])),
  };
}

// The page for the whole class. Without names it has no text that a student wrote, and no link.
import { count } from '../../../lib/text';
import { chartOf } from './chart';
import { figureColumns, goalCount, rankColumn, resultColumns, scoreColumn } from './columns';
import { aside, type Column, named, page, section, table } from './page';
import { byRank, type Entry, type Report } from './report';

export function leaderboardPage(report: Report): string {
  const { assignment, entries, names } = report;
  const { isContest } = assignment;
  const columns: Column<Entry>[] = [
    rankColumn,
    names
      ? { title: 'Student', kind: 'text', cell: ({ row }) => named(row.student) }
      : { title: 'Alias', kind: 'text', cell: ({ alias }) => alias },
    ...resultColumns(report),
    ...figureColumns(report),
    ...(isContest ? [scoreColumn] : []),
  ];
  const right = entries.filter(({ row }) => row.verdict === 'right').length;
  const rule = isContest
    ? 'The highest score comes first. Only right cores with a clock are ranked.'
    : `The verdict decides${assignment.checks.length > 1 ? ', then the checks passed' : ''}${goalCount(assignment) ? ', then the goals met' : ''}.`;
  const chart = section('Throughput against area', chartOf(report));
  return page(
    {
      about: 'Leaderboard',
      title: assignment.title,
      lead: `${count(entries.length, 'submission')}, ${right} right.`,
    },
    isContest && chart,
    section(
      'Ranking',
      aside(rule, ' Ties share a rank.', !names && ' Your feedback page gives your alias.'),
      table('Ranking', columns, byRank(entries, names)),
    ),
    !isContest && entries.some(({ standing }) => standing) && chart,
  );
}

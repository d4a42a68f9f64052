// The columns of results that the leaderboard and the teacher's page share. None holds a student's text.
import { sum } from 'd3-array';
import type { Assignment, GoalName } from '../assignment';
import { scoreUnit } from '../contest';
import { goalNames, goalSpecs, limitsIn } from '../goals';
import { type Column, marked } from './page';
import { checksPassed, goalsMet } from './ranks';
import type { Entry, Report } from './report';

export const goalCount = ({ checks }: Assignment): number =>
  sum(checks, ({ goals }) => limitsIn(goals).length);

const numeral = (value?: number, decimals = 0): string =>
  value?.toLocaleString('en', { maximumFractionDigits: decimals }) ?? '–';

export const rankColumn: Column<Entry> = { title: 'Rank', cell: ({ rank }) => numeral(rank) };

export const scoreColumn: Column<Entry> = {
  title: 'Score',
  notes: [scoreUnit, 'derived'],
  kind: 'number',
  cell: ({ standing }) => numeral(standing?.throughputPerArea),
};

export function resultColumns({ assignment }: Report): Column<Entry>[] {
  const tally = (title: string, all: number, of: typeof goalsMet): Column<Entry> => ({
    title,
    kind: 'number',
    cell: ({ row }) => `${of(row)} of ${all}`,
  });
  const [checks, goals] = [assignment.checks.length, goalCount(assignment)];
  return [
    { title: 'Verdict', cell: ({ row }) => marked(row.verdict) },
    ...(checks > 1 ? [tally('Checks passed', checks, checksPassed)] : []),
    ...(goals ? [tally('Goals met', goals, goalsMet)] : []),
  ];
}

/** Of the assignment's only core, or its only check. Figures of several would not fit in a row. */
export function figureColumns({ assignment: { checks }, entries }: Report): Column<Entry>[] {
  const [check, another] = checks.filter(({ kind }) => kind === 'core' || checks.length === 1);
  if (!check || another) return [];
  const valueOf = ({ row }: Entry, name: GoalName): number | undefined => {
    const result = row.assessment?.checks[checks.indexOf(check)];
    return result?.verdict === 'right' ? result.measures[name] : undefined;
  };
  return goalNames
    .filter((name) => name !== 'latency' || name in check.goals)
    .filter((name) => entries.some((entry) => valueOf(entry, name) !== undefined))
    .map((name) => {
      const { title, unit, origin } = goalSpecs[name];
      // A goal's figure keeps its decimals, so that a near miss does not look like a hit.
      const decimals = name in check.goals || unit === 'cycles' ? 2 : 0;
      return {
        title,
        notes: [unit, origin],
        kind: 'number',
        cell: (entry) => numeral(valueOf(entry, name), decimals),
      };
    });
}

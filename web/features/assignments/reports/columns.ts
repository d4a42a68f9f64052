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

export const numeral = (value?: number, decimals = 0): string =>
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

export function figureColumns({ assignment, entries }: Report): Column<Entry>[] {
  const isGoal = (name: GoalName): boolean => assignment.checks.some(({ goals }) => name in goals);
  return goalNames
    .filter((name) => name !== 'latency' || isGoal(name))
    .filter((name) => entries.some(({ measures }) => measures[name] !== undefined))
    .map((name) => {
      const { title, unit, origin } = goalSpecs[name];
      const isCycles = unit === 'cycles';
      return {
        title,
        notes: name === 'cycles' ? [origin] : [unit, origin],
        kind: 'number',
        // A goal's figure keeps its decimals, so that a near miss does not look like a hit.
        cell: ({ measures }) => numeral(measures[name], isGoal(name) || isCycles ? 2 : 0),
      };
    });
}

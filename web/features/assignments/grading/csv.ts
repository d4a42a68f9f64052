// A graded class as a table, with a line for each file, folder or ZIP that was handed over.
import { sum } from 'd3-array';
import { type Cell, csvText } from '../../../lib/csv';
import { naturalOrder } from '../../../lib/naturalOrder';
import type { CheckResult } from '../assessment';
import type { Check, GoalName } from '../assignment';
import { limitsIn } from '../goals';
import { goalsMet, ranksOf, scoreOf } from '../reports/ranks';
import { firstFault, readingNotes } from './facts';
import type { Graded, Row } from './results';

type Column = [heading: string, cell: (row: Row, entry: string) => Cell];

const figureHeadings: Record<GoalName, string> = {
  cycles: 'cycles',
  latency: 'latency',
  areaUm2: 'area_um2',
  clock: 'clock_mhz',
  ge: 'ge',
  luts: 'luts',
};

/** A spreadsheet's cell holds 32,767 characters. */
const longestCell = 30_000;

const rounded = (value?: number): Cell => value && Number(value.toFixed(2));

/** Gate equivalents and LUTs are measured only for a goal. */
function checkColumns({ goals }: Check, index: number, isOneOfMany: boolean): Column[] {
  const resultIn = (row: Row): CheckResult | undefined => row.assessment?.checks[index];
  const isMet = (row: Row, name: GoalName): boolean =>
    resultIn(row)?.goals.find((goal) => goal.name === name)?.status === 'met';
  const figures = (Object.keys(figureHeadings) as GoalName[]).filter(
    (name) => (name !== 'ge' && name !== 'luts') || goals[name] !== undefined,
  );
  const columns = [
    ...figures.map((name): Column => [
      figureHeadings[name],
      (row) => rounded(resultIn(row)?.measures[name]),
    ]),
    ...limitsIn(goals).map(([name]): Column => [
      `goal_${figureHeadings[name]}`,
      (row) => (isMet(row, name) ? 'met' : 'missed'),
    ]),
  ];
  if (!isOneOfMany) return columns;
  const verdict: Column = ['verdict', (row) => resultIn(row)?.verdict ?? 'error'];
  return [verdict, ...columns].map(([heading, cell]) => [`check${index + 1}_${heading}`, cell]);
}

const entriesOf = ({ name, otherEntries = [] }: Row): string[] => [name, ...otherEntries];

function columnsOf(graded: Graded): Column[] {
  const { checks, isContest } = graded.assignment;
  const ranks = ranksOf(graded);
  const ofContest: Column[] = [
    ['score', scoreOf],
    ['rank', (row) => ranks.get(row)],
  ];
  return [
    ['name', (_, entry) => entry],
    ['student', ({ student }) => student],
    ['verdict', ({ verdict }) => verdict],
    ['goals_met', goalsMet],
    ['goals', () => sum(checks, ({ goals }) => limitsIn(goals).length)],
    ...(isContest ? ofContest : []),
    ...checks.flatMap((check, index) => checkColumns(check, index, checks.length > 1)),
    ['first_fault', (row) => firstFault(row)?.text],
    ['fault_file', (row) => firstFault(row)?.place?.file],
    ['fault_line', (row) => firstFault(row)?.place?.line],
    ['same_netlist_as', ({ same }) => [...same.known, ...same.submissions].join(' | ')],
    [
      'graded_with',
      (row, entry) =>
        entriesOf(row)
          .filter((each) => each !== entry)
          .join(' | '),
    ],
    ['notes', (row) => readingNotes(row).join(' ')],
    ['seed', () => graded.seed],
  ];
}

/** The headings first. The files of one piece of work have a line each, with the same results. */
export function gradesTable(graded: Graded): Cell[][] {
  const columns = columnsOf(graded);
  const fitted = (cell: Cell): Cell =>
    typeof cell === 'string' && cell.length > longestCell ? `${cell.slice(0, longestCell)}…` : cell;
  const lines = graded.rows
    .flatMap((row) => entriesOf(row).map((entry) => ({ row, entry })))
    .sort((one, other) => naturalOrder(one.entry, other.entry))
    .map(({ row, entry }) => columns.map(([, cell]) => fitted(cell(row, entry))));
  return [columns.map(([heading]) => heading), ...lines];
}

/** Without the mark at its start, Excel would not read it as UTF-8. */
export const gradesCsv = (graded: Graded): string => `\ufeff${csvText(gradesTable(graded))}`;

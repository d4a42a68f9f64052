// What the table of a class shows, and what each column is sorted by.
import type { ReactNode } from 'react';
import { inWords } from '../../../lib/text';
import { Sentence } from '../../check/Values';
import type { Assignment, GoalName } from '../assignment';
import { scoreUnit } from '../contest';
import { goalNames, goalSpecs } from '../goals';
import { firstFault } from '../grading/facts';
import type { Row } from '../grading/results';
import { goalCount, numeral } from '../reports/columns';
import { markTexts } from '../reports/page';
import { checksPassed, goalsMet, marks, scoreOf } from '../reports/ranks';
import styles from './table.module.css';

export interface Column {
  title: string;
  /** The unit, and where the figure comes from. */
  note?: string;
  kind?: 'figure' | 'text';
  /** A row without one comes last. */
  key: (row: Row) => number | string | undefined;
  cell: (row: Row) => ReactNode;
}

const mostNamed = 3;
const shortTitles: Partial<Record<GoalName, string>> = {
  cycles: 'Cycles',
  areaUm2: 'Area',
  clock: 'Clock',
};

const verdictColumn: Column = {
  title: 'Verdict',
  key: ({ verdict }) => marks.indexOf(verdict),
  cell: ({ verdict }) => (
    <span className={styles.mark} data-mark={verdict}>
      {markTexts[verdict]}
    </span>
  ),
};

const tallyColumn = (title: string, all: number, of: (row: Row) => number): Column => ({
  ...{ title, kind: 'figure', key: of },
  cell: (row) => `${of(row)} of ${all}`,
});

/** With several checks, it has a line for each that has the figure. */
function figureColumn(name: GoalName): Column {
  const { title, unit, origin } = goalSpecs[name];
  const figuresOf = ({ assessment }: Row): { value: number; isMissed: boolean }[] =>
    (assessment?.checks ?? []).flatMap(({ verdict, measures: { [name]: value }, goals }) => {
      const isMissed = goals.some((goal) => goal.name === name && goal.status === 'missed');
      return verdict === 'right' && value !== undefined ? { value, isMissed } : [];
    });
  return {
    title: shortTitles[name] ?? title,
    note: `${name === 'cycles' ? 'per block' : unit}, ${origin}`,
    kind: 'figure',
    key: (row) => figuresOf(row).at(-1)?.value,
    cell: (row) =>
      figuresOf(row).map(({ value, isMissed }, index) => (
        <div key={index} data-mark={isMissed ? 'wrong' : undefined}>
          {isMissed && <small>missed </small>}
          {numeral(value, isMissed || unit === 'cycles' ? 2 : 0)}
        </div>
      )),
  };
}

const scoreColumn: Column = {
  ...{ title: 'Score', note: `${scoreUnit}, derived`, kind: 'figure', key: scoreOf },
  cell: (row) => scoreOf(row)?.toLocaleString('en'),
};

const faultColumn: Column = {
  title: 'First fault',
  kind: 'text',
  key: (row) => firstFault(row)?.text,
  cell(row) {
    const { text, place } = firstFault(row) ?? {};
    return (
      <>
        <div className={styles.fault}>{text && <Sentence text={text} />}</div>
        {place && <small>{`${place.file}, line ${place.line}`}</small>}
      </>
    );
  },
};

const sameColumn: Column = {
  title: 'Same netlist as',
  kind: 'text',
  // So that those with one netlist stand together.
  key: ({ name, same: { known, submissions } }) =>
    known[0] ?? (submissions.length ? [name, ...submissions].sort()[0] : undefined),
  cell({ same }) {
    const all = [...same.known, ...same.submissions];
    const named = all.length > mostNamed ? [...all.slice(0, 2), `${all.length - 2} others`] : all;
    // The marks keep a name in any script from turning round its neighbours.
    return inWords(named.map((name) => `\u2068${name}\u2069`));
  },
};

export function columnsFor(assignment: Assignment): Column[] {
  const { checks, isContest } = assignment;
  const goals = goalCount(assignment);
  const hasCore = checks.some(({ kind }) => kind === 'core');
  const figures = goalNames.filter(
    (name) => (hasCore && name in shortTitles) || checks.some((check) => name in check.goals),
  );
  return [
    verdictColumn,
    ...(checks.length > 1 ? [tallyColumn('Checks', checks.length, checksPassed)] : []),
    ...(goals ? [tallyColumn('Goals', goals, goalsMet)] : []),
    ...figures.map(figureColumn),
    ...(isContest ? [scoreColumn] : []),
    faultColumn,
    sameColumn,
  ];
}

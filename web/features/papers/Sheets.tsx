import { type ReactNode, useMemo, useRef } from 'react';
import type { PaperId } from '../../designs/design';
import { rowFinder } from './audit/findRows';
import { type Difference, differs, type Sheet, type SheetRow } from './audit/sheets';
import { Jump } from './Jump';
import type { View } from './link';
import page from './papers.module.css';
import styles from './sheet.module.css';
import { SheetTable } from './SheetTable';
import { changeView } from './store';

const filters: Record<Difference, string> = {
  cells: 'Rows with a cell off its formula',
  cycles: 'Rows where our cycles differ',
  areas: 'Rows where our area misses',
  savings: 'Rows where our area is far smaller',
};

interface Props {
  paper: PaperId;
  sheets: Sheet[];
  view: View;
}

export function Sheets({ paper, sheets, view }: Props): ReactNode {
  const { only, find = '' } = view;
  const finder = useMemo(() => rowFinder(sheets), [sheets]);
  const found = finder(find);
  const wanted = (row: SheetRow): boolean => found.has(row) && (!only || differs(row, only));
  const shown = sheets
    .map((sheet) => ({ sheet, rows: sheet.rows.filter(wanted) }))
    .filter(({ rows }) => rows.length);
  const [count, total] = [shown, sheets].map((some) => some.flatMap(({ rows }) => rows).length);

  const section = useRef<HTMLElement>(null);
  /** The controls come into view at the foot of the window, where what they find is out of sight. */
  function narrow(change: Partial<View>): void {
    changeView(change);
    const top = section.current?.getBoundingClientRect().top ?? 0;
    if (top > innerHeight / 2) section.current?.scrollIntoView();
  }

  return (
    <section ref={section} className={`${page.part} ${styles.sheets}`} id="tables" tabIndex={-1}>
      <h3>The tables, as printed</h3>
      <div className={styles.controls}>
        <select
          aria-label="Rows to show"
          value={only ?? ''}
          onChange={({ target }) => narrow({ only: (target.value || undefined) as Difference })}
        >
          <option value="">All rows</option>
          {Object.entries(filters).map(([value, label]) => (
            <option key={value} value={value}>
              {label}
            </option>
          ))}
        </select>
        <input
          type="search"
          aria-label="Find rows"
          placeholder="Name or figure"
          value={find}
          onChange={({ target }) => narrow({ find: target.value })}
        />
        <span className="muted" role="status">
          {count} of {total} rows
        </span>
        <nav aria-label="Tables">
          {shown.map(({ sheet }) => (
            <Jump key={sheet.id} to={{ ...view, table: sheet.id, row: undefined }}>
              {sheet.place}
            </Jump>
          ))}
        </nav>
      </div>
      <p className="muted small">
        A name opens its live core, and the arrow before it the working.{' '}
        <span className={styles.disagrees}>≠</span> marks a cell that disagrees with the paper’s own
        formula, and gives our result. Beside our figures is their distance from the paper’s; it is{' '}
        <span className={styles.missed}>boxed</span> where cycles differ or an area misses its
        target. An area that is 20 % or more below the paper’s opens what we know of the reason.
      </p>
      {shown.map(({ sheet, rows }) => (
        <SheetTable
          key={sheet.id}
          paper={paper}
          sheet={sheet}
          rows={rows}
          open={view.table === sheet.id ? view.row : undefined}
        />
      ))}
      {!count && <p>No row fits.</p>}
    </section>
  );
}

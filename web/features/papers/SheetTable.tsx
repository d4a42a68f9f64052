import { groups } from 'd3-array';
import { type ReactNode, useId } from 'react';
import type { PaperId } from '../../designs/design';
import { paperNames } from '../../designs/papers';
import { downloadCsv } from '../../ui/downloadCsv';
import { sheetCsv } from './audit/sheetCsv';
import type { Sheet, SheetRow } from './audit/sheets';
import styles from './sheet.module.css';
import { SheetLine } from './SheetLine';

interface Props {
  paper: PaperId;
  sheet: Sheet;
  rows: SheetRow[];
  /** The number of the row whose details show. */
  open?: number;
}

export function SheetTable({ paper, sheet, rows, open }: Props): ReactNode {
  const heading = useId();
  const origins = groups(sheet.ours, ({ origin }) => origin);
  const save = (): void =>
    downloadCsv(`${sheet.name}.csv`, sheetCsv(sheet, rows, paperNames[paper]));
  return (
    <section className={styles.sheet} data-table={sheet.id} tabIndex={-1}>
      <header>
        <h4 id={heading}>
          {sheet.place}: {sheet.title}
        </h4>
        <button aria-label={`${sheet.place} as CSV`} onClick={save}>
          CSV
        </button>
      </header>
      {sheet.note && <p className="muted small">{sheet.note}</p>}
      <div
        className={styles.scroller}
        data-scroll={sheet.name}
        role="region"
        aria-labelledby={heading}
        tabIndex={0}
      >
        <table aria-labelledby={heading}>
          <thead>
            <tr className={styles.origins}>
              <th rowSpan={2} scope="col" className={styles.name}>
                {sheet.subject}
              </th>
              <th colSpan={sheet.headings.length}>Published</th>
              {origins.map(([origin, columns]) => (
                <th key={origin} colSpan={columns.length} className={styles.ours} data-first>
                  {origin}
                </th>
              ))}
            </tr>
            <tr>
              {sheet.headings.map((text, at) => (
                <th key={text} scope="col" data-words={sheet.wordy[at] || undefined}>
                  {text}
                </th>
              ))}
              {origins.flatMap(([, columns]) =>
                columns.map(({ heading: text }, at) => (
                  <th
                    key={text}
                    scope="col"
                    className={styles.ours}
                    data-first={!at || undefined}
                    style={{ minWidth: `${text.length / 2}ch` }}
                  >
                    {text}
                  </th>
                )),
              )}
            </tr>
          </thead>
          <tbody>
            {rows.map((row) => (
              <SheetLine key={row.number} sheet={sheet} row={row} open={row.number === open} />
            ))}
          </tbody>
        </table>
      </div>
    </section>
  );
}

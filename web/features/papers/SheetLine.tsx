import { ChevronDown, ChevronRight } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import type { OurCell } from './audit/ourColumns';
import type { Sheet, SheetRow } from './audit/sheets';
import { RowDetails } from './RowDetails';
import styles from './sheet.module.css';
import { changeView } from './store';

/** One line for each design of the row, unless they say the same. */
function OurFigures({
  cells,
  column,
  open,
  onExplain,
}: {
  cells: OurCell[];
  column: Sheet['ours'][number];
  open: boolean;
  onExplain: () => void;
}): ReactNode {
  const distinct = cells.filter(({ value }, at) => !at || value !== cells[0]?.value);
  return distinct.map(({ value, gap, missed, saves, cause, source }, at) => (
    <div key={at} title={source}>
      {value?.toFixed(column.decimals) ?? '–'}{' '}
      {column.gaps && (
        <small className={styles.gap}>
          {saves ? (
            <button className={styles.saves} title={cause} aria-expanded={open} onClick={onExplain}>
              {gap}
            </button>
          ) : (
            <span className={missed && styles.missed}>{gap}</span>
          )}
        </small>
      )}
    </div>
  ));
}

interface Props {
  sheet: Sheet;
  row: SheetRow;
  open: boolean;
}

export const SheetLine = memo(function SheetLine({ sheet, row, open }: Props): ReactNode {
  const [design] = row.designs;
  const toggle = (): void => changeView({ table: sheet.id, row: open ? undefined : row.number });
  const explained = design || row.printed.some(({ check }) => check);
  return (
    <>
      <tr data-open={open} tabIndex={open ? -1 : undefined}>
        <th scope="row" className={styles.name}>
          <div>
            {explained && (
              <button
                className="icon quiet"
                aria-label={`Working for ${row.label}`}
                aria-expanded={open}
                onClick={toggle}
              >
                {open ? <ChevronDown /> : <ChevronRight />}
              </button>
            )}
            {design ? <a href={`#/simulate/${design.id}`}>{row.label}</a> : row.label}
          </div>
        </th>
        {row.printed.map(({ text, check }, at) => (
          <td key={at} data-words={sheet.wordy[at] || undefined}>
            {check?.cause ? (
              <button
                className={styles.disagrees}
                title={check.cause}
                aria-expanded={open}
                onClick={toggle}
              >
                {text} <small>≠ {check.recomputed}</small>
              </button>
            ) : (
              text
            )}
          </td>
        ))}
        {sheet.ours.map((column, at) => (
          <td
            key={column.heading}
            className={styles.ours}
            data-first={column.origin !== sheet.ours[at - 1]?.origin || undefined}
          >
            <OurFigures cells={row.ours[at] ?? []} column={column} open={open} onExplain={toggle} />
          </td>
        ))}
      </tr>
      {open && explained && (
        <tr>
          <td className={styles.detailsCell} colSpan={1 + row.printed.length + sheet.ours.length}>
            <RowDetails sheet={sheet} row={row} />
          </td>
        </tr>
      )}
    </>
  );
});

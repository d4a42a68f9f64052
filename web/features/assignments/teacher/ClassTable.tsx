import { memo, type ReactNode, useMemo, useState } from 'react';
import { naturalOrder } from '../../../lib/naturalOrder';
import { SortHeading } from '../../../ui/controls/SortHeading';
import type { Row } from '../grading/results';
import { type Column, columnsFor } from './columns';
import type { Run } from './store';
import styles from './table.module.css';

interface Props {
  run: Run;
  /** It then keeps its order. */
  hidden: boolean;
  onOpen: (name: string) => void;
}

const studentColumn: Column = {
  title: 'Student',
  key: ({ student }) => student,
  cell: ({ student, name }) => (
    <>
      <button className="link" aria-haspopup="dialog">
        <bdi>{student}</bdi>
      </button>
      {name !== student && <small title={name}>{name}</small>}
    </>
  ),
};

function sorted(rows: Row[], { key }: Column, isDescending: boolean): Row[] {
  function compare(one: ReturnType<Column['key']>, other: typeof one): number {
    if (one === undefined || other === undefined)
      return +(one === undefined) - +(other === undefined);
    const order = typeof one === 'number' ? one - Number(other) : naturalOrder(one, String(other));
    return isDescending ? -order : order;
  }
  return rows
    .map((row) => ({ row, by: key(row) }))
    .sort((one, other) => compare(one.by, other.by) || naturalOrder(one.row.name, other.row.name))
    .map(({ row }) => row);
}

/** Only a new row is drawn while a class is graded. */
const Line = memo(function Line({ row, columns }: { row: Row; columns: Column[] }): ReactNode {
  return (
    <tr data-name={row.name}>
      <th scope="row">{studentColumn.cell(row)}</th>
      {columns.map(({ title, kind, cell }) => (
        <td key={title} data-kind={kind}>
          {cell(row)}
        </td>
      ))}
    </tr>
  );
});

export function ClassTable({ run: { assignment, rows }, hidden, onOpen }: Props): ReactNode {
  const columns = useMemo(() => columnsFor(assignment), [assignment]);
  const [order, setOrder] = useState({ title: studentColumn.title, isDescending: false });
  const active = columns.find(({ title }) => title === order.title) ?? studentColumn;

  function openAt(target: Element): void {
    const name = target.closest('tr')?.dataset.name;
    // A click that ends the selection of some text opens nothing.
    if (name && (target.closest('button') || getSelection()?.isCollapsed)) onOpen(name);
  }

  return (
    <div className={styles.scroll} hidden={hidden}>
      <table aria-label="Students">
        <thead>
          <tr>
            {[studentColumn, ...columns].map(({ title, note, kind }) => (
              <SortHeading
                key={title}
                isFigure={kind === 'figure'}
                isDescending={title === active.title ? order.isDescending : undefined}
                onSort={(isDescending) => setOrder({ title, isDescending })}
                note={note}
              >
                {title}
              </SortHeading>
            ))}
          </tr>
        </thead>
        <tbody onClick={({ target }) => openAt(target as Element)}>
          {sorted(rows, active, order.isDescending).map((row) => (
            <Line key={row.name} row={row} columns={columns} />
          ))}
        </tbody>
      </table>
    </div>
  );
}

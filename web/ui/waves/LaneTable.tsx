import { X } from 'lucide-react';
import { type KeyboardEvent, memo, type ReactNode, useEffect, useRef } from 'react';
import type { Frame } from '../../engine/samples';
import { laneText, type Row, rowValue } from './lanes';
import styles from './waves.module.css';

interface Actions {
  onSelect: (row?: Row) => void;
  onRemove: (row: Row) => void;
  /** To the place of the row with this index. */
  onMove: (id: string, index: number) => void;
}

export interface LaneTableProps extends Actions {
  rows: Row[];
  selected?: Row;
  frame: Frame;
  /** The second run, and whether values are shown as their XOR with it. */
  second?: Frame;
  xor: boolean;
}

interface LineProps extends Actions {
  row: Row;
  index: number;
  opens: boolean;
  selected: boolean;
  tabStop: boolean;
  value: string;
  /** Only if it differs. */
  second?: string;
}

const laneType = 'application/x-roundscope-lane';

const Line = memo(function Line(props: LineProps): ReactNode {
  const { row, index, opens, selected, value, second } = props;
  return (
    <div
      role="row"
      className={styles.lane}
      style={{ height: `${row.height / 16}rem` }}
      data-role={row.role}
      data-opens={opens}
      data-selected={selected}
      draggable
      onClick={(event) => {
        event.currentTarget.querySelector('button')?.focus({ preventScroll: true });
        props.onSelect(row);
      }}
      onDragStart={(event) => event.dataTransfer.setData(laneType, row.id)}
      onDragOver={(event) => event.dataTransfer.types.includes(laneType) && event.preventDefault()}
      onDrop={(event) => props.onMove(event.dataTransfer.getData(laneType), index)}
    >
      <div role="cell" className={styles.group} title={row.group}>
        {opens && row.group}
      </div>
      <div role="rowheader" className={styles.name}>
        <button
          title={row.signal}
          tabIndex={props.tabStop ? 0 : -1}
          aria-label={`${row.label} ${value}`}
          aria-pressed={selected}
        >
          {row.label}
        </button>
      </div>
      <div
        role="cell"
        className={styles.value}
        title={second && `Second run: ${second}`}
        data-differs={Boolean(second)}
      >
        {value}
        {second && <span className="visually-hidden">, but {second} in the second run</span>}
      </div>
      {selected && (
        <div role="cell" className={styles.remove}>
          <button
            tabIndex={-1}
            aria-label={`Remove ${row.label}`}
            title="Remove (Delete)"
            onClick={(event) => {
              event.stopPropagation();
              props.onRemove(row);
            }}
          >
            <X />
          </button>
        </div>
      )}
    </div>
  );
});

/** Scrolls the chart alone: on a phone, scrollIntoView would pull the page away from the diagram. */
function reveal(line: Element, chart: Element): void {
  const { top, bottom } = line.getBoundingClientRect();
  const rulerEnd = chart.children[1]?.getBoundingClientRect().bottom ?? 0;
  const below = bottom + 4 - chart.getBoundingClientRect().bottom;
  chart.scrollBy(0, Math.min(0, top - rulerEnd) || Math.max(0, below));
}

/** The lanes' names and their values at the cursor. To a screen reader it stands in for the canvas. */
export function LaneTable(props: LaneTableProps): ReactNode {
  const { rows, selected, frame, second, xor, onSelect, onRemove, onMove } = props;
  const place = selected ? rows.indexOf(selected) : -1;
  const body = useRef<HTMLDivElement>(null);
  const byKey = useRef(false);

  useEffect(() => {
    const line = body.current?.children[place];
    const chart = line?.closest('[role=group]');
    if (!line || !chart) return;
    if (byKey.current) line.querySelector('button')?.focus({ preventScroll: true });
    byKey.current = false;
    // It reports at once, and again when the tools take room from the chart.
    const observer = new ResizeObserver(() => reveal(line, chart));
    observer.observe(chart);
    return () => observer.disconnect();
  }, [place, rows]);

  function onKeyDown(event: KeyboardEvent): void {
    const by = { ArrowUp: -1, ArrowDown: 1, Delete: 0, Backspace: 0 }[event.key];
    if (by === undefined) return;
    event.preventDefault();
    byKey.current = true;
    if (by && event.altKey && selected) return onMove(selected.id, place + by);
    onSelect(rows[place + (by || 1)] ?? rows[by ? Math.max(0, place) : place - 1]);
    if (!by && selected) onRemove(selected);
  }

  return (
    <div
      role="table"
      className={styles.values}
      aria-label="Values at the cursor"
      data-keeps-focus
      onKeyDown={onKeyDown}
    >
      <div role="row" className="visually-hidden">
        {['Group', 'Signal', xor ? 'XOR of the two runs' : 'Value'].map((name) => (
          <div key={name} role="columnheader">
            {name}
          </div>
        ))}
      </div>
      <div ref={body} role="rowgroup">
        {rows.map((row, index) => {
          const own = rowValue(frame, row);
          const other = second ? rowValue(second, row) : own;
          return (
            <Line
              key={row.id}
              {...{ row, index, onSelect, onRemove, onMove }}
              opens={row.group !== rows[index - 1]?.group}
              selected={index === place}
              tabStop={index === Math.max(0, place)}
              value={laneText(xor ? own ^ other : own, row)}
              second={other === own || xor ? undefined : laneText(other, row)}
            />
          );
        })}
      </div>
    </div>
  );
}

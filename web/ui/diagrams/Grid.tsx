// A few paths and a text for each row: with an element for each cell, a step takes over a frame.
import { memo, type ReactNode } from 'react';
import { range } from '../../lib/arrays';
import styles from './diagram.module.css';
import { advance, type Box, type Point } from './geometry';
import type { Cell } from './model';

/** Where the cells of a box lie. */
function placesIn(
  { left, top, right, bottom }: Box,
  columns: number,
  count: number,
): { pitch: Point; cornerOf: (index: number) => Point } {
  const pitch = { x: (right - left) / columns, y: ((bottom - top) * columns) / count };
  const cornerOf = (index: number): Point => ({
    x: left + (index % columns) * pitch.x,
    y: top + Math.floor(index / columns) * pitch.y,
  });
  return { pitch, cornerOf };
}

const Numbers = memo(function Numbers(props: Required<Omit<Props, 'cells' | 'size'>>): ReactNode {
  const { cornerOf } = placesIn(props.box, props.columns, props.numbers.length);
  return (
    <text fontSize={9} data-tone="muted">
      {props.numbers.map((number, index) => (
        <tspan key={index} x={cornerOf(index).x + 1} y={cornerOf(index).y + 7.75}>
          {number}
        </tspan>
      ))}
    </text>
  );
});

interface Props {
  box: Box;
  columns: number;
  /** Their texts are of one length. */
  cells: Cell[];
  /** For the cells' corners. */
  numbers?: string[];
  size?: number;
}

export function Grid({ box, columns, cells, numbers, size: fixedSize }: Props): ReactNode {
  const { left, top, right, bottom } = box;
  const rows = cells.length / columns;
  const { pitch, cornerOf } = placesIn(box, columns, cells.length);
  const size = fixedSize ?? (pitch.y < 15 ? 10 : 12);
  const outline = (wanted: 'one' | 'marked'): string =>
    cells.reduce((path, cell, index) => {
      if (!cell[wanted]) return path;
      const { x, y } = cornerOf(index);
      return `${path}M${x} ${y}h${pitch.x}v${pitch.y}h${-pitch.x}Z`;
    }, '');
  const lines = [
    ...range(columns + 1).map((column) => `M${left + column * pitch.x} ${top}V${bottom}`),
    ...range(rows + 1).map((row) => `M${left} ${top + row * pitch.y}H${right}`),
  ];

  const digits = cells[0]?.text.length ?? 0;
  const shift = numbers ? 3.5 : 0;
  const roomy = pitch.x >= 9;
  // The blanks between a row's texts are stretched to put each in its cell.
  const rowText = (row: number): ReactNode => (
    <text
      key={row}
      x={left + (pitch.x - digits * size * advance) / 2 + shift}
      y={top + (row + 0.5) * pitch.y + 0.35 * size + shift}
      fontSize={size}
      wordSpacing={pitch.x - (digits + 1) * size * advance}
    >
      {cells
        .slice(row * columns, (row + 1) * columns)
        .map(({ text }) => text)
        .join(' ')}
    </text>
  );

  return (
    <>
      <rect className={styles.body} x={left} y={top} width={right - left} height={bottom - top} />
      <path className={roomy ? styles.ones : styles.solidOnes} d={outline('one')} />
      <path className={styles.grid} d={lines.join('')} />
      <path className={styles.marked} d={outline('marked')} />
      {roomy && range(rows).map(rowText)}
      {numbers && <Numbers {...{ box, columns, numbers }} />}
    </>
  );
}

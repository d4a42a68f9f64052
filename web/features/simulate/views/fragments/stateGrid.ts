import { range } from '../../../../lib/arrays';
import { field } from '../../../../lib/bits';
import { nameOf, reader } from '../../../../ui/diagrams/bindings';
import { textWidth } from '../../../../ui/diagrams/geometry';
import type { Bound, Live } from '../../../../ui/diagrams/model';
import type { Node } from '../../../../ui/diagrams/node';
import { boxAt, type Condition, live, type Place, type Sheet } from '../../../../ui/diagrams/sheet';
import type { Role } from '../../../../ui/roles';

/** How a cipher's literature lays its state out. */
export interface GridLayout {
  rows: number;
  columns: number;
  cellBits: number;
  /** The lowest bit of a cell within the value. */
  offsetOf: (row: number, column: number) => number;
  /** The cell's number, shown small in its corner. */
  numberOf?: (row: number, column: number) => number;
}

/** Cells in a row, the highest bits on the left. */
export const cellRow = (
  columns: number,
  cellBits: number,
  numberOf?: GridLayout['numberOf'],
): GridLayout => ({
  rows: 1,
  columns,
  cellBits,
  offsetOf: (_row, column) => (columns - 1 - column) * cellBits,
  numberOf,
});

/** 4 x 4 cells, numbered from the highest bits along the rows, or down the columns. */
export function square(cellBits: number, by: 'rows' | 'columns'): GridLayout {
  const numberOf = (row: number, column: number): number =>
    by === 'rows' ? 4 * row + column : 4 * column + row;
  const offsetOf = (row: number, column: number): number => (15 - numberOf(row, column)) * cellBits;
  return { rows: 4, columns: 4, cellBits, offsetOf, numberOf };
}

export interface GridOptions {
  /** Makes it a register, whose input matters in these cycles. Otherwise it shows a wire's value. */
  when?: Condition;
  marked?: Live<(row: number, column: number) => boolean>;
  /** For single bits: below 9 they show no digit. */
  cellSize?: number;
  /** For nibbles and bytes, to line them up with other parts. */
  cellWidth?: number;
  /** The other cells stay blank. */
  filled?: Live<(row: number, column: number) => boolean>;
}

/** A value as a grid of bits, nibbles or bytes. */
export function stateGrid(
  sheet: Sheet,
  place: Place,
  role: Role,
  value: Bound,
  layout: GridLayout,
  options: GridOptions = {},
): Node {
  const { rows, columns, cellBits, offsetOf, numberOf } = layout;
  const { when, marked, filled, cellWidth, cellSize = 10 } = options;
  const digits = Math.ceil(cellBits / 4);
  const [width, height] =
    cellBits === 1
      ? [cellSize, cellSize + 1]
      : [cellWidth ?? textWidth(digits) + (numberOf ? 12 : 7), numberOf ? 21 : 16];
  const places = range(rows).flatMap((row) =>
    range(columns).map((column) => [row, column] as const),
  );
  const read = reader(value);

  return sheet.add({
    shape: {
      kind: 'table',
      rows,
      columns,
      numbers: numberOf && places.map((cell) => String(numberOf(...cell))),
      cells: (moment) => {
        const [whole, isMarked, isFilled] = [read(moment), marked?.(moment), filled?.(moment)];
        return places.map((cell) => {
          if (isFilled?.(...cell) === false) return { text: '·'.repeat(digits) };
          const content = field(whole, offsetOf(...cell), cellBits);
          const text = content.toString(16).padStart(digits, '0');
          return { text, one: cellBits === 1 && content === 1n, marked: isMarked?.(...cell) };
        });
      },
    },
    box: boxAt(place, columns * width, rows * height),
    role,
    texts: [],
    signal: nameOf(value),
    takes: when ? live(when) : undefined,
  });
}

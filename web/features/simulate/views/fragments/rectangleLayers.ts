// RECTANGLE's values as grids of bits, stacked downwards with the layers between them.
import { at } from '../../../../lib/arrays';
import type { Point } from '../../../../ui/diagrams/geometry';
import type { Live } from '../../../../ui/diagrams/model';
import type { Node } from '../../../../ui/diagrams/node';
import { type Condition, type Content, gateSize, type Sheet } from '../../../../ui/diagrams/sheet';
import type { Role } from '../../../../ui/roles';
import { type GridLayout, stateGrid } from './stateGrid';

const cellSize = 9;
const gap = 13;

export const bitRows = (rows: number, columns: number): GridLayout => ({
  rows,
  columns,
  cellBits: 1,
  offsetOf: (row, column) => (rows - row) * columns - 1 - column,
});

export interface Shown {
  name: string;
  signal: string;
  layout?: GridLayout;
  /** Makes it a register, which takes its input in these cycles. */
  when?: Condition;
  marked?: Live<(row: number, column: number) => boolean>;
}

/** A grid that hangs from a point. Data has its name and hex on the left, a key its name on the right. */
export function shownGrid(sheet: Sheet, top: Point, role: Role, shown: Shown): Node {
  const { name, signal, layout = bitRows(4, 16), when, marked } = shown;
  const centre = { x: top.x, y: top.y + (layout.rows * (cellSize + 1)) / 2 };
  const grid = stateGrid(sheet, centre, role, signal, layout, { when, marked, cellSize });
  const style = { size: 'small', tone: role } as const;
  if (role === 'key') {
    name.split('\n').forEach((line, index, lines) => {
      const y = grid.y + 13 * (index - (lines.length - 1) / 2);
      sheet.note({ left: grid.box.right + 8, y }, line, style);
    });
  } else {
    const right = grid.x - 8 * cellSize - 8;
    sheet.note({ right, y: grid.y - 8 }, name, style);
    sheet.note({ right, y: grid.y + 7 }, sheet.value(signal), { tone: 'ink' });
  }
  return grid;
}

export interface Layer extends Shown {
  /** Lines of text for a box. Without them the layer is an XOR. */
  operation?: Content[];
  /** Makes the operation a table in memory, which is looked up in these cycles. */
  table?: Condition;
}

export interface Stack {
  operations: Node[];
  grids: Node[];
  last: Node;
}

/** Each layer, and below it the value that it gives. */
export function layerStack(sheet: Sheet, from: Node, layers: Layer[]): Stack {
  const { role } = from.part;
  const stack: Stack = { operations: [], grids: [], last: from };
  for (const { operation, table, ...shown } of layers) {
    const above = stack.last;
    const height = operation ? 6 + 14 * operation.length : gateSize;
    const place = { x: above.x, y: above.box.bottom + gap + height / 2 };
    const node = !operation
      ? sheet.gate(place, role, 'xor')
      : table
        ? sheet.memory(place, role, operation, table)
        : sheet.box(place, role, operation);
    const grid = shownGrid(sheet, { x: node.x, y: node.box.bottom + gap }, role, shown);
    sheet.wire(above.bottom(), node.top());
    sheet.wire(node.bottom(), grid.top());
    stack.operations.push(node);
    stack.grids.push(grid);
    stack.last = grid;
  }
  return stack;
}

export const subColumn = (signal: string): Layer => ({
  operation: ['SubColumn: 16 S-boxes'],
  name: 'after SubColumn',
  signal,
});

export const shiftRow = (signal: string): Layer => ({
  operation: ['ShiftRow <<< 0,1,12,13'],
  name: 'after ShiftRow',
  signal,
});

export const addRoundKey = (signal: string): Layer => ({ name: 'after AddRoundKey', signal });

/** The layers of an instance of rectangle_round. */
export const roundLayers = (scope: string): Layer[] => [
  subColumn(`${scope}.substituted`),
  shiftRow(`${scope}.shifted`),
  addRoundKey(`${scope}.state_o`),
];

/** Where a stack takes its round key. */
export const keyGate = ({ operations }: Stack): Node =>
  at(
    operations.filter(({ part }) => part.shape.kind === 'gate'),
    0,
  );

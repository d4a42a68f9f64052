import { at } from '../../../../lib/arrays';
import type { Box } from '../../../../ui/diagrams/geometry';
import type { Node } from '../../../../ui/diagrams/node';
import type { Condition, Sheet } from '../../../../ui/diagrams/sheet';
import { bitRows, type Layer, layerStack, shownGrid } from './rectangleLayers';
import { registerTop } from './rectangleLoop';
import type { GridLayout } from './stateGrid';

interface Size {
  layout: GridLayout;
  sboxes: number;
  roundKey: string;
  feistel: string[];
}

const fiveRows: Size = {
  layout: bitRows(5, 16),
  sboxes: 4,
  roundKey: 'rows 0 to 3',
  feistel: ['r0 = r0<<<8 ^ r1 ^ RC', 'r1 = r2, r2 = r3', 'r3 = r3<<<12 ^ r4', 'r4 = r0'],
};

const fourRows: Size = {
  // The RTL keeps the right halves of the rows above the left ones.
  layout: {
    ...bitRows(4, 32),
    offsetOf: (row, column) => (column < 16 ? 63 : 143) - 16 * row - column,
  },
  sboxes: 8,
  roundKey: 'right half',
  feistel: ['r0 = r0<<<8 ^ r1 ^ RC', 'r1 = r2', 'r2 = r2<<<16 ^ r3', 'r3 = r0'],
};

export interface KeySchedule {
  keyBits: number;
  /** The register's value, and the cycles in which it takes a new one. */
  key: string;
  when: Condition;
  /** The instance of rectangle_key_mix. */
  mix: string;
  /** The cycles in which the round constant moves on. */
  steps: Condition;
  /** Changes to the S-box layer, such as making it a table. */
  sboxes?: Partial<Layer>;
  /** Draws the way from the next key back to the register. */
  close: (register: Node, next: Node) => void;
  /** Where the datapath takes a round key: the register's, or the next one. */
  feeds: { gate: Node; signal: string; ahead: boolean; part?: boolean };
}

/** The key schedule in a frame to the right of the datapath's. */
export function rectangleKeySchedule(sheet: Sheet, beside: Box, options: KeySchedule): Box {
  const { keyBits, key, when, mix, steps, close, feeds } = options;
  const { layout, sboxes, roundKey, feistel } = keyBits === 80 ? fiveRows : fourRows;
  const top = { x: beside.right + 54 + 4.5 * layout.columns, y: registerTop };

  const [source, box] = sheet.group('Key schedule', 'key', () => {
    const name = `key, with\nK[i] in\n${roundKey}`;
    const register = shownGrid(sheet, top, 'key', { name, signal: key, layout, when });
    const stack = layerStack(sheet, register, [
      {
        operation: [`${sboxes} S-boxes`],
        name: 'after the\nS-boxes',
        signal: `${mix}.key_i`,
        layout,
        marked: () => (row, column) => row < 4 && column >= layout.columns - sboxes,
        ...options.sboxes,
      },
      {
        operation: [...feistel, 'Feistel step'],
        name: 'next key,\nwith K[i+1]',
        signal: `${mix}.key_o`,
        layout,
      },
    ]);
    // The other columns pass by the S-boxes.
    sheet.wire(register.bottom(-66), at(stack.grids, 0).top(-66));
    const step = at(stack.operations, 1);
    const place = { left: step.box.right + 20, y: step.y };
    const constant = sheet.register(place, 'key', 'RC', 'u_constant.constant_q', steps);
    sheet.wire(constant.left(), step.right());
    close(register, stack.last);
    return feeds.ahead ? stack.last : register;
  });

  sheet.wire(source.left(), feeds.gate.right(), {
    value: feeds.signal,
    name: `${feeds.part ? 'part of ' : ''}${feeds.ahead ? 'K[i+1]' : 'K[i]'}`,
    label: -1,
    via: [{ x: beside.right + 5 }],
  });
  return box;
}

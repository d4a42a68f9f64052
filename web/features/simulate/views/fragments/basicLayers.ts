// The frame of the basic cores whose round is a stack of layers: the state's loop, and the key's beside it.
import type { Design } from '../../../../designs/design';
import type { Node } from '../../../../ui/diagrams/node';
import { type Content, Sheet } from '../../../../ui/diagrams/sheet';
import type { View, ViewContext } from '../../../../ui/diagrams/view';
import { toHex } from '../../../../lib/bits';
import { signalNamed } from '../../../../engine/signals';
import { basicView, keyMoves, stateMoves, steppingOf, type Story } from './basicFrame';
import { LayerLoop } from './layerLoop';
import { cellRow, type GridLayout } from './stateGrid';

const keyWidth = 280;

export interface LayeredCore extends Story {
  state: {
    layout: GridLayout;
    cellWidth: number;
    /** From the register to its next value, with the load mux and the result. */
    draw: (loop: LayerLoop) => void;
  };
  key: {
    layout: GridLayout;
    /** From the register to key_next. */
    draw: (loop: LayerLoop) => void;
    /** The register's cells that are the round key. Without them, a round adds the next value. */
    isRoundKey?: (cell: number) => boolean;
  };
}

/** A state as nibbles that are numbered from the left, or from the right. */
export const nibbles = (from: 'left' | 'right'): GridLayout =>
  cellRow(16, 4, (_row, nibble) => (from === 'left' ? nibble : 15 - nibble));

/** A round constant in hex, after its name. */
export function constantText(sheet: Sheet, name: string, signal = 'constant'): Content {
  const { bits } = signalNamed(sheet.signals, signal);
  return {
    length: `${name} = ${toHex(0n, bits)}`.length,
    text: ({ frame }) => `${name} = ${toHex(frame.value(signal), bits)}`,
    given: true,
  };
}

/** The result port, above the right end of the row that drives it. */
export function resultFrom(sheet: Sheet, row: Node): void {
  const output = sheet.output({ right: row.box.right, y: row.box.top - 22 });
  sheet.wire(row.top(output.x - row.x), output.bottom());
}

function keySchedule(sheet: Sheet, design: Design, left: number, key: LayeredCore['key']): void {
  const { layout, draw, isRoundKey } = key;
  const cellWidth = keyWidth / layout.columns;
  const loop = new LayerLoop(
    sheet,
    { role: 'key', x: left + keyWidth / 2, layout, cellWidth },
    'key_q',
    {
      when: keyMoves(design),
      marked: isRoundKey && (() => (_row, cell) => isRoundKey(cell)),
    },
  );
  draw(loop);
  loop.load('key_i', steppingOf(design));

  if (isRoundKey) {
    const { register } = loop;
    const tag = sheet.tag(
      { right: register.box.right, y: register.box.top - 22 },
      'key',
      'round key',
    );
    sheet.wire(register.top(tag.x - register.x), tag.bottom(), {
      value: 'round_key',
      label: false,
    });
  } else {
    const next = loop.row('key_d');
    const tag = sheet.tag({ right: next.box.right, y: next.box.bottom + 22 }, 'key', 'round key');
    sheet.wire(next.bottom(tag.x - next.x), tag.top());
  }
  loop.feedBack('key_d');
}

export function layeredView({ design, signals }: ViewContext, core: LayeredCore): View {
  const sheet = new Sheet(signals);
  const [, data] = sheet.group('Datapath', 'data', () => {
    const { layout, cellWidth, draw } = core.state;
    const lane = { role: 'data', x: 0, layout, cellWidth } as const;
    const loop = new LayerLoop(sheet, lane, 'state_q', { when: stateMoves });
    loop.name(0, 'state');
    draw(loop);
    loop.feedBack('state_d');
  });
  const title = core.key.isRoundKey ? 'Key schedule; the round key is marked' : 'Key schedule';
  const [, key] = sheet.group(title, 'key', () =>
    keySchedule(sheet, design, data.right + 32, core.key),
  );
  const words = [
    { label: 'state', signal: 'state_q', role: 'data' },
    { label: 'key', signal: 'key_q', role: 'key' },
  ] as const;
  return basicView(sheet, design, { left: key.left, top: key.bottom + 12 }, [...words], core);
}

import { at, range } from '../../../../lib/arrays';
import type { Live, Pin } from '../../../../ui/diagrams/model';
import type { Node } from '../../../../ui/diagrams/node';
import type { Sheet } from '../../../../ui/diagrams/sheet';
import { takes } from '../../../../ui/diagrams/narration';
import { keyWindowRows } from './rows';
import {
  exitX,
  gather,
  running,
  type SerialSize,
  shiftRegister,
  tapDrop,
  tapMuxes,
  type TapRun,
  tapRuns,
  tapsRead,
} from './simonSerialParts';

const signal = (name: string): string => `u_key.${name}`;

/** Tap t is t + 1 bits above the digit. The rotations by 3 and 4 skip a word's three lowest bits. */
const usedTaps = ({ bits }: SerialSize): number[] => range(4).filter((tap) => bits + tap >= 3);

/** The newest word and k[i+1] have taps. Where those wrap, they read the word after. */
function bitsRead(size: SerialSize, word: number): Live<number[]> {
  const { keyWords, bits } = size;
  const amongNewest = word >= keyWords - 2;
  const taps = amongNewest ? usedTaps(size) : keyWords === 4 ? [0] : [];
  return tapsRead('key_wrap', taps, (keyWords - word) % 2 === 0, bits);
}

interface Gathered {
  text: string;
  runs: TapRun[];
  from: [Node, Node];
  /** Whether bits of the digit itself are needed too. */
  withDigit: boolean;
  y: number;
}

/** Muxes to the right of the gap between two words, and the box that gathers their bits. */
function tapped(
  sheet: Sheet,
  size: SerialSize,
  { text, runs, from, withDigit, y }: Gathered,
): Node {
  const gap = from[0].box.right;
  const muxes = runs.map((run, index) => ({
    run,
    x: gap + 50 + 78 * index,
    caption: `j>${size.wordBits / size.bits - run.digits - 1}`,
  }));
  const bank = { from, offset: size.bits, select: 'key_wrap', wrapped: 1, y } as const;
  const box = { text, left: gap + (withDigit ? -4 : 24), right: gap + 78 * runs.length, y: y + 30 };
  return gather(sheet, size, box, tapMuxes(sheet, bank, muxes), withDigit ? from[0] : undefined);
}

/** Gives the start of the wire t, which heads left. `cells` holds the newest word first. */
function rotatedDigit(sheet: Sheet, size: SerialSize, cells: Node[]): Pin {
  const runs = tapRuns(usedTaps(size), (tap) => Math.floor(tap / size.bits) + 1);
  const y = at(cells, 0).y + tapDrop(runs.length);
  const pair = (first: number): [Node, Node] => [at(cells, first), at(cells, first + 1)];
  const ror3 = tapped(sheet, size, {
    text: '>>>3',
    runs,
    from: pair(0),
    withDigit: size.bits > 3,
    y,
  });
  if (size.keyWords < 4) return ror3.left();

  const oneTap = [{ tap: 0, count: 1, digits: 1 }];
  const second = tapped(sheet, size, {
    text: 'k[i+1]',
    runs: oneTap,
    from: pair(2),
    withDigit: true,
    y,
  });
  const xor = sheet.gate({ x: ror3.x, y: ror3.y + 36 }, 'key', 'xor');
  sheet.wire(ror3.bottom(), xor.top(), { value: signal('ror3'), label: false });
  sheet.wire(second.bottom(), xor.right(), { value: signal('second') });
  return xor.left();
}

/** simon_serial_key.sv, with its cells on the line `y`. Gives the output for the round key. */
export function simonSerialKey(sheet: Sheet, size: SerialSize, y: number): Pin {
  const { keyWords, bits } = size;
  const { cells, feedback } = shiftRegister(sheet, size, {
    role: 'key',
    port: 'key_i',
    y,
    words: keyWindowRows(keyWords, signal(''))
      .map((row, word) => ({ name: row.label, signal: row.signal, read: bitsRead(size, word) }))
      .reverse(),
    entering: signal(`g_word[${keyWords - 1}].entering`),
    when: (moment) => running(moment) || takes('key', moment),
  });

  const t = rotatedDigit(sheet, size, cells);
  const spread = sheet.gate({ x: 24, y: t.y }, 'key', 'xor');
  const ror1 = sheet.box({ x: 72, y: t.y - 24 }, 'key', '>>>1');
  sheet.wire(t, spread.right(), { name: 't:', value: signal('t'), along: 0 });
  sheet.wire(t, ror1.right(), {
    value: signal('t'),
    label: false,
    via: [{ x: ror1.box.right + 12 }],
  });
  sheet.wire(ror1.left(), spread.top(), {
    value: { signal: signal('t'), offset: 1, bits },
    label: false,
  });

  const rail = t.y + 30;
  const oldest = at(cells, keyWords - 1).right();
  const addConstant = sheet.gate({ x: exitX - 40, y: rail }, 'key', 'xor');
  const addSpread = sheet.gate({ x: spread.x, y: rail }, 'key', 'xor');
  const constant = sheet.box({ x: addConstant.x, y: rail - 44 }, 'key', [
    'c ^ z',
    sheet.value('constant', 'key'),
  ]);
  sheet.wire(oldest, addConstant.right(), {
    value: 'round_key',
    label: false,
    via: [{ x: exitX }],
  });
  sheet.wire(constant.bottom(), addConstant.top(), { value: 'constant', label: false });
  sheet.wire(addConstant.left(), addSpread.right(), {
    name: 'k[i] ^ c ^ z:',
    value: signal('mixed'),
  });
  sheet.wire(spread.bottom(), addSpread.top(), { value: signal('spread'), label: false });
  sheet.wire(addSpread.left(), feedback, {
    value: signal('fresh'),
    label: false,
    via: [{ x: feedback.x - 10 }],
  });
  sheet.note({ right: feedback.x - 16, y: rail - 20 }, `k[i+${keyWords}]`, {
    size: 'small',
    tone: 'key',
  });
  sheet.note({ right: feedback.x - 16, y: rail - 6 }, sheet.value(signal('fresh'), 'key'), {
    tone: 'key',
  });
  return oldest;
}

// What the block and the key of serial SIMON have in common: a shift register with tap muxes.
import { groups } from 'd3-array';
import { at } from '../../../../lib/arrays';
import { bitOf } from '../../../../lib/bits';
import type { Live, Pin } from '../../../../ui/diagrams/model';
import type { Node } from '../../../../ui/diagrams/node';
import type { Sheet, WireOptions } from '../../../../ui/diagrams/sheet';
import type { Role } from '../../../../ui/roles';

export interface SerialSize {
  wordBits: number;
  keyWords: number;
  /** Bits per cycle: the width of a digit. */
  bits: number;
}

const rowWidth = 840;
const wordGap = 24;
const lanePitch = 6;

/** The line down which digits leave both shift registers. */
export const exitX = rowWidth + 18;

export const running: Live<boolean> = ({ frame }) => frame.high('run');

/** For a wire that selects a signal, or some of its bits, but has no room for the value. */
export const unlabelled = (signal: string, offset: number, bits: number): WireOptions => ({
  value: { signal, offset, bits },
  label: false,
});

interface Word {
  name: string;
  signal: string;
  /** The bits that the tap muxes pass on in a cycle of the rounds. */
  read: Live<number[]>;
}

interface ShiftRegister {
  role: Role;
  port: 'key_i' | 'data_i';
  y: number;
  /** From the end where bits enter. */
  words: Word[];
  /** The output of the load mux. */
  entering: string;
  when: Live<boolean>;
}

/** Gives the cells of each word, and the mux input for the computed digit. */
export function shiftRegister(
  sheet: Sheet,
  { wordBits, bits }: SerialSize,
  { role, port, y, words, entering, when }: ShiftRegister,
): { cells: Node[]; feedback: Pin } {
  const pitch = (rowWidth + wordGap) / words.length;
  const cellWidth = (pitch - wordGap) / wordBits;
  const cells = words.map(({ name, signal, read }, index) => {
    const left = index * pitch;
    const marked: Live<number[]> = (moment) => (running(moment) ? read(moment) : []);
    sheet.note({ left, y: y - 20 }, sheet.value(signal, role, `${name} `), { tone: role });
    return sheet.cells({ left, y }, role, signal, { cellWidth, when, marked });
  });
  words.slice(0, -1).forEach(({ signal }, index) => {
    sheet.wire(at(cells, index).right(), at(cells, index + 1).left(), unlabelled(signal, 0, bits));
  });

  const mux = sheet.mux({ right: -14, y }, role, 'run', { caption: 'run', captionSide: 'top' });
  const input = sheet.input({ right: mux.box.left - 18, y: y - 10 }, role, port, port);
  sheet.wire(input.right(), mux.input(0), { value: port, label: false });
  sheet.wire(mux.right(), at(cells, 0).left(), { value: entering, label: false });
  return { cells, feedback: mux.input(1) };
}

/** The muxes of neighbouring bits that share a select line are drawn as one. */
export interface TapRun {
  /** Its lowest tap, as a bit of the select signal. */
  tap: number;
  count: number;
  /** How many digits at one end of the word wrap. */
  digits: number;
}

/** `taps` ascend. The runs come highest first, as the cells are drawn. */
export const tapRuns = (taps: number[], digitsOf: (tap: number) => number): TapRun[] =>
  groups(taps, digitsOf)
    .map(([digits, run]) => ({ tap: at(run, 0), count: run.length, digits }))
    .reverse();

/** Those of `taps` whose bit of the select signal is `wraps`, as bits of a register. */
export const tapsRead =
  (select: string, taps: number[], wraps: boolean, offset: number): Live<number[]> =>
  ({ frame }) =>
    taps
      .filter((tap) => Boolean(bitOf(frame.value(select), tap)) === wraps)
      .map((tap) => offset + tap);

export interface TapMux {
  run: TapRun;
  x: number;
  caption: string;
}

interface TapBank {
  /** The registers that the muxes choose between. Tap 0 is their bit `offset`. */
  from: [left: Node, right: Node];
  offset: number;
  select: string;
  /** Which of the two is read where a tap wraps round the word. */
  wrapped: 0 | 1;
  y: number;
}

/** How far below the cells a bank of so many muxes has to be. */
export const tapDrop = (muxes: number): number => 24 + 2 * muxes * lanePitch;

/** Muxes below two registers, each wired to the same bits of both. Gives their outputs. */
export function tapMuxes(sheet: Sheet, bank: TapBank, muxes: TapMux[]): Pin[] {
  const { from, offset, select, wrapped, y } = bank;
  const { role } = from[0].part;
  return muxes.map(({ run: { tap, count }, x, caption }, index) => {
    const chosen: Live<number> = ({ frame }) =>
      bitOf(frame.value(select), tap) ? wrapped : 1 - wrapped;
    const mux = sheet.mux({ x, y }, role, chosen, { facing: 'bottom', caption });
    from.forEach((cells, side) => {
      const [start, end] = [cells.bit(offset + tap, 'bottom', count), mux.input(side)];
      // Wires that head the same way nest, so that they do not cross each other.
      const depth = end.x > start.x ? muxes.length - 1 - index : index;
      const lane = cells.box.bottom + 7 + (side * muxes.length + depth) * lanePitch;
      const signal = cells.part.signal ?? '';
      sheet.wire(start, end, { ...unlabelled(signal, offset + tap, count), via: [{ y: lane }] });
    });
    return mux.bottom();
  });
}

/** A box of plain wiring that sets the bits from the muxes beside the digit that leaves `cells`. */
export function gather(
  sheet: Sheet,
  { bits }: SerialSize,
  box: { text: string; left: number; right: number; y: number },
  inputs: Pin[],
  cells?: Node,
): Node {
  const { text, left, right, y } = box;
  const { role } = at(inputs, 0).part;
  const node = sheet.box({ left, y }, role, text, { width: right - left });
  for (const pin of inputs) sheet.wire(pin, node.top(pin.x - node.x));
  if (cells) {
    const x = cells.box.right + wordGap / 2 - 2;
    sheet.wire(cells.right(), node.top(x - node.x), unlabelled(cells.part.signal ?? '', 0, bits));
  }
  return node;
}

// An instance of speck_serial_round.sv. It is drawn as for one bit per cycle: a wider digit is the
// same movement several times over, and the marked cells show which bits the logic reads.
import { speckRotations } from '../../../../ciphers/speck';
import { signalNamed } from '../../../../engine/signals';
import { range } from '../../../../lib/arrays';
import { bitOf } from '../../../../lib/bits';
import type { Live, Pin } from '../../../../ui/diagrams/model';
import type { Node } from '../../../../ui/diagrams/node';
import type { Sheet, WireOptions } from '../../../../ui/diagrams/sheet';
import type { Role } from '../../../../ui/roles';

export interface SerialUnit {
  scope: string;
  role: Role;
  port: string;
  /** The names of the registers that the module calls x and y. */
  names: { x: string; y: string };
  /** Words that wait between y and x, the newest first. */
  queue: { name: string; scope: string }[];
  /** The line through y. */
  top: number;
  /** The cycles in which what enters y matters, and what enters x. */
  fillsY: Live<boolean>;
  fillsX: Live<boolean>;
}

interface Layout extends SerialUnit {
  signal: (name: string) => string;
  wordBits: number;
  bits: number;
  cellWidth: number;
}

const heldBits = 5;
const rowPitch = 48;
const running: Live<boolean> = ({ frame }) => frame.high('run');
const adding: Live<boolean> = ({ frame }) => frame.high('run') && frame.high('add');
const addSelect: Live<number> = ({ frame }) => frame.number('add');

/** A wire that carries one digit of a register, from bit `offset` up, and shows no value. */
const digitOf = ({ bits }: Layout, signal: string, offset = 0): WireOptions => ({
  value: { signal, offset, bits },
  label: false,
});

/** A mux at the left of a row, and the cells that it fills. */
function row(
  sheet: Sheet,
  layout: Layout,
  y: number,
  [name, signal, offset]: [name: string, signal: string, lowestBit: number],
  [caption, select]: [string, Live<number>],
  cells: { when: Live<boolean>; marked?: Live<number[]> },
): [mux: Node, cells: Node] {
  const { role, cellWidth, wordBits, bits } = layout;
  const value = { signal, offset, bits: wordBits - offset };
  const mux = sheet.mux({ right: -60, y }, role, select);
  const register = sheet.cells({ left: 0, y }, role, value, { cellWidth, ...cells });
  sheet.note({ left: -57, y: y + 11 }, caption, { size: 'small', tone: 'control' });
  sheet.wire(mux.right(), register.left(), { ...digitOf(layout, signal, wordBits - bits), name });
  return [mux, register];
}

/** From the right end of a row, under it, to a mux at the left. */
function wireBack(sheet: Sheet, from: Node, to: Pin, options: WireOptions): void {
  const via = [{ x: from.box.right + 10 }, { y: from.y + rowPitch / 2 }, { x: to.x - 12 }];
  sheet.wire(from.right(), to, { ...options, via });
}

/** The bits of x that the adder reads in this cycle. */
function tappedBits({ wordBits, bits }: Layout): Live<number[]> {
  const [alpha, beta] = speckRotations(wordBits);
  return ({ frame }) =>
    range(bits).map((lane) => {
      const lowest = (heldBits + lane) % bits;
      const moved = lowest < heldBits && !bitOf(frame.value('hold'), lowest);
      return moved ? beta + lowest : alpha + lane;
    });
}

/** x in its three parts, with the cut and the taps. `y` is the digit that leaves y. */
function xRow(
  sheet: Sheet,
  layout: Layout,
  line: number,
  y: Pin,
): { refill: Pin; low: Pin; tap: Pin } {
  const { role, signal, wordBits, bits, cellWidth, fillsX } = layout;
  const [alpha, beta] = speckRotations(wordBits);
  const tapped = tappedBits(layout);
  const x = signal('x_q');
  const read =
    (offset: number, width: number): Live<number[]> =>
    (moment) =>
      (adding(moment) ? tapped(moment) : running(moment) ? range(bits) : [])
        .map((bit) => bit - offset)
        .filter((bit) => bit >= 0 && bit < width);
  const cells = (left: number, offset: number, width: number, when: Live<boolean>): Node => {
    const [value, marked] = [{ signal: x, offset, bits: width }, read(offset, width)];
    return sheet.cells({ left, y: line }, role, value, { cellWidth, marked, when });
  };
  const standing: Live<number> = ({ frame }) =>
    range(heldBits).filter((bit) => bitOf(frame.value('hold'), bit)).length;

  const [entry, high] = row(sheet, layout, line, [layout.names.x, x, alpha], ['add', addSelect], {
    when: fillsX,
    marked: read(alpha, wordBits - alpha),
  });
  const moves: Live<boolean> = (moment) => fillsX(moment) && standing(moment) < heldBits;
  const held = cells(high.box.right + 26, beta, heldBits, moves);
  const cut = sheet.mux({ left: y.x + 38, y: line }, role, (moment) => 1 - addSelect(moment), {
    caption: 'add',
    captionSide: 'top',
  });
  const low = cells(cut.box.right + 38, 0, beta, fillsX);
  const lowTap: Live<boolean> = (moment) => standing(moment) < heldBits;
  const highTap: Live<boolean> = (moment) => tapped(moment).some((bit) => bit >= alpha);
  const tapPlace = { left: cut.box.right + 12, y: line + 40 };
  const tap = sheet.mux(tapPlace, role, (moment) => Number(!lowTap(moment)), {
    caption: 'hold',
    captionSide: 'top',
  });

  const state: Live<string> = (moment) =>
    adding(moment) && standing(moment) ? `${standing(moment)} held` : '';
  sheet.note(
    { x: held.x, y: line + 19 },
    { length: 6, text: state },
    { size: 'small', tone: 'control' },
  );
  sheet.wire(high.right(), held.left(), digitOf(layout, x, alpha));
  sheet.wire(held.right(), cut.input(1), {
    ...digitOf(layout, x, beta),
    via: [{ x: held.box.right + 12 }],
  });
  sheet.wire(y, cut.input(0), { via: [{ x: y.x + 24 }], value: signal('y_o'), label: false });
  sheet.wire(cut.right(), low.left(), digitOf(layout, signal('x_d')));
  sheet.wire(low.right(), entry.input(1), {
    ...digitOf(layout, x),
    via: [{ x: low.box.right + 10 }, { y: line + 68 }, { x: entry.box.left - 12 }],
  });

  // Each lane has a mux of its own, so a wide digit can use both taps at once.
  const taps = [
    [held, beta, lowTap],
    [high, alpha, highTap],
  ] as const;
  taps.forEach(([from, bit, when], input) => {
    const via = [{ x: from.box.right + 12 }];
    const to = { ...tap.input(input), input: undefined };
    sheet.wire(from.right(), to, { ...digitOf(layout, x, bit), via, when });
    sheet.note({ x: from.bit(0, 'top').x, y: line - 17 }, String(bit));
  });
  return { refill: entry.input(0), low: low.right(), tap: tap.right() };
}

/** The adder with its carry, and the XOR that both halves share. */
function logic(
  sheet: Sheet,
  { role, signal }: Layout,
  line: number,
  from: { y: Pin; low: Pin; tap: Pin },
): { key: Pin; out: Pin } {
  const room = Math.max(sheet.widthOf(signal('sum')), 16);
  const gate = sheet.gate({ x: from.low.x + room + 34, y: from.tap.y }, role, 'and');
  sheet.note({ left: gate.box.right + 4, y: gate.y }, 'add', { size: 'small', tone: 'control' });
  const adder = sheet.box({ left: gate.x + 20, y: line }, role, 'adder', { height: 36 });
  const carry = sheet.register(
    { x: adder.x, y: line - 52 },
    role,
    'carry',
    signal('carry_q'),
    adding,
  );
  const xor = sheet.gate({ x: adder.box.right + room + 34, y: line }, role, 'xor');
  const mask = sheet.mux({ x: xor.x, y: line + 44 }, role, addSelect, {
    facing: 'top',
    caption: 'add',
  });

  sheet.wire(from.tap, gate.left(), { value: signal('tap'), along: 1, when: adding });
  sheet.wire(gate.top(), adder.left(9), { value: signal('addend'), label: false });
  sheet.wire(from.y, adder.left(-9), { value: signal('y_o'), via: [{ x: gate.x }], label: 0 });
  sheet.wire(adder.top(10), carry.bottom(10), { value: signal('carry'), label: false });
  sheet.wire(carry.bottom(-10), adder.top(-10), {
    value: signal('carry_q'),
    label: false,
    when: adding,
  });
  sheet.wire(adder.right(), xor.left(), { value: signal('sum') });
  sheet.wire(from.low, mask.input(0), {
    value: signal('x_low'),
    via: [{ x: from.low.x + 10 }, { y: line + 68 }],
    label: 2,
  });
  sheet.wire(mask.top(), xor.bottom(), { value: signal('mask'), label: false });
  return { key: mask.input(1), out: xor.right() };
}

/** Gives the key input, the digit that leaves y, and the digit that is computed. */
export function speckSerialUnit(sheet: Sheet, unit: SerialUnit): { key: Pin; y: Pin; out: Pin } {
  const { role, port, top, queue, fillsY } = unit;
  const signal = (name: string): string => `${unit.scope}.${name}`;
  const wordBits = signalNamed(sheet.signals, signal('y_q')).bits;
  const { bits } = signalNamed(sheet.signals, port);
  const cellWidth = Math.min(20, Math.floor(450 / wordBits));
  const layout = { ...unit, signal, wordBits, bits, cellWidth };

  const [load, y] = row(
    sheet,
    layout,
    top,
    [unit.names.y, signal('y_q'), 0],
    ['run', (moment) => Number(!running(moment))],
    { when: fillsY, marked: (moment) => (running(moment) ? range(bits) : []) },
  );
  const input = sheet.input({ right: load.box.left - 26, y: top + 10 }, role, port, port);
  sheet.wire(input.right(), load.input(1), { value: port, label: false });

  const last = queue.reduce((behind, { name, scope }) => {
    const digit = (wire: string): WireOptions => digitOf(layout, scope + wire);
    const select: Live<number> = (moment) => Number(adding(moment));
    const line = behind.y + rowPitch;
    const [mux, cells] = row(sheet, layout, line, [name, `${scope}l_q`, 0], ['add', select], {
      when: fillsY,
    });
    wireBack(sheet, behind, mux.input(0), digit('behind'));
    wireBack(sheet, cells, mux.input(1), digit('head'));
    return cells;
  }, y);

  const line = last.y + rowPitch + 2;
  const { refill, low, tap } = xRow(sheet, layout, line, y.right());
  wireBack(sheet, last, refill, digitOf(layout, signal('refill_i')));
  const { key, out } = logic(sheet, layout, line, { y: y.right(), low, tap });
  sheet.wire(out, load.input(0), {
    name: bits === 1 ? 'new bit:' : 'new digit:',
    value: signal('new_o'),
    label: 2,
    along: 1,
    via: [{ x: out.x + 14 }, { y: top - 28 }, { x: load.box.left - 12 }],
  });
  return { key, y: y.right(), out };
}

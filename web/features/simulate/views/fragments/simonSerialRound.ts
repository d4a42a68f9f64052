import { at, range } from '../../../../lib/arrays';
import type { Live, Pin } from '../../../../ui/diagrams/model';
import type { Node } from '../../../../ui/diagrams/node';
import type { Sheet } from '../../../../ui/diagrams/sheet';
import { takes } from '../../../../ui/diagrams/narration';
import {
  exitX,
  gather,
  running,
  type SerialSize,
  shiftRegister,
  tapDrop,
  tapMuxes,
  tapRuns,
  tapsRead,
} from './simonSerialParts';

const signal = (name: string): string => `u_round.${name}`;

/** Where the wire of each rotation runs. */
const rotations = [
  { amount: 2, x: 120 },
  { amount: 1, x: 236 },
  { amount: 8, x: 352 },
];

/** Tap t is 8 - t bits below the digit. A rotation by r reads the taps from 8 - r up. */
const usedTaps = ({ bits }: SerialSize): number[] =>
  range(8).filter((tap) =>
    rotations.some(({ amount }) => tap >= 8 - amount && tap < 8 - amount + bits),
  );

/** Gives the start of each rotation's wire. */
function rotatedDigits(sheet: Sheet, size: SerialSize, x: Node, y: Node): Pin[] {
  const runs = tapRuns(usedTaps(size), (tap) => Math.ceil((8 - tap) / size.bits));
  const line = tapDrop(runs.length);
  const bank = { offset: size.wordBits - 8, select: 'data_wrap', wrapped: 0, y: line } as const;
  const columns = rotations.slice(-runs.length);
  // With one bit a cycle each rotation has a mux to itself.
  const ordered = size.bits === 1 ? [at(runs, 1), at(runs, 0), at(runs, 2)] : runs;
  const muxes = ordered.map((run, index) => ({
    run,
    x: at(columns, index).x,
    caption: `j<${run.digits}`,
  }));
  const outputs = tapMuxes(sheet, { ...bank, from: [x, y] }, muxes);
  if (size.bits === 1) return outputs;

  const box = { text: 'the digit of x and the bits below it', left: 100, right: 436, y: line + 30 };
  const window = gather(sheet, size, box, outputs, x);
  return rotations.map((rotation) => window.bottom(rotation.x - window.x));
}

/** The mux by which a block that waits passes the round function. Gives its output. */
function bypass(sheet: Sheet, computed: Pin, y: Node): Pin {
  const mux = sheet.mux({ x: 50, y: computed.y + 10 }, 'data', 'waiting', {
    facing: 'left',
    caption: 'waiting',
    captionSide: 'top',
  });
  sheet.wire(computed, mux.input(0), { value: signal('computed'), label: false });
  sheet.wire(y.right(), mux.input(1), {
    value: signal('y_digit'),
    label: false,
    via: [{ x: exitX + 20 }],
  });
  return mux.left();
}

/**
 * simon_serial_round.sv or, if the block `canWait`, simon_serial_encdec_round.sv, with its cells on
 * the line y = 0. Gives the input for the round key.
 */
export function simonSerialRound(sheet: Sheet, size: SerialSize, canWait = false): Pin {
  const taps = (wraps: boolean): Live<number[]> => {
    const read = tapsRead('data_wrap', usedTaps(size), wraps, size.wordBits - 8);
    return (moment) => (canWait && moment.frame.high('waiting') ? [] : read(moment));
  };
  const { cells, feedback } = shiftRegister(sheet, size, {
    role: 'data',
    port: 'data_i',
    y: 0,
    words: [
      { name: 'x', signal: signal('x_q'), read: taps(true) },
      { name: 'y', signal: signal('y_q'), read: taps(false) },
    ],
    entering: signal('entering'),
    when: (moment) => running(moment) || takes('data', moment),
  });
  const [x, y] = [at(cells, 0), at(cells, 1)];
  const starts = rotatedDigits(sheet, size, x, y);

  const logic = at(starts, 0).y + 38;
  const rail = logic + 32;
  const f = sheet.gate({ x: at(starts, 0).x, y: logic }, 'data', 'xor');
  const and = sheet.gate({ x: at(starts, 1).x, y: logic }, 'data', 'and');
  [f.top(), and.top(), and.right()].forEach((end, index) => {
    const { amount } = at(rotations, index);
    sheet.wire(at(starts, index), end, {
      name: `<<<${amount}:`,
      value: signal(`rol${amount}`),
      label: 0,
    });
  });
  sheet.wire(and.left(), f.right(), { value: signal('product') });

  const addKey = sheet.gate({ x: exitX, y: rail }, 'data', 'xor');
  const addF = sheet.gate({ x: f.x, y: rail }, 'data', 'xor');
  const fresh = canWait ? bypass(sheet, addF.left(), y) : addF.left();
  const output = sheet.output({ right: feedback.x - 26, y: fresh.y });
  sheet.wire(y.right(), addKey.top(), { value: signal('y_digit'), label: false });
  sheet.wire(addKey.left(), addF.right(), { name: 'y ^ k:', value: signal('mixed') });
  sheet.wire(f.bottom(), addF.top(), { value: signal('f'), label: false });
  sheet.wire(fresh, output.right(), { value: signal('new_o'), label: false });
  sheet.wire(fresh, feedback, {
    name: 'new x:',
    value: signal('new_o'),
    label: canWait ? 1 : 0,
    via: [{ x: feedback.x - 10 }],
  });
  return addKey.bottom();
}

// The loop of an iterative core that swaps the halves of a block at its ports in order to decrypt.
import type { Point } from '../../../../ui/diagrams/geometry';
import type { Pin } from '../../../../ui/diagrams/model';
import type { Condition, Content, Sheet } from '../../../../ui/diagrams/sheet';
import { railGap, type RoundPins } from './simonRound';
import { stateRegisters } from './stateRegisters';

/** The lines in the box of a simon_swap instance. */
export const swapLines = (instance: string): Content[] => [
  'halves',
  { length: 7, text: ({ frame }) => (frame.high(`${instance}.swap_i`) ? 'swapped' : 'kept') },
];

interface Loop {
  running: string;
  when: Condition;
  round: (origin: Point) => RoundPins;
  /** The signals of the new x and y. */
  next: [x: string, y: string];
}

/** The round itself drives the result port. Gives the round's key input. */
export function swappedLoop(sheet: Sheet, { running, when, round, next }: Loop): Pin {
  const middle = railGap / 2;
  const state = stateRegisters(sheet, { origin: { x: 0, y: 0 }, railGap, running, when });
  const swapIn = sheet.box({ x: -48, y: middle }, 'data', swapLines('u_swap_in'));
  const input = sheet.input({ left: swapIn.box.right + 16, y: middle }, 'data', 'data_i', 'data_i');
  sheet.wire(input.left(), swapIn.right());
  sheet.wire(swapIn.top(), state.xLoad);
  sheet.wire(swapIn.bottom(), state.yLoad);

  const pins = round({ x: state.x.box.right + 14, y: 0 });
  sheet.wire(state.x.right(), pins.x);
  sheet.wire(state.y.right(), pins.y);
  state.feedBack(pins.xOut, pins.yOut, next);

  const swapOut = sheet.box({ x: pins.xOut.x + 70, y: middle }, 'data', swapLines('u_swap_out'));
  const output = sheet.output({ left: swapOut.box.right + 14, y: middle });
  sheet.wire(pins.xOut, swapOut.bottom(), { value: next[0], label: false });
  sheet.wire(pins.yOut, swapOut.top(), { value: next[1], label: false });
  sheet.wire(swapOut.right(), output.left(), { value: 'result_o', label: false });
  return pins.key;
}

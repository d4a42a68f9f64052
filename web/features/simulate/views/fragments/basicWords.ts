// What the basic cores of SIMON and SPECK share.
import type { Point } from '../../../../ui/diagrams/geometry';
import type { Pin } from '../../../../ui/diagrams/model';
import type { Node } from '../../../../ui/diagrams/node';
import type { Sheet } from '../../../../ui/diagrams/sheet';
import { stateMoves } from './basicFrame';
import type { RoundPins } from './simonRound';
import { stateRegisters } from './stateRegisters';
import { swapLines } from './swappedLoop';

interface Loop {
  /** Where the upper rail is. */
  top: number;
  railGap: number;
  /** The core can exchange the halves of a block at both ports. */
  swaps?: boolean;
}

/** The ports, the x and y registers and their round. Gives the round's key input. */
export function wordLoop(sheet: Sheet, loop: Loop, round: (origin: Point) => RoundPins): Pin {
  const { top, railGap, swaps } = loop;
  const y = top + railGap / 2;
  const origin = { x: 0, y: top };
  const state = stateRegisters(sheet, { origin, railGap, running: 'busy', when: stateMoves });

  const swapIn = swaps ? sheet.box({ x: -48, y }, 'data', swapLines('u_swap_in')) : undefined;
  const input = sheet.input({ right: swapIn ? swapIn.box.left - 14 : -24, y }, 'data', 'data_i');
  if (swapIn) sheet.wire(input.right(), swapIn.left());
  sheet.wire((swapIn ?? input).top(), state.xLoad);
  sheet.wire((swapIn ?? input).bottom(), state.yLoad);

  const centre = { x: state.x.x, y };
  const swapOut = swaps ? sheet.box(centre, 'data', swapLines('u_swap_out')) : undefined;
  const output = sheet.output(swapOut ? { left: swapOut.box.right + 14, y } : centre);
  if (swapOut) sheet.wire(swapOut.right(), output.left(), { value: 'result_o', label: false });
  sheet.wire(state.x.bottom(), (swapOut ?? output).top());
  sheet.wire(state.y.top(), (swapOut ?? output).bottom());

  const pins = round({ x: Math.max(state.x.box.right, output.box.right) + 18, y: top });
  sheet.wire(state.x.right(), pins.x);
  sheet.wire(state.y.right(), pins.y, { via: [{ x: pins.y.x - 9 }, { y: pins.y.y }] });
  state.feedBack(pins.xOut, pins.yOut, ['x_next', 'y_next']);
  return pins.key;
}

/** The mux before a key word that takes its upper input to shift, and its lower at the turn. */
export function reversingMux(sheet: Sheet, shiftIn: Pin): Node {
  const mux = sheet.mux({ right: shiftIn.x - 28, y: shiftIn.y }, 'key', 'turn', {
    caption: 'turn',
  });
  sheet.wire(mux.right(), shiftIn);
  return mux;
}

// The datapath of the designs whose register holds the state with the round key already in it.
import { at } from '../../../../lib/arrays';
import type { Node } from '../../../../ui/diagrams/node';
import type { Condition, Sheet } from '../../../../ui/diagrams/sheet';
import { keyGate, layerStack, roundLayers, shownGrid } from './rectangleLayers';
import { type Entry, muxLoop, registerTop, resultPort, type Select } from './rectangleLoop';
import { leftColumns, type Slice, sliceLayers, sliceSelect } from './rectangleSlice';

/** For a multiplexer that takes the loop while the rounds run, and else the port. */
export const loopOrPort: Select = {
  caption: 'running',
  input: ({ frame }) => (frame.high('running') ? 0 : 1),
};

/** `round` is a slice, or else the instance of rectangle_round. Gives the XOR that takes the key. */
export function keyedDatapath(
  sheet: Sheet,
  round: Slice | string,
  entry: Entry,
  when: Condition,
): Node {
  const whole = typeof round === 'string';
  const state = shownGrid(sheet, { x: 0, y: registerTop }, 'data', {
    name: whole ? 'state ^ K[i]' : 'state, with key',
    signal: 'state',
    when,
    marked: whole ? undefined : leftColumns(round),
  });
  const stack = layerStack(sheet, state, whole ? roundLayers(round) : sliceLayers(round));
  resultPort(sheet, state);
  if (whole) {
    muxLoop(sheet, state, [stack.last], loopOrPort, entry);
  } else {
    const moved = at(stack.grids, 1);
    muxLoop(sheet, state, [moved, stack.last], sliceSelect(round), entry);
    // The other columns pass by the S-boxes.
    sheet.wire(state.bottom(-62), moved.top(-62));
  }
  return keyGate(stack);
}

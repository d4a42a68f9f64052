import { at } from '../../lib/arrays';
import { type Box, centreOf, type Point, type Side } from './geometry';
import type { Part, Pin } from './model';

export const opposite: Record<Side, Side> = {
  left: 'right',
  right: 'left',
  top: 'bottom',
  bottom: 'top',
};

/** The middle of one side of a box, moved along it by `shift`. */
export function pointOn(box: Box, side: Side, shift = 0): Point {
  const { x, y } = centreOf(box);
  return side === 'left' || side === 'right'
    ? { x: box[side], y: y + shift }
    : { x: x + shift, y: box[side] };
}

/** A part that is on the sheet, and the pins where wires can start and end. */
export class Node {
  readonly box: Box;
  readonly x: number;
  readonly y: number;

  constructor(readonly part: Part) {
    this.box = part.box;
    ({ x: this.x, y: this.y } = centreOf(part.box));
  }

  pin(side: Side, shift = 0): Pin {
    return { ...pointOn(this.box, side, shift), side, part: this.part };
  }

  left = (down = 0): Pin => this.pin('left', down);
  right = (down = 0): Pin => this.pin('right', down);
  top = (across = 0): Pin => this.pin('top', across);
  bottom = (across = 0): Pin => this.pin('bottom', across);

  /** An input of a mux, counted from its top or left. */
  input(index: number): Pin {
    const { shape } = this.part;
    if (shape.kind !== 'mux') throw new Error('Only a mux has numbered inputs.');
    return {
      ...at(shape.inputs, index),
      side: opposite[shape.facing],
      input: index,
      part: this.part,
    };
  }

  /** The top or bottom of a bit in a row of cells, or of the middle of `count` bits from it up. */
  bit(index: number, side: 'top' | 'bottom', count = 1): Pin {
    const { shape, box } = this.part;
    if (shape.kind !== 'cells') throw new Error('Only a row of cells has bits.');
    const x = box.right - ((index + count / 2) * (box.right - box.left)) / shape.bits;
    return { x, y: box[side], side, part: this.part };
  }
}

import { shortName } from '../../../../ui/diagrams/bindings';
import type { Point } from '../../../../ui/diagrams/geometry';
import type { Pin } from '../../../../ui/diagrams/model';
import type { Node } from '../../../../ui/diagrams/node';
import type { Move } from '../../../../ui/diagrams/routing';
import type { Condition, Sheet } from '../../../../ui/diagrams/sheet';

export interface StateRegisters {
  x: Node;
  y: Node;
  /** The mux inputs for a new block. They face the space between the rails. */
  xLoad: Pin;
  yLoad: Pin;
  /** Wires a round's outputs back to the muxes, over the upper rail and under the lower. */
  feedBack: (xOut: Pin, yOut: Pin, values: [x: string, y: string]) => void;
}

interface Options {
  /** Where the mux of x starts, on the upper rail. */
  origin: Point;
  railGap: number;
  /** High when the muxes take the round's outputs rather than a new block. */
  running: string;
  /** The cycles in which the registers' input matters. */
  when: Condition;
  /** The prefix of x_q, y_q, x_d and y_d, if they are not in the top module. */
  scope?: string;
}

/** The x and y registers of an iterative core, each behind a mux that loads or feeds back. */
export function stateRegisters(
  sheet: Sheet,
  { origin, railGap, running, when, scope = '' }: Options,
): StateRegisters {
  const caption = shortName(running);
  const [x, y] = (['x', 'y'] as const).map((word, rail) => {
    const place = { left: origin.x, y: origin.y + rail * railGap };
    const mux = sheet.mux(
      place,
      'data',
      ({ frame }) => Number(frame.high(running) === Boolean(rail)),
      {
        caption,
        captionSide: rail ? 'top' : 'bottom',
      },
    );
    const register = sheet.register(
      { left: mux.box.right + 16, y: mux.y },
      'data',
      word,
      `${scope}${word}_q`,
      when,
    );
    sheet.wire(mux.right(), register.left(), { value: `${scope}${word}_d`, label: false });
    return { mux, register };
  }) as [Rail, Rail];

  function feedBack(xOut: Pin, yOut: Pin, values: [string, string]): void {
    const right = Math.max(xOut.x, yOut.x) + 16;
    const around = (x: number, y: number): Move[] => [{ x }, { y }, { x: origin.x - 14 }];
    const crossing = xOut.y > yOut.y ? 16 : 0;
    sheet.wire(xOut, x.mux.input(0), {
      name: 'new x',
      along: 0.25,
      value: values[0],
      via: around(right + crossing, x.mux.y - 30),
    });
    sheet.wire(yOut, y.mux.input(1), {
      name: 'new y',
      value: values[1],
      via: around(right, y.mux.y + 34),
      along: 0.25,
    });
  }

  return { x: x.register, y: y.register, xLoad: x.mux.input(1), yLoad: y.mux.input(0), feedBack };
}

interface Rail {
  mux: Node;
  register: Node;
}

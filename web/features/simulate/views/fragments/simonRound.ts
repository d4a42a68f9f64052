import type { Point } from '../../../../ui/diagrams/geometry';
import type { Pin } from '../../../../ui/diagrams/model';
import type { Node } from '../../../../ui/diagrams/node';
import type { Sheet } from '../../../../ui/diagrams/sheet';

/** The pins of a drawn round. x runs along the upper rail and y along the lower. */
export interface RoundPins {
  x: Pin;
  y: Pin;
  key: Pin;
  xOut: Pin;
  yOut: Pin;
}

/** From the upper rail to the lower. */
export const railGap = 120;

/**
 * The gates of f(x), which hang from the upper rail at `x`. `input` is the signal of x, and `scope` holds
 * the rotations. Gives the last XOR, and the spacing of the gates.
 */
export function simonF(
  sheet: Sheet,
  x: Pin,
  input: string,
  scope: string,
): { f: Node; pitch: number } {
  const pitch = sheet.widthOf(input) + 30;
  const column = (index: number): number => x.x + 24 + index * pitch;
  const and = sheet.gate({ x: column(1), y: x.y + 74 }, 'data', 'and');
  const f = sheet.gate({ x: column(2), y: and.y }, 'data', 'xor');
  const rotations = [
    [1, and.left()],
    [8, and.top()],
    [2, f.top()],
  ] as const;
  rotations.forEach(([amount, target], index) => {
    const box = sheet.box({ x: column(index), y: x.y + 26 }, 'data', `<<<${amount}`);
    sheet.wire(x, box.top(), { value: input, label: false });
    sheet.wire(box.bottom(), target, { value: `${scope}.rol${amount}`, label: 0 });
  });
  sheet.wire(and.right(), f.left(), { value: `${scope}.product` });
  return { f, pitch };
}

/**
 * An instance of simon_round.sv, from `origin` on the upper rail to the right. The key comes from
 * below. Without `crossed`, the new x leaves on the lower rail, and feedback wires do the crossing.
 */
export function simonRound(sheet: Sheet, scope: string, origin: Point, crossed = true): RoundPins {
  const signal = (name: string): string => `${scope}.${name}`;
  const [top, bottom] = [origin.y, origin.y + railGap];

  const x = sheet.joint(origin, 'data');
  const y = sheet.joint({ x: origin.x, y: bottom }, 'data');
  const { f, pitch } = simonF(sheet, x, signal('x_i'), scope);
  const mix = sheet.gate({ x: f.x, y: bottom }, 'data', 'xor');
  const addKey = sheet.gate({ x: f.x + pitch, y: bottom }, 'data', 'xor');
  sheet.wire(f.bottom(), mix.top(), { name: 'f(x)', value: signal('f') });
  sheet.wire(y, mix.left(), { value: signal('y_i'), label: false });
  sheet.wire(mix.right(), addKey.left(), { value: signal('mixed') });

  if (!crossed) {
    const end = sheet.joint({ x: addKey.box.right, y: top }, 'data');
    sheet.wire(x, end, { value: signal('y_o'), label: false });
    return { x, y, key: addKey.bottom(), xOut: addKey.right(), yOut: end };
  }

  const cross = addKey.x + 24;
  const xOut = sheet.joint({ x: cross + 14, y: top }, 'data');
  const yOut = sheet.joint({ x: cross + 14, y: bottom }, 'data');
  sheet.wire(addKey.right(), xOut, {
    value: signal('x_o'),
    label: false,
    via: [{ x: cross }, { y: top }],
  });
  sheet.wire(x, yOut, {
    value: signal('y_o'),
    label: false,
    via: [{ x: cross - 14 }, { y: top + railGap / 2 }],
  });
  return { x, y, key: addKey.bottom(), xOut, yOut };
}

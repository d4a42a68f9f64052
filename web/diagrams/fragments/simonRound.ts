import type { Point } from '../geometry';
import type { Pin } from '../model';
import type { Sheet } from '../sheet';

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
 * An instance of simon_round.sv, from `origin` on the upper rail to the right. The key comes from
 * below. Without `crossed`, the new x leaves on the lower rail, and feedback wires do the crossing.
 */
export function simonRound(sheet: Sheet, scope: string, origin: Point, crossed = true): RoundPins {
  const signal = (name: string): string => `${scope}.${name}`;
  const pitch = sheet.widthOf(signal('x_i')) + 30;
  const column = (index: number): number => origin.x + 24 + index * pitch;
  const [top, logic, bottom] = [origin.y, origin.y + 74, origin.y + railGap];

  const x = sheet.joint(origin, 'data');
  const y = sheet.joint({ x: origin.x, y: bottom }, 'data');
  const and = sheet.gate({ x: column(1), y: logic }, 'data', 'and');
  const f = sheet.gate({ x: column(2), y: logic }, 'data', 'xor');
  const mix = sheet.gate({ x: column(2), y: bottom }, 'data', 'xor');
  const addKey = sheet.gate({ x: column(3), y: bottom }, 'data', 'xor');

  const rotations = [
    [1, and.left()],
    [8, and.top()],
    [2, f.top()],
  ] as const;
  rotations.forEach(([amount, target], index) => {
    const box = sheet.box({ x: column(index), y: top + 26 }, 'data', `<<<${amount}`);
    sheet.wire(x, box.top(), { value: signal('x_i'), label: false });
    sheet.wire(box.bottom(), target, { value: signal(`rol${amount}`), label: 0 });
  });
  sheet.wire(and.right(), f.left(), { value: signal('product') });
  sheet.wire(f.bottom(), mix.top(), { name: 'f', value: signal('f') });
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

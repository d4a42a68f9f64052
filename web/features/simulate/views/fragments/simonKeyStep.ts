import type { Point } from '../../../../ui/diagrams/geometry';
import type { Pin } from '../../../../ui/diagrams/model';
import type { Sheet } from '../../../../ui/diagrams/sheet';

/** All inputs are reached from above. `second` exists only for four-word keys. */
export interface KeyStepPins {
  newest: Pin;
  second?: Pin;
  oldest: Pin;
  out: Pin;
}

/**
 * An instance of simon_key_step.sv along a line from `origin` to the right. It reaches 44 units below
 * the line. `secondX` moves the gate for k[i+1] to the right, to sit under its register.
 */
export function simonKeyStep(
  sheet: Sheet,
  scope: string,
  keyWords: number,
  origin: Point,
  secondX = -Infinity,
): KeyStepPins {
  const signal = (name: string): string => `${scope}.${name}`;
  const width = sheet.widthOf(signal('t'));
  const pitch = width + 30;
  const { y } = origin;

  const ror3 = sheet.box(origin, 'key', '>>>3');
  const second =
    keyWords === 4
      ? sheet.gate({ x: Math.max(secondX, ror3.box.right + pitch - 9), y }, 'key', 'xor')
      : undefined;
  if (second) sheet.wire(ror3.right(), second.left(), { value: signal('ror3') });

  const t = (second ?? ror3).right();
  const ror1 = sheet.box({ left: t.x + 24, y: y + 26 }, 'key', '>>>1');
  const spread = sheet.gate({ x: ror1.box.right + width + 12, y }, 'key', 'xor');
  sheet.wire(t, spread.left(), { value: signal('t') });
  sheet.wire(t, ror1.left(), { value: signal('t'), label: false, via: [{ x: t.x + 10 }] });
  sheet.wire(ror1.right(), spread.bottom(), { value: signal('ror1') });

  const oldest = sheet.gate({ x: spread.x + pitch, y }, 'key', 'xor');
  const constant = sheet.gate({ x: oldest.x + pitch, y }, 'key', 'xor');
  sheet.wire(spread.right(), oldest.left(), { value: signal('spread') });
  sheet.wire(oldest.right(), constant.left(), { value: signal('mixed') });

  const cz = sheet.box(
    { right: constant.x - 12, y: y + 26 },
    'key',
    sheet.value(signal('constant'), 'key', 'c^z '),
  );
  sheet.wire(cz.right(), constant.bottom(), { value: signal('constant'), label: false });

  return { newest: ror3.top(), second: second?.top(), oldest: oldest.top(), out: constant.right() };
}

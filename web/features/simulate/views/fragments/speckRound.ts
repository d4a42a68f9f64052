import { speckRotations } from '../../../../ciphers/speck';
import { signalNamed } from '../../../../engine/signals';
import type { Point } from '../../../../ui/diagrams/geometry';
import type { Bound, Pin } from '../../../../ui/diagrams/model';
import type { Sheet } from '../../../../ui/diagrams/sheet';
import type { Role } from '../../../../ui/roles';
import type { RoundPins } from './simonRound';

export const speckRailGap = 64;

/**
 * An instance of speck_round.sv, from `origin` on the upper rail to the right. The key comes from
 * above. With the role `key` it is a step of the key schedule, with l on top and k below.
 */
export function speckRound(
  sheet: Sheet,
  scope: string,
  origin: Point,
  role: Role = 'data',
): RoundPins {
  const signal = (name: string): string => `${scope}.${name}`;
  const [alpha, beta] = speckRotations(signalNamed(sheet.signals, signal('x_i')).bits);
  const pitch = sheet.widthOf(signal('x_i')) + 30;
  const [top, bottom] = [origin.y, origin.y + speckRailGap];

  const ror = sheet.box({ left: origin.x, y: top }, role, `>>>${alpha}`);
  const add = sheet.gate({ x: ror.box.right + pitch - 9, y: top }, role, 'add');
  const addKey = sheet.gate({ x: add.x + pitch, y: top }, role, 'xor');
  const y = sheet.joint({ x: origin.x, y: bottom }, role);
  const rol = sheet.box({ left: add.x + 18, y: bottom }, role, `<<<${beta}`);
  const mix = sheet.gate({ x: rol.box.right + pitch - 9, y: bottom }, role, 'xor');
  const xOut = sheet.joint({ x: mix.x, y: top }, role);

  sheet.wire(ror.right(), add.left(), { value: signal('x_ror') });
  sheet.wire(y, add.bottom(), { value: signal('y_i'), label: false });
  sheet.wire(y, rol.left(), { value: signal('y_i'), label: false });
  sheet.wire(add.right(), addKey.left(), { value: signal('sum') });
  sheet.wire(rol.right(), mix.left(), { value: signal('y_rol') });
  sheet.wire(addKey.right(), xOut, { value: signal('x_o'), label: false });
  sheet.wire(xOut, mix.top(), { value: signal('x_o'), label: false });
  return { x: ror.left(), y, key: addKey.top(), xOut, yOut: mix.right() };
}

/** The round number, which a step of the key schedule takes in place of a key. */
export function roundNumberInto(sheet: Sheet, key: Pin, value: Bound): void {
  const number = sheet.value(value, 'control', 'i = ');
  const box = sheet.box({ right: key.x - 14, y: key.y - 24 }, 'control', number);
  sheet.wire(box.right(), key, { value, label: false });
}

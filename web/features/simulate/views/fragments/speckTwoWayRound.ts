import { speckRotations } from '../../../../ciphers/speck';
import { signalNamed } from '../../../../engine/signals';
import type { Point } from '../../../../ui/diagrams/geometry';
import type { Pin } from '../../../../ui/diagrams/model';
import type { Node } from '../../../../ui/diagrams/node';
import type { Move } from '../../../../ui/diagrams/routing';
import type { Sheet } from '../../../../ui/diagrams/sheet';
import type { Role } from '../../../../ui/roles';
import type { RoundPins } from './simonRound';

export const twoWayRailGap = 84;

/**
 * An instance of speck_two_way_round.sv, placed like `speckRound`. The forward round runs along the
 * two rails, and the inverse between them.
 */
export function speckTwoWayRound(
  sheet: Sheet,
  scope: string,
  origin: Point,
  role: Role = 'data',
): RoundPins {
  const [alpha, beta] = speckRotations(signalNamed(sheet.signals, `${scope}.x_i`).bits);
  const pitch = sheet.widthOf(`${scope}.x_i`) + 24;
  const [top, bottom] = [origin.y, origin.y + twoWayRailGap];
  const [upper, lower] = [top + 20, bottom - 20];
  const wire = (from: Pin, to: Pin, name: string, via: Move[] = [], shown = false): void =>
    sheet.wire(from, to, { value: `${scope}.${name}`, via, label: shown ? undefined : false });
  const muxes = (left: number): [Node, Node] => [
    sheet.mux({ left, y: top + 10 }, role, 'backward', { caption: 'backward' }),
    sheet.mux({ left, y: bottom - 10 }, role, ({ frame }) => 1 - frame.number('backward')),
  ];

  // Before the adder
  const x = sheet.joint(origin, role);
  const y = sheet.joint({ x: x.x, y: bottom }, role);
  const unkey = sheet.gate({ x: x.x + 24, y: upper }, role, 'xor');
  const unmix = sheet.gate({ x: unkey.x, y: lower }, role, 'xor');
  const ror = sheet.box({ left: x.x + 46, y: top }, role, `>>>${alpha}`);
  const invert = sheet.gate({ x: ror.x, y: upper }, role, 'not');
  const unrotate = sheet.box({ x: ror.x, y: lower }, role, `>>>${beta}`);
  const [left, right] = muxes(ror.box.right + 22);
  wire(x, ror.left(), 'x_i');
  wire(x, unkey.left(), 'x_i');
  wire(x, unmix.left(), 'x_i');
  wire(y, unmix.bottom(), 'y_i');
  wire(y, right.input(1), 'y_i');
  wire(ror.right(), left.input(0), 'x_ror');
  wire(unkey.right(), invert.left(), 'unkeyed');
  sheet.wire(invert.right(), left.input(1));
  sheet.wire(unmix.right(), unrotate.left());
  wire(unrotate.right(), right.input(0), 'old_y');

  const add = sheet.gate({ x: left.box.right + pitch, y: left.y }, role, 'add');
  wire(left.right(), add.left(), 'left', [], true);
  wire(right.right(), add.bottom(), 'right', [], true);

  // After it
  const fork = add.x + pitch;
  const addKey = sheet.gate({ x: fork + 22, y: top }, role, 'xor');
  const restore = sheet.gate({ x: addKey.x, y: upper }, role, 'not');
  const rol = sheet.box({ left: addKey.x + 22, y: upper }, role, `<<<${alpha}`);
  const rotate = sheet.box({ right: fork + 40, y: bottom }, role, `<<<${beta}`);
  const mix = sheet.gate({ x: rol.box.right + 10, y: bottom }, role, 'xor');
  const [xOut, yOut] = muxes(mix.x + 28);
  wire(add.right(), addKey.left(), 'sum', [{ x: fork }], true);
  wire(add.right(), restore.left(), 'sum', [{ x: fork }]);
  sheet.wire(restore.right(), rol.left());
  wire(addKey.right(), xOut.input(0), 'new_x');
  wire(addKey.right(), mix.top(), 'new_x');
  wire(rol.right(), xOut.input(1), 'old_x');
  wire(y, rotate.left(), 'y_i', [{ x: ror.box.right + 8 }, { y: bottom + 18 }, { x: add.x + 16 }]);
  sheet.wire(rotate.right(), mix.left());
  wire(mix.right(), yOut.input(1), 'new_y');
  const over = [{ x: ror.box.right + 8 }, { y: lower - 16 }, { x: add.x + 16 }];
  wire(unrotate.right(), yOut.input(0), 'old_y', over);

  const key = sheet.joint({ x: addKey.x, y: top - 20 }, role === 'data' ? 'key' : 'control');
  wire(key, addKey.top(), 'key_i');
  wire(key, unkey.top(), 'key_i');
  return { x, y, key, xOut: xOut.right(), yOut: yOut.right() };
}

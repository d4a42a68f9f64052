import { boxAround, type Point } from '../../../../ui/diagrams/geometry';
import type { Live } from '../../../../ui/diagrams/model';
import type { Node } from '../../../../ui/diagrams/node';
import type { Sheet } from '../../../../ui/diagrams/sheet';
import type { Role } from '../../../../ui/roles';

/**
 * Wiring that moves place i, counted from the left or top, to `targets[i]`. `lit` picks out the
 * strands that carry a one.
 */
export function permutation(
  sheet: Sheet,
  centre: Point,
  role: Role,
  targets: number[],
  options: { width: number; height: number; facing: 'right' | 'bottom'; lit?: Live<boolean[]> },
): Node {
  const { width, height, facing, lit } = options;
  const box = boxAround(centre, width, height);
  return sheet.add({ shape: { kind: 'permutation', facing, targets, lit }, box, role, texts: [] });
}

import { groups } from 'd3-array';
import { type Point, samePoint, segmentsOf } from './geometry';
import type { Diagram, Pin, Wire } from './model';

/** One straight move of a wire: sideways to `x`, or up or down to `y`. */
export type Move = { x: number } | { y: number };

const isSideways = (pin: Pin): boolean => pin.side === 'left' || pin.side === 'right';

/** Follows the moves, then reaches the pin with at most one more bend, square to the pin's side. */
export function route(from: Pin, to: Pin, via: Move[]): Point[] {
  const endsSideways = to.side ? isSideways(to) : Boolean(from.side) && !isSideways(from);
  const finish: Move[] = endsSideways ? [{ y: to.y }, { x: to.x }] : [{ x: to.x }, { y: to.y }];
  const path: Point[] = [{ x: from.x, y: from.y }];
  for (const move of [...via, ...finish]) {
    const [before, last = from] = [path.at(-2), path.at(-1)];
    const next = { x: last.x, y: last.y, ...move };
    if (samePoint(last, next)) continue;
    if (before && (before.x === next.x || before.y === next.y)) path.pop();
    path.push(next);
  }
  return path;
}

/** Where wires that carry the same value part ways. Wires that merely cross get no dot. */
export function junctionsOf(wires: Wire[]): Diagram['junctions'] {
  const isJoint = (pin: Pin): boolean => pin.part.shape.kind === 'joint';
  const nets = groups(wires, ({ from }) => `${from.x},${from.y}`).map(([, net]) => [
    ...net,
    ...wires.filter(({ to }) => isJoint(to) && to.part === net[0]?.from.part),
  ]);

  return nets.flatMap((net) => {
    const corners = groups(
      net.flatMap((wire) => wire.path),
      ({ x, y }) => `${x},${y}`,
    );
    return corners.flatMap(([, [{ x, y } = { x: 0, y: 0 }]]) => {
      const directions = new Set<string>();
      const through = new Set<Wire>();
      for (const wire of net) {
        for (const { left, right, top, bottom } of segmentsOf(wire.path)) {
          if (x < left || x > right || y < top || y > bottom) continue;
          through.add(wire);
          if (left < x) directions.add('left');
          if (right > x) directions.add('right');
          if (top < y) directions.add('up');
          if (bottom > y) directions.add('down');
        }
      }
      return directions.size > 2 ? [{ x, y, wires: [...through] }] : [];
    });
  });
}

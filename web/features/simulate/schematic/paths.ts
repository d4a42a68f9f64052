// Tidies the routes that ELK gives.
import { sum } from 'd3-array';
import {
  type Box,
  grown,
  overlap,
  type Point,
  samePoint,
  segmentsOf,
} from '../../../ui/diagrams/geometry';
import type { Part, Wire } from '../../../ui/diagrams/model';

/** Without the points that lie on a straight stretch. */
export function straightened(points: Point[]): Point[] {
  const path: Point[] = [];
  for (const point of points) {
    const [before, last] = [path.at(-2), path.at(-1)];
    if (last && samePoint(last, point)) continue;
    if (before && (before.x === point.x || before.y === point.y)) path.pop();
    path.push(point);
  }
  return path;
}

const isLevel = ({ top, bottom }: Box): boolean => top === bottom;

/** Whether a path keeps off all parts and texts, and runs along no wire of another net. */
function isClear(path: Point[], { from, to }: Wire, parts: Part[], wires: Wire[]): boolean {
  const solids = parts.flatMap((part) => [
    grown(part.box, part === from.part || part === to.part ? -1 : 2),
    ...part.texts.map(({ box }) => grown(box, 1.5)),
  ]);
  const others = wires
    .filter((wire) => !samePoint(wire.from, from))
    .flatMap((wire) => segmentsOf(wire.path));
  return segmentsOf(path).every((segment) => {
    const lane = grown(segment, 5.5);
    const runsAlong = (other: Box): boolean =>
      isLevel(other) === isLevel(segment) && overlap(other, lane);
    return !solids.some((box) => overlap(box, segment)) && !others.some(runsAlong);
  });
}

export const allClear = (parts: Part[], wires: Wire[]): boolean =>
  wires.every((wire) => isClear(wire.path, wire, parts, wires));

/** A wire that turns into a gate needs no step just before that. */
export function removeSteps(parts: Part[], wires: Wire[]): void {
  for (const wire of wires) {
    const [step, , corner, end] = wire.path.slice(-4);
    if (wire.path.length < 5 || !step || !corner || !end || corner.x !== end.x) continue;
    const gap = (step.y - end.y) * Math.sign(corner.y - end.y);
    const path = straightened([...wire.path.slice(0, -3), { x: end.x, y: step.y }, end]);
    if (gap >= 8 && isClear(path, wire, parts, wires)) wire.path = path;
  }
}

/** Two wires that bend at one place would seem to join, so one of them bends a little sooner or later. */
export function partBends(parts: Part[], wires: Wire[]): void {
  for (const wire of wires.filter(
    ({ from }) => wires.filter((other) => samePoint(other.from, from)).length === 1,
  )) {
    if (isClear(wire.path, wire, parts, wires)) continue;
    const shifted = wire.path.slice(1, -2).flatMap(({ x }, index) => {
      const isBend = (point: number): boolean => point === index + 1 || point === index + 2;
      if (wire.path[index + 2]?.x !== x) return [];
      return [6, -6].map((by) =>
        wire.path.map((point, place) => (isBend(place) ? { ...point, x: x + by } : point)),
      );
    });
    wire.path = shifted.find((path) => isClear(path, wire, parts, wires)) ?? wire.path;
  }
}

/** How hard a drawing is to follow: the length of its wires, and a toll for each bend and crossing. */
export function tangleOf(wires: Wire[]): number {
  const segments = wires.flatMap((wire) => segmentsOf(wire.path).map((box) => ({ wire, box })));
  const crossings = new Map<string, number>();
  for (const { wire, box } of segments.filter((segment) => isLevel(segment.box))) {
    for (const other of segments) {
      if (samePoint(wire.from, other.wire.from) || !overlap(box, other.box)) continue;
      // The key's wires should keep out of the block's.
      crossings.set(`${other.box.left} ${box.top}`, wire.role === other.wire.role ? 120 : 240);
    }
  }
  const length = sum(segments, ({ box }) => box.right - box.left + box.bottom - box.top);
  return length + 12 * segments.length + sum(crossings.values());
}

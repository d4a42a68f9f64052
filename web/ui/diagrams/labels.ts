import { type Box, boxAround, centreOf, grown, overlap, segmentsOf } from './geometry';
import type { Part, Wire } from './model';

/** Between a label and its own wire, and the least between it and anything else. */
const gap = 4;
const clearance = 2.5;
const slideStep = 4;

const lengthOf = (segment: Box): number =>
  segment.right - segment.left + segment.bottom - segment.top;

/** Places beside a segment, best first: from `along` (0 at its left or top, 1 at its other end) outwards, above or right before below or left. */
function* placesAlong(segment: Box, width: number, height: number, along = 0.5): Generator<Box> {
  const level = segment.top === segment.bottom;
  const { x, y } = centreOf(segment);
  const slack = (lengthOf(segment) - (level ? width : height)) / 2;
  const best = (2 * along - 1) * slack;
  for (let distance = 0; distance <= 2 * slack; distance += slideStep) {
    for (const side of [1, -1]) {
      for (const shift of [best - distance, best + distance]) {
        if (Math.abs(shift) > slack) continue;
        const centre = level
          ? { x: x + shift, y: y - side * (gap + height / 2) }
          : { x: x + side * (gap + width / 2), y: y + shift };
        yield boxAround(centre, width, height);
      }
    }
  }
}

/** All that a label must keep off. A group counts by its outline alone. */
export function obstaclesOf(parts: Part[], wires: Wire[]): Box[] {
  const outline = ({ left, top, right, bottom }: Box): Box[] => [
    { left, right, top, bottom: top },
    { left, right, top: bottom, bottom },
    { top, bottom, left, right: left },
    { top, bottom, left: right, right },
  ];
  return [
    ...parts.flatMap((part) => (part.shape.kind === 'group' ? outline(part.box) : part.box)),
    ...wires.flatMap((wire) => segmentsOf(wire.path)),
  ];
}

/**
 * Moves each wire's label to a free place beside that wire, trying its longest segment first, or
 * only the segment given. A label with no free place stays on its wire, where the tests find it.
 */
export function placeLabels(
  parts: Part[],
  wires: Wire[],
  hints: Map<Wire, { segment?: number; along?: number }>,
): void {
  const taken = [
    ...obstaclesOf(parts, wires),
    ...parts.flatMap((part) => part.texts.map((text) => text.box)),
    // Arrowheads.
    ...wires.map((wire) => boxAround(wire.to, 6, 6)),
  ];
  for (const wire of wires) {
    if (!wire.label) continue;
    const { left, right, top, bottom } = wire.label.box;
    const all = segmentsOf(wire.path);
    const { segment: chosen, along } = hints.get(wire) ?? {};
    const segments =
      chosen === undefined ? all.sort((a, b) => lengthOf(b) - lengthOf(a)) : all.splice(chosen, 1);
    const isFree = (place: Box): boolean => {
      const room = grown(place, clearance);
      return !taken.some((box) => overlap(box, room));
    };
    const places = segments.flatMap((segment) => [
      ...placesAlong(segment, right - left, bottom - top, along),
    ]);
    wire.label.box = places.find(isFree) ?? wire.label.box;
    taken.push(wire.label.box);
  }
}

// The titled frames round the sections of a diagram.
import type { Role } from '../roles';
import { boundsOf, type Box, grown, overlap, segmentsOf } from './geometry';
import { type Content, textAt } from './lettering';
import type { Part, Wire } from './model';

const padding = 10;

export const extentOf = (parts: Part[], wires: Wire[]): Box =>
  boundsOf([
    ...parts.flatMap((part) => [part.box, ...part.texts.map((text) => text.box)]),
    ...wires.flatMap((wire) => segmentsOf(wire.path)),
  ]);

export function frameAround(parts: Part[], wires: Wire[], title: Content, role: Role): Part {
  const inside = grown(extentOf(parts, wires), padding);
  const heading = textAt({ left: inside.left + padding, y: inside.top - 3 }, title, {
    size: 'small',
    tone: role,
  });
  const box = {
    ...inside,
    top: inside.top - 14,
    right: Math.max(inside.right, heading.box.right + padding),
  };
  return { shape: { kind: 'group' }, box, role, texts: [heading] };
}

/** One is above the other, and of a width that makes them read as a column. */
const stacked = (a: Box, b: Box): boolean =>
  Math.min(a.right, b.right) - Math.max(a.left, b.left) >
  Math.max(a.right - a.left, b.right - b.left) / 3;

/** Widens frames that stand in a column to common edges, wherever nothing is in the way. */
export function alignFrames(parts: Part[]): void {
  const frames = parts.filter(({ shape }) => shape.kind === 'group');
  for (const frame of frames) {
    const column = frames.map(({ box }) => box).filter((box) => stacked(box, frame.box));
    const outside = parts.filter(({ box }) => !overlap(box, frame.box));
    for (const side of ['left', 'right'] as const) {
      const wider = { ...frame.box, [side]: boundsOf(column)[side] };
      if (outside.some(({ box }) => overlap(box, wider))) continue;
      const shift = wider.left - frame.box.left;
      frame.box = wider;
      for (const { box } of frame.texts) {
        box.left += shift;
        box.right += shift;
      }
    }
  }
}

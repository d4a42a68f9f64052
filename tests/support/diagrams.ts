import { grown, overlap, segmentsOf } from '../../web/ui/diagrams/geometry';
import { obstaclesOf } from '../../web/ui/diagrams/labels';

const pairsOf = (items) => items.flatMap((a, index) => items.slice(index + 1).map((b) => [a, b]));
const where = (box) => `(${Math.round(box.left)}, ${Math.round(box.top)})`;
const partName = (part) =>
  `${part.shape.kind} ${part.signal ?? part.tag ?? ''} at ${where(part.box)}`;
const wireName = (wire) =>
  `wire ${wire.signal ?? ''} from (${wire.from.x}, ${wire.from.y}) to (${wire.to.x}, ${wire.to.y})`;
const contains = (outer, inner) =>
  outer.left <= inner.left &&
  outer.right >= inner.right &&
  outer.top <= inner.top &&
  outer.bottom >= inner.bottom;

const runAlong = (a, b) =>
  a.top === a.bottom
    ? b.top === b.bottom && Math.abs(a.top - b.top) < 3 && a.left < b.right && b.left < a.right
    : b.left === b.right && Math.abs(a.left - b.left) < 3 && a.top < b.bottom && b.top < a.bottom;

/** Everything that makes a diagram hard to read, in words. */
export function layoutProblems({ parts, wires }) {
  const problems = [];
  const solid = parts.filter((part) => !['group', 'joint'].includes(part.shape.kind));
  const texts = [
    ...parts.flatMap((part) =>
      part.texts.map(({ box }) => ({ box, owner: part, name: `text of ${partName(part)}` })),
    ),
    ...wires
      .filter((wire) => wire.label)
      .map((wire) => ({ box: wire.label.box, name: `label of ${wireName(wire)}` })),
  ];

  for (const [a, b] of pairsOf(solid)) {
    if (overlap(a.box, b.box)) problems.push(`${partName(a)} overlaps ${partName(b)}`);
  }
  for (const [a, b] of pairsOf(parts.filter((part) => part.shape.kind === 'group'))) {
    const nested = contains(a.box, b.box) || contains(b.box, a.box);
    if (overlap(a.box, b.box) && !nested) problems.push(`${partName(a)} overlaps ${partName(b)}`);
  }
  for (const [a, b] of pairsOf(texts)) {
    if (overlap(a.box, b.box)) problems.push(`${a.name} touches ${b.name}`);
  }
  for (const { box, owner, name } of texts) {
    const others = obstaclesOf(
      parts.filter((part) => part !== owner),
      wires,
    );
    if (others.some((other) => overlap(other, grown(box, 1))))
      problems.push(`${name} touches a wire or a part`);
    if (owner?.shape.kind === 'unit' && !contains(owner.box, box))
      problems.push(`${name} does not fit`);
  }
  for (const wire of wires) {
    const segments = segmentsOf(wire.path);
    if (segments.some((box) => box.left < box.right && box.top < box.bottom))
      problems.push(`${wireName(wire)} is slanted`);
    for (const part of solid.filter((part) =>
      segments.some((box) => overlap(box, grown(part.box, -0.5))),
    )) {
      problems.push(`${wireName(wire)} runs through ${partName(part)}`);
    }
  }
  for (const [a, b] of pairsOf(wires)) {
    const oneNet = a.from.x === b.from.x && a.from.y === b.from.y;
    if (
      !oneNet &&
      segmentsOf(a.path).some((one) => segmentsOf(b.path).some((other) => runAlong(one, other)))
    ) {
      problems.push(`${wireName(a)} runs along ${wireName(b)}`);
    }
  }
  return problems;
}

import { least } from 'd3-array';
import type { Diagram, Part, Wire } from './model';

/** A signal may go by the end of its path: `rol1` for `u_round.rol1`. */
export const isCalled = (signal: string, name: string): boolean =>
  signal === name || signal.endsWith(`.${name}`);

/** The wires and parts that carry a signal, and the parts with such a caption, up to its first comma. */
export function itemsCalled({ parts, wires }: Diagram, name: string): (Part | Wire)[] {
  return [...parts, ...wires].filter(
    (item) =>
      isCalled(item.signal ?? '', name) ||
      ('texts' in item &&
        item.texts.some(
          ({ content }) => typeof content === 'string' && content.split(/[,;]/)[0] === name,
        )),
  );
}

const distance = ({ box: a }: Part, { box: b }: Part): number =>
  Math.hypot(
    Math.max(0, a.left - b.right, b.left - a.right),
    Math.max(0, a.top - b.bottom, b.top - a.bottom),
  );

/** All that logic works out in this cycle. Registers, inputs, constants and control are given. */
export function computedItems({ parts, wires }: Diagram): (Part | Wire)[] {
  const fed = new Set(wires.map((wire) => wire.to.part));
  const solid = parts.filter(({ shape }) => !['note', 'group', 'joint'].includes(shape.kind));
  const isComputed = (part: Part): boolean => {
    const { kind } = part.shape;
    if (part.role === 'control' || kind === 'unit') return false;
    // A note gives the value of the part that it stands beside.
    const subject = kind === 'note' && least(solid, (other) => distance(part, other));
    if (subject) return isComputed(subject);
    if (part.takes) return kind === 'port' || kind === 'tag';
    if (!part.tag) return fed.has(part);
    return wires.some(({ from, to }) => to.part.tag === part.tag && isComputed(from.part));
  };
  return [...parts.filter(isComputed), ...wires.filter((wire) => isComputed(wire.from.part))];
}

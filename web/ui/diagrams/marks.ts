import { isRegister, signalNamed } from '../../engine/signals';
import type { Diagram, Part, Shown, Text, Wire } from './model';

/** A signal may go by the end of its path: `rol1` for `u_round.rol1`. */
export const isCalled = (signal: string, name: string): boolean =>
  signal === name || signal.endsWith(`.${name}`);

/** The wires and parts that carry or show a signal, and the parts with such a caption, up to its first comma. */
export function itemsCalled({ parts, wires }: Diagram, name: string): (Part | Wire)[] {
  return [...parts, ...wires].filter(
    (item) =>
      isCalled(item.signal ?? '', name) ||
      ('texts' in item &&
        item.texts.some(({ content, signal = '' }) =>
          typeof content === 'string' ? content.split(/[,;]/)[0] === name : isCalled(signal, name),
        )),
  );
}

/** All that logic works out in this cycle. Registers, inputs, constants and control are given. */
export function computedItems({ parts, wires, signals }: Diagram): (Part | Wire)[] {
  const fed = new Set(wires.map((wire) => wire.to.part));
  const stored = new Set(parts.filter(({ takes }) => takes).map(({ signal }) => signal));
  const isStored = (name: string): boolean =>
    stored.has(name) || isRegister(signalNamed(signals, name));
  const isComputed = (part: Part): boolean => {
    const { kind } = part.shape;
    if (part.given !== undefined) return !part.given;
    // Notes and grids may stand apart from the wiring, so it cannot tell what they show.
    if (kind === 'note') return part.texts.some(({ signal }) => signal && !isStored(signal));
    if (kind === 'table') return !part.takes;
    if (part.role === 'control') return false;
    if (part.takes) return kind === 'port' || kind === 'tag' || kind === 'unit';
    if (!part.tag) return fed.has(part);
    return wires.some(({ from, to }) => to.part.tag === part.tag && isComputed(from.part));
  };
  return [...parts.filter(isComputed), ...wires.filter((wire) => isComputed(wire.from.part))];
}

export const textsOf = (item: Part | Wire): Text[] =>
  'texts' in item ? item.texts : item.label ? [item.label] : [];

/** The signals whose values these items write out. */
export const signalsWrittenBy = (items: Iterable<Part | Wire>): Set<string> =>
  new Set([...items].flatMap(textsOf).flatMap(({ signal, given }) => (!given && signal) || []));

/** A value ends its label: "new x 3fa0". */
const concealed = (label: string): string =>
  label.replace(/(?<=^|[\s:=])([\da-f]{2,} )*[\da-f…]+$/, (value) => value.replace(/\w/g, '?'));

/** A line of a part or wire, which may be hidden. */
export function lineOf({ content, given }: Text, moment: Shown, hidden = false): string {
  if (typeof content === 'string') return content;
  return hidden && !given ? concealed(content(moment)) : content(moment);
}

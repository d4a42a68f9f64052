// Where the wires enter and leave each figure.
import { greatest } from 'd3-array';
import type { ElkNode } from 'elkjs/lib/elk-api';
import { at, range } from '../../../lib/arrays';
import { pitchOf, type Placing } from './parts';
import type { Figure, Sketch } from './sketch';

/** How far above or below a small gate a wire turns into it. */
const around = 23;

/** As in textbooks, the wires to a small gate enter it from above, the left and below. */
export const entersAround = ({ kind, inlets }: Figure): boolean =>
  kind === 'gate' && inlets.length <= 3;

export function atOrigin(figure: Figure): Placing {
  const evenly = ({ length }: unknown[]): number[] =>
    range(length).map((pin) => (pin - (length - 1) / 2) * pitchOf(figure));
  return { x: 0, y: 0, inlets: evenly(figure.inlets), outlets: evenly(figure.outlets) };
}

export const nodeIn = ({ children }: ElkNode, index: number): ElkNode | undefined =>
  children?.find(({ id }) => id === String(index));

/** Gives the pins their places, in the order that a first layout found to cross least. */
export function pinsFrom(trial: ElkNode, { figures, links }: Sketch): Placing[] {
  return figures.map((figure, index) => {
    const even = atOrigin(figure);
    const { ports = [], x = 0 } = nodeIn(trial, index) ?? {};
    if (!ports.length) return even;
    const ranked = (side: string, places: number[]): number[] => {
      const ys = places.map(
        (_, pin) => ports.find(({ id }) => id === `${index}${side}${pin}`)?.y ?? 0,
      );
      const order = [...ys.keys()].sort((a, b) => at(ys, a) - at(ys, b));
      return ys.map((_, pin) => at(places, order.indexOf(pin)));
    };
    let { inlets } = even;
    if (entersAround(figure) && inlets.length === 3) inlets = [-around, 0, around];
    if (entersAround(figure) && inlets.length === 2) {
      // The wire from the nearest figure runs straight in.
      const straight = greatest(
        links.filter(({ to }) => to === index),
        ({ from }) => {
          const source = nodeIn(trial, from)?.x ?? Infinity;
          return at(figures, from).kind === 'tag' || source > x ? -1 : source;
        },
      );
      inlets = ranked('in', [0, 1])[straight?.inlet ?? 0] ? [-around, 0] : [0, around];
    }
    return { ...even, inlets: ranked('in', inlets), outlets: ranked('out', even.outlets) };
  });
}

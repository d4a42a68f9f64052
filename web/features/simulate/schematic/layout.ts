// Makes a diagram of a sketch: the layout that fits the pane best, with the control signals below it.

import type { SignalTable } from '../../../engine/signals';
import { extentOf, frameAround } from '../../../ui/diagrams/frames';
import { type Box, boxAround, grown } from '../../../ui/diagrams/geometry';
import type { Diagram, Part } from '../../../ui/diagrams/model';
import { junctionsOf } from '../../../ui/diagrams/routing';
import { orderOf } from './order';
import { partOf } from './parts';
import { allClear, tangleOf } from './paths';
import { atOrigin } from './pins';
import { type LayOut, Placement } from './placement';
import { Readings } from './readings';
import type { Figure, Sketch } from './sketch';

/** The drawing's room on a screen of 1366 × 768. */
export const pane = { width: 920, height: 365 };

interface Draft extends Pick<Diagram, 'parts' | 'wires'> {
  order: number[];
  extent: Box;
  cost: number;
}

/** The control signals, in rows below the drawing. */
function asideParts(figures: Figure[], below: Box, readings: Readings): Part[] {
  if (!figures.length) return [];
  const [start, gap, rowHeight] = [below.left + 10, 8, 42];
  const end = start + Math.max(pane.width, below.right - below.left) - 20;
  let [left, y] = [start, below.bottom + 50];
  const parts = figures.map((figure) => {
    const room = partOf(figure, atOrigin(figure), readings).box;
    const width = room.right - room.left;
    if (left + width > end) [left, y] = [start, y + rowHeight];
    const place = { x: left - room.left, y, inlets: [], outlets: [y] };
    left += width + gap;
    return { ...partOf(figure, place, readings), takes: () => true, given: true };
  });
  return [frameAround(parts, [], 'Control', 'control'), ...parts];
}

const fitOf = ({ left, right, top, bottom }: Box): number =>
  Math.min(pane.width / (right - left), pane.height / (bottom - top));

/** ELK's layouts differ much by chance, so a small page is laid out several times. */
const triesFor = ({ links }: Sketch): number => (links.length > 60 ? 1 : 4);

/** `onFirst` gets the first layout, which can be shown while the others are tried. */
export async function diagramOf(
  sketch: Sketch,
  signals: SignalTable,
  layOut: LayOut,
  onFirst?: (diagram: Diagram) => void,
): Promise<Diagram> {
  const readings = new Readings(signals, sketch.steps);
  async function draftOf(order: number[], seed: number): Promise<Draft> {
    const { parts, wires } = await new Placement(sketch, order, readings, seed).draw(layOut);
    const main = parts.length ? extentOf(parts, wires) : boxAround({ x: 0, y: 0 }, 0, 0);
    parts.push(...asideParts(sketch.aside, main, readings));
    const extent = grown(parts.length ? extentOf(parts, wires) : main, 6);
    return {
      order,
      parts,
      wires,
      extent,
      cost:
        ((allClear(parts, wires) ? 1 : 1.15) * tangleOf(wires)) / Math.min(0.9, fitOf(extent)) ** 2,
    };
  }

  function finished({ parts, wires, extent: bounds }: Draft): Diagram {
    const { instance } = sketch.trail.at(-1) ?? {};
    const title = `The ${sketch.page.control ? 'control logic' : 'data path'} of ${instance?.name}`;
    return { title, signals, bounds, parts, wires, junctions: junctionsOf(wires) };
  }

  const [chain, column] = [orderOf(sketch, 'chain'), orderOf(sketch, 'column')];
  let best = await draftOf(chain, 1);
  onFirst?.(finished(best));
  const consider = (draft: Draft): unknown => draft.cost < best.cost && (best = draft);
  if (String(column) !== String(chain)) consider(await draftOf(column, 1));
  for (let seed = 2; seed <= triesFor(sketch); seed++) consider(await draftOf(best.order, seed));
  return finished(best);
}

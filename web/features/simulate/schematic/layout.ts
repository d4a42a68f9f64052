// Has ELK place a sketch's figures and route its wires, and makes a diagram of the result.
import { greatest } from 'd3-array';
import type { ElkNode, ElkPort } from 'elkjs/lib/elk-api';
import type { SignalTable } from '../../../engine/signals';
import { at } from '../../../lib/arrays';
import { extentOf, frameAround } from '../../../ui/diagrams/frames';
import {
  type Box,
  boxAround,
  centreOf,
  grown,
  type Point,
  samePoint,
} from '../../../ui/diagrams/geometry';
import type { Diagram, Part, Pin, Wire } from '../../../ui/diagrams/model';
import { junctionsOf } from '../../../ui/diagrams/routing';
import { orderOf } from './order';
import { partOf, pitch, type Placing } from './parts';
import { Readings } from './readings';
import type { Figure, Sketch } from './sketch';

export type LayOut = (graph: ElkNode) => Promise<ElkNode>;

/** The drawing's room on a screen of 1366 × 768. */
export const pane = { width: 920, height: 365 };

const options = {
  algorithm: 'layered',
  'elk.direction': 'RIGHT',
  'elk.edgeRouting': 'ORTHOGONAL',
  'elk.padding': '[top=0,left=0,bottom=0,right=0]',
  'elk.aspectRatio': '2.5',
  'elk.layered.cycleBreaking.strategy': 'MODEL_ORDER',
  'elk.layered.nodePlacement.strategy': 'NETWORK_SIMPLEX',
  'elk.layered.thoroughness': '12',
  'elk.layered.compaction.postCompaction.strategy': 'EDGE_LENGTH',
  'elk.spacing.nodeNode': '6',
  'elk.spacing.edgeNode': '6',
  'elk.spacing.edgeEdge': '7',
  'elk.spacing.portPort': String(pitch),
  'elk.spacing.componentComponent': '14',
  'elk.layered.spacing.nodeNodeBetweenLayers': '14',
  'elk.layered.spacing.edgeNodeBetweenLayers': '9',
  'elk.layered.spacing.edgeEdgeBetweenLayers': '7',
};

const closeBy = { 'elk.layered.priority.straightness': '4', 'elk.layered.priority.shortness': '4' };

/** It belongs right before the figure that it feeds. */
const leadsIn = ({ kind }: Figure): boolean => ['mux', 'input', 'tag', 'constant'].includes(kind);

const evenly = (count: number): number[] =>
  Array.from({ length: count }, (_, pin) => (pin - (count - 1) / 2) * pitch);

const atOrigin = ({ inlets, outlets }: Figure): Placing => ({
  x: 0,
  y: 0,
  inlets: evenly(inlets.length),
  outlets: evenly(outlets.length),
});

/** As in textbooks, the wires to a small gate enter it from above, the left and below. */
const entersAround = ({ kind, inlets }: Figure): boolean => kind === 'gate' && inlets.length <= 3;

/** The room for a figure and its labels, which the wires then keep out of. */
function roomOf(figure: Figure, place: Placing, readings: Readings): Box {
  const { left, right, top, bottom } = extentOf([partOf(figure, place, readings)], []);
  return {
    left,
    right,
    top: Math.floor(Math.min(top, ...place.inlets.map((y) => y - 2))),
    bottom: Math.ceil(Math.max(bottom, ...place.inlets.map((y) => y + 2))),
  };
}

/** With `pins`, each pin has its place. Without, ELK chooses their order. */
function graphOf(
  sketch: Sketch,
  order: number[],
  readings: Readings,
  pins?: Placing[],
): { graph: ElkNode; rooms: Box[] } {
  const placeOf = (index: number): Placing => pins?.[index] ?? atOrigin(at(sketch.figures, index));
  const rooms = sketch.figures.map((figure, index) => roomOf(figure, placeOf(index), readings));
  const children = order.map((index): ElkNode => {
    const { left, right, top, bottom } = at(rooms, index);
    const { inlets, outlets } = placeOf(index);
    const port =
      (name: string, side: string, x: number) =>
      (y: number, pin: number): ElkPort => ({
        id: `${index}${name}${pin}`,
        ...{ x, y: y - top, width: 0, height: 0 },
        layoutOptions: { 'elk.port.side': side },
      });
    const isFixed = pins || at(sketch.figures, index).ordered;
    return {
      id: String(index),
      width: right - left,
      height: bottom - top,
      ports: [
        ...inlets.map(port('in', 'WEST', 0)),
        ...outlets.map(port('out', 'EAST', right - left)),
      ],
      layoutOptions: {
        'elk.portConstraints': isFixed ? 'FIXED_POS' : 'FIXED_SIDE',
        'elk.alignment': leadsIn(at(sketch.figures, index)) ? 'RIGHT' : 'LEFT',
      },
    };
  });
  const edges = sketch.links.map(({ from, outlet, to, inlet }, index) => ({
    id: `wire${index}`,
    sources: [`${from}out${outlet}`],
    targets: [`${to}in${inlet}`],
    layoutOptions: leadsIn(at(sketch.figures, from)) ? closeBy : undefined,
  }));
  return { graph: { id: 'page', layoutOptions: options, children, edges }, rooms };
}

const nodeIn = ({ children }: ElkNode, index: number): ElkNode =>
  children?.find(({ id }) => id === String(index)) as ElkNode;

/** Gives the pins their places, in the order that a first layout found to cross least. */
function pinsFrom(trial: ElkNode, { figures, links }: Sketch): Placing[] {
  return figures.map((figure, index) => {
    const node = nodeIn(trial, index);
    const ranked = (name: string, places: number[]): number[] => {
      const ys = (node.ports ?? []).filter(({ id }) => id.includes(name)).map(({ y = 0 }) => y);
      const order = [...ys.keys()].sort((a, b) => at(ys, a) - at(ys, b));
      return ys.map((_, pin) => at(places, order.indexOf(pin)));
    };
    const even = atOrigin(figure);
    let { inlets } = even;
    if (entersAround(figure) && inlets.length === 2) {
      // The wire from the nearest figure runs straight in.
      const distances = links
        .filter(({ to }) => to === index)
        .map(({ from, inlet }) => {
          const source = nodeIn(trial, from);
          const isMinor = ['tag', 'constant'].includes(at(figures, from).kind);
          return {
            inlet,
            nearness: isMinor || (source.x ?? 0) > (node.x ?? 0) ? -1 : (source.x ?? 0),
          };
        });
      const straight = greatest(distances, ({ nearness }) => nearness)?.inlet ?? 0;
      inlets = ranked('in', [0, 1])[straight] ? [-pitch - 2, 0] : [0, pitch + 2];
    } else if (entersAround(figure) && inlets.length === 3) inlets = [-pitch - 2, 0, pitch + 2];
    return { ...even, inlets: ranked('in', inlets), outlets: ranked('out', even.outlets) };
  });
}

const rounded = ({ x, y }: Point): Point => ({ x: Math.round(x), y: Math.round(y) });

/** Without the points that lie on a straight stretch. */
function straightened(points: Point[]): Point[] {
  const path: Point[] = [];
  for (const point of points) {
    const [before, last] = [path.at(-2), path.at(-1)];
    if (last && samePoint(last, point)) continue;
    if (before && (before.x === point.x || before.y === point.y)) path.pop();
    path.push(point);
  }
  return path;
}

async function drawn(
  sketch: Sketch,
  order: number[],
  readings: Readings,
  layOut: LayOut,
): Promise<Pick<Diagram, 'parts' | 'wires'>> {
  const { figures, links } = sketch;
  const pins = pinsFrom(await layOut(graphOf(sketch, order, readings).graph), sketch);
  const { graph, rooms } = graphOf(sketch, order, readings, pins);
  const result = await layOut(graph);
  const places = pins.map(({ inlets, outlets }, index): Placing => {
    const [{ x = 0, y = 0 }, { left, top }] = [nodeIn(result, index), at(rooms, index)];
    const centre = rounded({ x: x - left, y: y - top });
    const moved = (ys: number[]): number[] => ys.map((pin) => pin + centre.y);
    return { ...centre, inlets: moved(inlets), outlets: moved(outlets) };
  });
  const parts = figures.map((figure, index) => partOf(figure, at(places, index), readings));
  const wires = links.map((link, index): Wire => {
    const [source, target] = [at(parts, link.from), at(parts, link.to)];
    const from: Pin = {
      x: source.box.right,
      y: at(at(places, link.from).outlets, link.outlet),
      part: source,
    };
    const { x, y: middle, inlets } = at(places, link.to);
    const y = at(inlets, link.inlet);
    const turns = entersAround(at(figures, link.to)) && y !== middle;
    const end = turns
      ? { x, y: y < middle ? target.box.top : target.box.bottom }
      : { x: target.box.left, y };
    const to: Pin = {
      ...end,
      part: target,
      input: target.shape.kind === 'mux' ? link.inlet : undefined,
    };
    const bends =
      result.edges?.find(({ id }) => id === `wire${index}`)?.sections?.[0]?.bendPoints ?? [];
    const { role, signal, bits } = at(at(figures, link.from).outlets, link.outlet);
    const path = straightened([
      { x: from.x, y: from.y },
      ...bends.map(rounded),
      { x: end.x, y },
      end,
    ]);
    return { from, to, path, role, signal, bus: role !== 'control' && bits > 1 };
  });
  return { parts, wires };
}

/** The control signals, in rows below the drawing. */
function asideParts(figures: Figure[], below: Box, readings: Readings): Part[] {
  if (!figures.length) return [];
  const [start, gap, rowHeight] = [below.left + 10, 8, 42];
  const end = start + Math.max(pane.width, below.right - below.left) - 20;
  let [left, y] = [start, below.bottom + 50];
  const parts = figures.map((figure) => {
    const room = roomOf(figure, atOrigin(figure), readings);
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

export async function diagramOf(
  sketch: Sketch,
  signals: SignalTable,
  layOut: LayOut,
): Promise<Diagram> {
  const readings = new Readings(signals, sketch.steps);
  const orders = new Map(
    (['chain', 'column'] as const)
      .map((style) => orderOf(sketch, style))
      .map((order) => [String(order), order]),
  );
  const drafts = [];
  for (const order of orders.values()) {
    const { parts, wires } = await drawn(sketch, order, readings, layOut);
    const main = parts.length ? extentOf(parts, wires) : boxAround({ x: 0, y: 0 }, 0, 0);
    parts.push(...asideParts(sketch.aside, main, readings));
    drafts.push({ parts, wires, extent: grown(parts.length ? extentOf(parts, wires) : main, 6) });
  }
  // A chain reads better, so a column must fit clearly better.
  const { parts, wires, extent } =
    greatest(
      drafts.entries(),
      ([index, draft]) => Math.min(1, fitOf(draft.extent)) * (index ? 0.9 : 1),
    )?.[1] ?? at(drafts, 0);
  // A small drawing is not blown up to fill the pane.
  const least = 0.8;
  const bounds = boxAround(
    centreOf(extent),
    Math.max(least * pane.width, extent.right - extent.left),
    Math.max(least * pane.height, extent.bottom - extent.top),
  );
  const { instance } = sketch.trail.at(-1) ?? {};
  const title = `The ${sketch.page.control ? 'control logic' : 'data path'} of ${instance?.name}`;
  return { title, signals, bounds, parts, wires, junctions: junctionsOf(wires) };
}

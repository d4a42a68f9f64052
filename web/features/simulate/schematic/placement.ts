// Has ELK place a sketch's figures and route its wires.
import type { ElkNode, ElkPort } from 'elkjs/lib/elk-api';
import { at } from '../../../lib/arrays';
import { extentOf } from '../../../ui/diagrams/frames';
import { type Box, type Point } from '../../../ui/diagrams/geometry';
import type { Diagram, Pin, Wire } from '../../../ui/diagrams/model';
import { partOf, type Placing } from './parts';
import { allClear, partBends, removeSteps, straightened } from './paths';
import { atOrigin, entersAround, nodeIn, pinsFrom } from './pins';
import type { Readings } from './readings';
import type { Figure, Link, Sketch } from './sketch';

export type LayOut = (graph: ElkNode) => Promise<ElkNode>;
type Drawing = Pick<Diagram, 'parts' | 'wires'>;

const options = {
  algorithm: 'layered',
  'elk.direction': 'RIGHT',
  'elk.edgeRouting': 'ORTHOGONAL',
  'elk.padding': '[top=0,left=0,bottom=0,right=0]',
  'elk.aspectRatio': '2.5',
  'elk.layered.cycleBreaking.strategy': 'MODEL_ORDER',
  'elk.layered.nodePlacement.strategy': 'NETWORK_SIMPLEX',
  'elk.layered.thoroughness': '12',
  'elk.spacing.nodeNode': '6',
  'elk.spacing.edgeNode': '6',
  'elk.spacing.edgeEdge': '7',
  'elk.spacing.componentComponent': '14',
  'elk.layered.spacing.nodeNodeBetweenLayers': '14',
  'elk.layered.spacing.edgeNodeBetweenLayers': '10',
  'elk.layered.spacing.edgeEdgeBetweenLayers': '7',
};

const compact = { 'elk.layered.compaction.postCompaction.strategy': 'EDGE_LENGTH' };
const closeBy = { 'elk.layered.priority.straightness': '4', 'elk.layered.priority.shortness': '4' };

/** It belongs right before the figure that it feeds. */
const leadsIn = ({ kind }: Figure): boolean => ['mux', 'input', 'tag'].includes(kind);

const rounded = ({ x, y }: Point): Point => ({ x: Math.round(x), y: Math.round(y) });

function moved({ inlets, outlets }: Placing, to: Point): Placing {
  const down = (ys: number[]): number[] => ys.map((y) => y + to.y);
  return { ...to, inlets: down(inlets), outlets: down(outlets) };
}

export class Placement {
  constructor(
    private readonly sketch: Sketch,
    private readonly order: number[],
    private readonly readings: Readings,
    private readonly seed: number,
  ) {}

  /** A constant is docked at its pin, where ELK cannot part it from its figure. */
  private isDocked(figure: number): boolean {
    return at(this.sketch.figures, figure).kind === 'constant';
  }

  private turnsIn({ to, inlet }: Link, place: Placing): boolean {
    return entersAround(at(this.sketch.figures, to)) && place.inlets[inlet] !== place.y;
  }

  private dockOf(link: Link, place: Placing): Placing {
    const { figures } = this.sketch;
    const [constant, y] = [at(figures, link.from), at(place.inlets, link.inlet)];
    if (this.turnsIn(link, place))
      return moved(atOrigin(constant), { x: place.x, y: y + 3 * Math.sign(y - place.y) });
    const half = partOf(constant, atOrigin(constant), this.readings).box.right;
    const { box, texts } = partOf(at(figures, link.to), place, this.readings);
    const labels = texts.filter(
      (text) => Math.abs(text.box.bottom - y) < 8 || Math.abs(text.box.top - y) < 8,
    );
    const left = Math.min(box.left - 6, ...labels.map((text) => text.box.left));
    return moved(atOrigin(constant), { x: Math.floor(left) - 4 - half, y });
  }

  /** The room for a figure, its labels and its constants, which the wires then keep out of. */
  private roomOf(index: number, place: Placing): Box {
    const { figures, links } = this.sketch;
    const docked = links.filter(({ from, to }) => to === index && this.isDocked(from));
    const parts = [
      partOf(at(figures, index), place, this.readings),
      ...docked.map((link) =>
        partOf(at(figures, link.from), this.dockOf(link, place), this.readings),
      ),
    ];
    const { left, right, top, bottom } = extentOf(parts, []);
    return {
      left: Math.floor(left),
      right: Math.ceil(right),
      top: Math.floor(Math.min(top, ...place.inlets)),
      bottom: Math.ceil(Math.max(bottom, ...place.inlets)),
    };
  }

  /** Unless the pins are `fixed`, ELK chooses their order. */
  private graphOf(pins: Placing[], fixed: boolean, more = {}): ElkNode {
    const { figures, links } = this.sketch;
    const children = this.order
      .filter((index) => !this.isDocked(index))
      .map((index): ElkNode => {
        const [figure, place] = [at(figures, index), at(pins, index)];
        const { left, right, top, bottom } = this.roomOf(index, place);
        const port =
          (name: string, side: string, x: number) =>
          (y: number, pin: number): ElkPort => ({
            ...{ id: `${index}${name}${pin}`, x, y: y - top, width: 0, height: 0 },
            layoutOptions: { 'elk.port.side': side },
          });
        return {
          ...{ id: String(index), width: right - left, height: bottom - top },
          ports: [
            ...place.inlets.map(port('in', 'WEST', 0)),
            ...place.outlets.map(port('out', 'EAST', right - left)),
          ],
          layoutOptions: {
            'elk.portConstraints': fixed || figure.ordered ? 'FIXED_POS' : 'FIXED_SIDE',
            'elk.alignment': leadsIn(figure) ? 'RIGHT' : 'LEFT',
          },
        };
      });
    const edges = links.flatMap(({ from, outlet, to, inlet }, index) =>
      this.isDocked(from)
        ? []
        : {
            id: `wire${index}`,
            sources: [`${from}out${outlet}`],
            targets: [`${to}in${inlet}`],
            layoutOptions: leadsIn(at(figures, from)) ? closeBy : {},
          },
    );
    return {
      id: 'page',
      layoutOptions: { ...options, 'elk.randomSeed': String(this.seed), ...more },
      children,
      edges,
    };
  }

  private drawingOf(result: ElkNode, pins: Placing[]): Drawing {
    const { figures, links } = this.sketch;
    const places = pins.map((place, index) => {
      const [{ x = 0, y = 0 } = {}, { left, top }] = [
        nodeIn(result, index),
        this.roomOf(index, place),
      ];
      return moved(place, rounded({ x: x - left, y: y - top }));
    });
    for (const link of links) {
      if (this.isDocked(link.from)) places[link.from] = this.dockOf(link, at(places, link.to));
    }
    const parts = figures.map((figure, index) => partOf(figure, at(places, index), this.readings));
    const wires = links.map((link, index): Wire => {
      const [source, target, place] = [
        at(parts, link.from),
        at(parts, link.to),
        at(places, link.to),
      ];
      const isUpright = this.isDocked(link.from) && this.turnsIn(link, place);
      const start = isUpright
        ? { x: place.x, y: source.box[source.box.top < place.y ? 'bottom' : 'top'] }
        : { x: source.box.right, y: at(at(places, link.from).outlets, link.outlet) };
      const y = isUpright ? start.y : at(place.inlets, link.inlet);
      const end = this.turnsIn(link, place)
        ? { x: place.x, y: target.box[y < place.y ? 'top' : 'bottom'] }
        : { x: target.box.left, y };
      const to: Pin = {
        ...end,
        part: target,
        input: target.shape.kind === 'mux' ? link.inlet : undefined,
      };
      const bends =
        result.edges?.find(({ id }) => id === `wire${index}`)?.sections?.[0]?.bendPoints ?? [];
      const { role, signal, bits } = at(at(figures, link.from).outlets, link.outlet);
      const path = straightened([start, ...bends.map(rounded), { x: end.x, y }, end]);
      return {
        from: { ...start, part: source },
        to,
        path,
        role,
        signal,
        bus: role !== 'control' && bits > 1,
      };
    });
    removeSteps(parts, wires);
    partBends(parts, wires);
    return { parts, wires };
  }

  async draw(layOut: LayOut): Promise<Drawing> {
    const trial = await layOut(this.graphOf(this.sketch.figures.map(atOrigin), false));
    const pins = pinsFrom(trial, this.sketch);
    // ELK's compaction saves a third of the width, but may give up, or push one wire onto another.
    const tight = await layOut(this.graphOf(pins, true, compact)).then(
      (result) => this.drawingOf(result, pins),
      () => undefined,
    );
    if (tight && allClear(tight.parts, tight.wires)) return tight;
    return this.drawingOf(await layOut(this.graphOf(pins, true)), pins);
  }
}

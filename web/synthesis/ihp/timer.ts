// Static timing from the cell table alone, so that it needs no tool and runs in a browser.
import { mean, sum } from 'd3-array';
import { type Arc, cellTable, type Edge, edges, type Grid, interpolate } from './cellTable';
import { wireFf, type WireModel } from './cellTable';
import type { Circuit, Gate, Net } from './circuit';

/** The slowest path from one clock edge to another, with clock-to-output and set-up times. */
export interface TimedPath {
  /** As nextpnr names them: "posedge key_clk", "negedge clk". */
  from: string;
  to: string;
  ns: number;
}

export interface TracedPath extends TimedPath {
  /** From the flip-flop that launches it, each with the time at its output. */
  gates: { gate: Gate; ns: number }[];
  capture: Gate;
}

/** When an edge leaves a gate, and the edge that caused it. */
interface Moment {
  ps: number;
  gate: Gate;
  cause?: Moment;
}

/** What is known of one edge on a net: its slowest slew, and its latest time by launching edge. */
interface Arrival {
  slewPs: number;
  latest: Map<string, Moment>;
}

type Arrivals = Record<Edge, Arrival>;

const { slewsPs, setupPs } = cellTable;

/** The clock tree is ideal: no delay, and the sharpest edge that the library has figures for. */
export const clockSlewPs = slewsPs[0] ?? 0;

const causes: Record<Arc['sense'], Record<Edge, Edge[]>> = {
  positive_unate: { rise: ['rise'], fall: ['fall'] },
  negative_unate: { rise: ['fall'], fall: ['rise'] },
  non_unate: { rise: edges, fall: edges },
};

/** Each gate comes after the gates that drive it. Flip-flops come first. */
export function inOrder(gates: Gate[]): Gate[] {
  const driven = (gate: Gate): number =>
    gate.isFlipFlop ? 0 : Object.values(gate.inputs).filter(({ driver }) => driver).length;
  const waiting = new Map(gates.map((gate) => [gate, driven(gate)]));
  const order = gates.filter((gate) => !waiting.get(gate));
  for (const { output } of order) {
    for (const { gate } of output.loads) {
      waiting.set(gate, (waiting.get(gate) ?? 0) - 1);
      if (waiting.get(gate) === 0) order.push(gate);
    }
  }
  if (order.length < gates.length) throw new Error('The logic has a loop without a flip-flop.');
  return order;
}

/** Follows a flip-flop's clock back through buffers and inverters, to one of the named ports. */
function clockEdgeOf(flipFlop: Gate, clockNames: ClockNames): string {
  let [net, falling] = [flipFlop.inputs.CLK, false];
  while (net?.driver && !net.driver.isFlipFlop && Object.keys(net.driver.cell.arcs).length === 1) {
    falling = falling !== (net.driver.cell.arcs.A?.sense === 'negative_unate');
    net = net.driver.inputs.A;
  }
  if (!clockNames.has(net)) throw new Error('A flip-flop has a clock that is not a clock port.');
  return `${falling ? 'negedge' : 'posedge'} ${clockNames.get(net)}`;
}

const loadFf = ({ loads }: Net, wires: WireModel): number =>
  wireFf(wires, loads.length) + sum(loads, ({ gate, pin }) => gate.cell.inputsFf[pin]);

function keepLatest(moments: Map<string, Moment>, name: string, moment: Moment): void {
  if (moment.ps > (moments.get(name)?.ps ?? -Infinity)) moments.set(name, moment);
}

function figureAt({ cell }: Gate, grid: Grid, load: number, slewPs: number): number {
  const atLoad = grid.map((row) => interpolate(cell.loadsFf, row, load));
  return interpolate(slewsPs, atLoad, slewPs);
}

function through(gate: Gate, load: number, at: (pin: string) => Arrivals | undefined): Arrivals {
  const lookUp = (grid: Grid, slewPs: number): number => figureAt(gate, grid, load, slewPs);
  const arrivalOf = (edge: Edge): Arrival => {
    const output: Arrival = { slewPs: 0, latest: new Map() };
    for (const [pin, { sense, delay, slew }] of Object.entries(gate.cell.arcs)) {
      for (const input of causes[sense][edge].flatMap((cause) => at(pin)?.[cause] ?? [])) {
        output.slewPs = Math.max(output.slewPs, lookUp(slew[edge], input.slewPs));
        const delayPs = lookUp(delay[edge], input.slewPs);
        for (const [launch, cause] of input.latest) {
          keepLatest(output.latest, launch, { ps: cause.ps + delayPs, gate, cause });
        }
      }
    }
    return output;
  };
  return { rise: arrivalOf('rise'), fall: arrivalOf('fall') };
}

type ClockNames = Map<Net | undefined, string>;

const clockNamesOf = (circuit: Circuit, clocks: string[]): ClockNames =>
  new Map(clocks.map((name) => [circuit.port(name)[0], name]));

function arrivalsIn(
  circuit: Circuit,
  clockNames: ClockNames,
  wires: WireModel,
): Map<Net | undefined, Arrivals> {
  const arrivals = new Map<Net | undefined, Arrivals>();
  const launched = (gate: Gate): Arrivals => {
    const clock = {
      slewPs: clockSlewPs,
      latest: new Map([[clockEdgeOf(gate, clockNames), { ps: 0, gate }]]),
    };
    return { rise: clock, fall: clock };
  };
  for (const gate of inOrder(circuit.gates)) {
    const at = (pin: string): Arrivals | undefined =>
      gate.isFlipFlop ? launched(gate) : arrivals.get(gate.inputs[pin]);
    arrivals.set(gate.output, through(gate, loadFf(gate.output, wires), at));
  }
  return arrivals;
}

/** One gate's timing for a simulation, which knows no paths. */
export interface GateTiming {
  /** By the edge at the output: the mean over the inputs, under the gate's own load. */
  delayPs: Record<Edge, number>;
  inputSlewPs: number;
  /** Only for a flip-flop. */
  onFallingEdge?: boolean;
}

export function gateTimings(circuit: Circuit, clocks: string[], wires: WireModel): GateTiming[] {
  const clockNames = clockNamesOf(circuit, clocks);
  const arrivals = arrivalsIn(circuit, clockNames, wires);
  return circuit.gates.map((gate) => {
    const load = loadFf(gate.output, wires);
    const arcs = Object.entries(gate.cell.arcs);
    const slewAt = (pin: string, edge: Edge): number =>
      (!gate.isFlipFlop && arrivals.get(gate.inputs[pin])?.[edge].slewPs) || clockSlewPs;
    const delayOf = (edge: Edge): number =>
      mean(arcs, ([pin, { sense, delay }]) =>
        mean(causes[sense][edge], (cause) => figureAt(gate, delay[edge], load, slewAt(pin, cause))),
      ) ?? 0;
    return {
      delayPs: { rise: delayOf('rise'), fall: delayOf('fall') },
      inputSlewPs: mean(arcs, ([pin]) => mean(edges, (edge) => slewAt(pin, edge))) ?? 0,
      ...(gate.isFlipFlop && {
        onFallingEdge: clockEdgeOf(gate, clockNames).startsWith('negedge'),
      }),
    };
  });
}

/** One path for each pair of edges of these clock ports that the logic joins. */
export function slowestPaths(circuit: Circuit, clocks: string[], wires: WireModel): TracedPath[] {
  const clockNames = clockNamesOf(circuit, clocks);
  const arrivals = arrivalsIn(circuit, clockNames, wires);
  const slowest = new Map<string, Moment>();
  for (const gate of circuit.gates.filter(({ isFlipFlop }) => isFlipFlop)) {
    const to = clockEdgeOf(gate, clockNames);
    for (const edge of edges) {
      const { slewPs = 0, latest = [] } = arrivals.get(gate.inputs.D)?.[edge] ?? {};
      const setup = interpolate(slewsPs, setupPs[edge], slewPs);
      for (const [from, cause] of latest) {
        keepLatest(slowest, `${from},${to}`, { ps: cause.ps + setup, gate, cause });
      }
    }
  }
  return [...slowest].map(([ends, last]) => {
    const [from = '', to = ''] = ends.split(',');
    const gates = [];
    // The first moment of all is the clock's edge.
    for (let moment = last.cause; moment?.cause; moment = moment.cause) {
      gates.push({ gate: moment.gate, ns: moment.ps / 1000 });
    }
    return { from, to, ns: last.ps / 1000, gates: gates.reverse(), capture: last.gate };
  });
}

// A mapped core as the simulator takes it: each gate with its function, delays and energy.
import { mean, sum } from 'd3-array';
import { at } from '../../web/lib/arrays';
import type { Net as Bit, YosysModule } from '../../web/netlist/yosys';
import { flipFlop, libraryCell, wireFf, type WireModel } from '../../web/synthesis/ihp/cellTable';
import { gatesOf } from '../../web/synthesis/ihp/circuit';
import { cellEnergy, edgeFj, internalFj } from '../../web/synthesis/ihp/energyTable';
import { gateTimings } from '../../web/synthesis/ihp/timer';
import { truthTable } from './formula';

/** A net has the number of the node that drives it. The first two are the constants 0 and 1. */
export interface Node {
  /**
   * An `input` is the register on an input port, and an `output` that on an output. `clock` is the
   * clock tree. Only a `gate` or a `flipFlop` belongs to the core.
   */
  kind: 'constant' | 'input' | 'output' | 'clock' | 'gate' | 'flipFlop';
  cell: string;
  /** Nets, in the order of `pinsOfCell`. */
  inputs: number[];
  /** Whole picoseconds until the output falls, and until it rises. */
  delaysPs: [fall: number, rise: number];
  /** What one change of its output costs, in fJ: in its load, and inside cells. */
  loadFj: number;
  internalFj: number;
  onFallingEdge?: boolean;
}

export interface Network {
  nodes: Node[];
  /** The nets of the core's ports, lowest bit first. A bit that the core ignores is net 0. */
  ports: Record<string, number[]>;
}

export const pinsOfCell = (cell: string): string[] =>
  cell === flipFlop ? ['D'] : Object.keys(libraryCell(cell).inputsFf);

const truthTables = new Map<string, Uint8Array>();

export function truthOf(cell: string): Uint8Array {
  const table = truthTables.get(cell) ?? truthTable(libraryCell(cell).formula, pinsOfCell(cell));
  truthTables.set(cell, table);
  return table;
}

/** What a change at a pin costs inside its cell, in the share of cases that the output ignores it. */
function quietFj(cell: string, pin: string): number {
  const energy = cellEnergy(cell).quietFj[pin] ?? 0;
  if (!energy || cell === flipFlop) return energy;
  const [truth, bit] = [truthOf(cell), 1 << pinsOfCell(cell).indexOf(pin)];
  return energy * (mean(truth, (value, row) => Number(value === truth[row ^ bit])) ?? 0);
}

const clocks = ['clk', 'key_clk'];

const constant = (): Node => ({
  ...{ kind: 'constant', cell: '', inputs: [] },
  ...{ delaysPs: [1, 1], loadFj: 0, internalFj: 0 },
});

/** `netlist` is flat, and has a register on every port of the core. */
export function networkOf(netlist: YosysModule, wires: WireModel): Network {
  const circuit = gatesOf(netlist);
  const timings = gateTimings(circuit, clocks, wires);
  const cells = Object.values(netlist.cells);
  const cellOf = new Map(circuit.gates.map((gate, index) => [gate, at(cells, index).type]));
  const nets = new Map<Bit | undefined, number>(
    circuit.gates.map(({ output }, index) => [output.id, index + 2]),
  );
  const netOf = (bit?: Bit): number => nets.get(bit) ?? Number(bit === '1');
  const portBits = (wanted: string): Set<Bit | undefined> =>
    new Set(Object.values(netlist.ports).flatMap((p) => (p.direction === wanted ? p.bits : [])));
  const [inputBits, outputBits] = [portBits('input'), portBits('output')];
  const clockTree = new Set(clocks.flatMap(circuit.port));
  for (const { loads } of clockTree) {
    for (const { gate } of loads) if (!gate.isFlipFlop) clockTree.add(gate.output);
  }

  const coreNets = new Map<Bit | undefined, number>();
  const nodes = circuit.gates.map((gate, index): Node => {
    const { type: cell, connections } = at(cells, index);
    const { delayPs, inputSlewPs, onFallingEdge } = at(timings, index);
    const { output, isFlipFlop } = gate;
    const [taken] = connections.D ?? [];
    let kind: Node['kind'] = clockTree.has(output) ? 'clock' : 'gate';
    if (isFlipFlop) {
      if (connections.RESET_B?.[0] !== '1') throw new Error('A flip-flop has its own reset.');
      kind = inputBits.has(taken) ? 'input' : outputBits.has(output.id) ? 'output' : 'flipFlop';
      if (kind === 'input') coreNets.set(taken, index + 2);
      if (kind === 'output') coreNets.set(output.id, netOf(taken));
    }
    const loads = output.loads.map(({ gate, pin }) => ({ cell: cellOf.get(gate) ?? '', pin }));
    const loadFf =
      wireFf(wires, loads.length) + sum(loads, (load) => cellEnergy(load.cell).inputsFf[load.pin]);
    const ownFj = kind === 'input' ? 0 : internalFj(cellEnergy(cell), inputSlewPs, loadFf);
    const whole = (ps: number): number => Math.max(1, Math.round(ps));
    return {
      ...{ kind, cell, onFallingEdge },
      inputs: pinsOfCell(cell).map((pin) => netOf(connections[pin]?.[0])),
      delaysPs: [whole(delayPs.fall), whole(delayPs.rise)],
      loadFj: edgeFj(loadFf),
      internalFj: ownFj + sum(loads, (load) => quietFj(load.cell, load.pin)),
    };
  });
  const ports = Object.entries(netlist.ports).map(([name, { bits }]) => [
    name,
    bits.map((bit) => coreNets.get(bit) ?? Number(bit === '1')),
  ]);
  return { nodes: [constant(), constant(), ...nodes], ports: Object.fromEntries(ports) };
}

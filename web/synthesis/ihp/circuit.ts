// A netlist of the table's cells as a graph.
import type { YosysModule } from '../../netlist/yosys';
import { flipFlop, type LibraryCell, libraryCell } from './cellTable';

export interface Gate {
  cell: LibraryCell;
  isFlipFlop: boolean;
  /** By pin. Those that are tied to a constant are left out. */
  inputs: Record<string, Net>;
  output: Net;
}

export interface Net {
  /** Its number in Yosys's netlist. */
  id: number;
  driver?: Gate;
  loads: { gate: Gate; pin: string }[];
}

export interface Circuit {
  gates: Gate[];
  port: (name: string) => Net[];
}

export function gatesOf({ ports, cells }: YosysModule): Circuit {
  const nets: Net[] = [];
  const netsOf = (bits: (number | string)[] = []): Net[] =>
    bits
      .filter((bit) => typeof bit === 'number')
      .map((bit) => (nets[bit] ??= { id: bit, loads: [] }));

  const gates = Object.values(cells).map(({ type, connections }) => {
    const cell = libraryCell(type);
    const [output = { id: -1, loads: [] }] = netsOf(connections[cell.output]);
    const gate: Gate = { cell, isFlipFlop: type === flipFlop, inputs: {}, output };
    output.driver = gate;
    for (const pin of Object.keys(cell.inputsFf)) {
      for (const net of netsOf(connections[pin])) {
        gate.inputs[pin] = net;
        net.loads.push({ gate, pin });
      }
    }
    return gate;
  });
  return { gates, port: (name) => netsOf(ports[name]?.bits) };
}

// A flat Yosys netlist as flip-flops and one graph of the logic between them.
import { at } from '../lib/arrays';
import { cellRules, type CellView, outputPins } from './cells';
import type { Flaw } from './flaw';
import { type Bits, copyGates, Graph, type Literal, low, nodeOf, not } from './graph';
import type { Wire } from './wire';
import type { Net, YosysCell, YosysModule } from './yosys';

export type Edge = 'falling' | 'rising';

export interface FlipFlop {
  value: Literal;
  next: Literal;
  edge: Edge;
  /** What the source says that it holds at power-up. */
  initial?: Literal;
  /** One for each wire that carries it. */
  names: { wire: string; bit: number; width: number }[];
}

export type PortValues = Record<string, Bits>;

export interface Circuit {
  logic: Graph;
  /** Each ROM that Yosys has left as a memory counts as an input, with its words end to end. */
  inputs: PortValues;
  outputs: PortValues;
  roms: string[];
  flipFlops: FlipFlop[];
  /** The variables that stand for x, and for nets that nothing drives. */
  unknowns: Bits;
  /** The clock edges that matter, in the order in which a cycle meets them. */
  edges: Edge[];
  /** The input that clocks it, if it has flip-flops. */
  clock?: string;
  /** Every signal that has a name in the source. */
  wires: Wire[];
  /** Those with which it still runs. */
  flaws: Flaw[];
}

const isFlipFlop = ({ type }: YosysCell): boolean => ['$dff', 'DFF', 'ENABLE_DFF'].includes(type);

const isSet = ({ parameters }: YosysCell, name: string): boolean =>
  parameters[name]?.includes('1') ?? false;

const netsOf = (cell: YosysCell, ...pins: string[]): Net[] =>
  pins.flatMap((pin) => cell.connections[pin] ?? []);

export function circuitOf({ ports, cells, netnames, memories = {} }: YosysModule): Circuit {
  const logic = new Graph();
  const literals = new Map<Net, Literal>(Object.entries({ 0: low, 1: not(low) }));
  const drivers = new Map<Net, YosysCell>();
  const entered = new Set<YosysCell>();
  const unknowns: Bits = [];

  function unknown(): Literal {
    return at(unknowns, unknowns.push(logic.variable()) - 1);
  }

  function variableFor(net: Net): Literal {
    literals.set(net, logic.variable());
    return read(net);
  }

  function viewOf(cell: YosysCell): CellView {
    return {
      graph: logic,
      input: (pin) => netsOf(cell, pin).map(read),
      width: netsOf(cell, ...outputPins(cell.type)).length,
      signed: (pin) => isSet(cell, `${pin}_SIGNED`),
      unknown,
      memory: () => inputs[cell.parameters.MEMID?.slice(1) ?? ''] ?? [],
      adderAt(pin) {
        const nets = netsOf(cell, pin);
        const driver = drivers.get(at(nets, 0));
        const whole = driver?.type === '$add' && String(netsOf(driver, 'Y')) === String(nets);
        return whole ? viewOf(driver) : undefined;
      },
    };
  }

  function lower(cell: YosysCell): void {
    const rule = cellRules[cell.type];
    if (!rule) throw new Error(`A proof cannot take the cell ${cell.type}.`);
    if (entered.has(cell)) throw new Error('The logic has a loop without a flip-flop.');
    entered.add(cell);
    const nets = netsOf(cell, ...outputPins(cell.type));
    const bits = rule(viewOf(cell));
    nets.forEach((net, index) => literals.set(net, bits[index] ?? low));
  }

  function read(net: Net): Literal {
    const driver = literals.has(net) ? undefined : drivers.get(net);
    if (driver) lower(driver);
    return literals.get(net) ?? unknown();
  }

  const portValues = (direction: string, value: (net: Net) => Literal): PortValues =>
    Object.fromEntries(
      Object.entries(ports)
        .filter(([, port]) => port.direction === direction)
        .map(([name, { bits }]) => [name, bits.map(value)]),
    );

  const inputs = portValues('input', variableFor);
  for (const [name, { width, size }] of Object.entries(memories)) {
    inputs[name] = logic.variables(width * size);
  }
  for (const cell of Object.values(cells)) {
    if (isFlipFlop(cell)) {
      netsOf(cell, 'Q').forEach(variableFor);
    } else {
      // The outputs of a cell without a rule lead to it too, and so to an error.
      for (const net of netsOf(cell, ...outputPins(cell.type), 'Q')) drivers.set(net, cell);
    }
  }

  function flipFlopsOf(cell: YosysCell): FlipFlop[] {
    const clock = read(at(netsOf(cell, 'CLK', 'C'), 0));
    if (nodeOf(clock) !== nodeOf(inputs.clk_i?.[0] ?? low)) {
      throw new Error('A flip-flop has another clock than clk_i.');
    }
    const onFall = cell.type === '$dff' && !isSet(cell, 'CLK_POLARITY');
    const edge = onFall === Boolean(clock & 1) ? 'rising' : 'falling';
    const enable = read(netsOf(cell, 'E')[0] ?? '1');
    const data = netsOf(cell, 'D').map(read);
    return netsOf(cell, 'Q').map((net, bit) => ({
      value: read(net),
      next: logic.mux(enable, at(data, bit), read(net)),
      edge,
      names: [],
    }));
  }

  const flipFlops = Object.values(cells).filter(isFlipFlop).flatMap(flipFlopsOf);
  const falls = flipFlops.some(({ edge }) => edge === 'falling');
  const outputs = portValues('output', read);
  const byValue = new Map(flipFlops.map((flipFlop) => [flipFlop.value, flipFlop]));
  for (const [wire, { hide_name, bits }] of Object.entries(netnames)) {
    if (hide_name) continue;
    bits.forEach((net, bit) =>
      byValue.get(literals.get(net) ?? low)?.names.push({ wire, bit, width: bits.length }),
    );
  }
  return {
    ...{ logic, inputs, outputs, flipFlops, unknowns },
    roms: Object.keys(memories),
    clock: 'clk_i',
    wires: [],
    flaws: [],
    edges: falls ? ['falling', 'rising'] : ['rising'],
  };
}

/** What the logic reads just before an edge. A port that is left out carries zeros. */
export interface Moment {
  edge: Edge;
  inputs: PortValues;
  state: Bits;
  unknown: () => Literal;
}

/** Builds the circuit's logic for one moment in `graph`. Read the result with `copyOf`. */
export function settle(
  circuit: Circuit,
  graph: Graph,
  { edge, inputs, state, unknown }: Moment,
  copies = new Int32Array(circuit.logic.size),
): Int32Array {
  for (const [name, bits] of Object.entries(circuit.inputs)) {
    const given = name === circuit.clock ? [Number(edge === 'falling')] : inputs[name];
    bits.forEach((bit, index) => (copies[nodeOf(bit)] = given?.[index] ?? low));
  }
  circuit.flipFlops.forEach(({ value }, index) => (copies[nodeOf(value)] = state[index] ?? low));
  for (const bit of circuit.unknowns) copies[nodeOf(bit)] = unknown();
  copyGates(circuit.logic, graph, copies);
  return copies;
}

/** The literal of the circuit's logic that a flip-flop holds after an edge. */
export const afterEdge = (flipFlop: FlipFlop, edge: Edge): Literal =>
  flipFlop.edge === edge ? flipFlop.next : flipFlop.value;

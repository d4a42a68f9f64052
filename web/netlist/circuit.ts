// Flip-flops, and one graph of the logic between them. `circuitOf` in lower.ts makes one.
import type { Flaw } from './flaw';
import { type Bits, copyGates, type Graph, type Literal, low, nodeOf } from './graph';
import type { Wire } from './wire';

export type Edge = 'falling' | 'rising';

export interface FlipFlop {
  value: Literal;
  next: Literal;
  edge: Edge;
  /** What the source says that it holds at power-up. */
  initial?: Literal;
  /** One for each wire that carries it. That of its register comes first. */
  names: { wire: string; bit: number; width: number }[];
}

export type PortValues = Record<string, Bits>;

export interface Circuit {
  logic: Graph;
  /** A ROM whose contents the source does not give counts as an input, with its words end to end. */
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

/** Flags the nodes that an output or a flip-flop reads. */
export const nodesInUse = ({ logic, outputs, flipFlops }: Circuit): Uint8Array =>
  logic.cone([...Object.values(outputs).flat(), ...flipFlops.map(({ next }) => next)]);

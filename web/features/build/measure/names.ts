// Finds the source's signals in a mapped netlist. ABC keeps no name of the logic that it maps, so we
// give both circuits the same random registers and inputs, and see which nets agree with which signals.
import { group } from 'd3-array';
import { at, range } from '../../../lib/arrays';
import { scrambled } from '../../../lib/bits';
import { Graph, high, type Literal, low, nodeOf, not, variableNode } from '../../../netlist/graph';
import type { Net, YosysModule } from '../../../netlist/yosys';
import { laneValue } from '../../../synthesis/proof/sweep';
import type { Rtl } from '../stages';
import { buildFormula } from './formula';
import { literalOf, type SignalBit, signalBitsOf, titleOf } from './signalBits';

export interface Mapped {
  netlist: YosysModule;
  /** The formula of each output of a cell. A flip-flop has none. */
  formulasOf: (type: string) => Record<string, string>;
  /** What the source calls a wire of the netlist. */
  sourceName?: (wire: string) => string | undefined;
}

/** Ends the name of a flip-flop that holds the inverse of the register bit that it is named after. */
export const inverseMark = '$inverse';

/** Each pass has 32 random cases. */
const passes = 32;

/** For each net that has kept a name, the literal of the source's logic that it carries. */
function keptNames(rtl: Rtl, { netlist, sourceName = (name) => name }: Mapped): Map<Net, Literal> {
  const byName = new Map<string | undefined, Literal[]>(
    rtl.circuit.wires.map(({ name, bits }) => [name, bits]),
  );
  const kept = new Map<Net, Literal>();
  for (const [name, { bits }] of Object.entries(netlist.netnames)) {
    const literals = byName.get(sourceName(name));
    if (literals?.length === bits.length)
      bits.forEach((net, bit) => kept.set(net, at(literals, bit)));
  }
  const inverses = new Map(
    Object.entries(netlist.cells)
      .filter(([name]) => name.endsWith(inverseMark))
      .map(([name, { connections }]) => [
        sourceName(name.slice(0, -inverseMark.length)),
        connections.Q?.[0],
      ]),
  );
  for (const signal of inverses.size ? signalBitsOf(rtl.circuit) : []) {
    const net = inverses.get(titleOf(rtl, signal));
    if (net !== undefined) kept.set(net, not(literalOf(signal)));
  }
  return kept;
}

/** The netlist's logic in `graph`, on what `start` gives for its inputs and flip-flops. */
function build(
  graph: Graph,
  { netlist, formulasOf }: Mapped,
  start: (net: Net) => Literal,
): Map<Net, Literal> {
  const drivers = new Map<Net, { formula: string; pins: Record<string, Net[]>; reads: Net[] }>();
  const nets: Net[] = [];
  for (const { type, connections: pins } of Object.values(netlist.cells)) {
    const formulas = formulasOf(type);
    const reads = Object.entries(pins).flatMap(([pin, bits]) => (pin in formulas ? [] : bits));
    nets.push(...Object.values(pins).flat());
    for (const [pin, formula] of Object.entries(formulas)) {
      for (const net of pins[pin] ?? []) drivers.set(net, { formula, pins, reads });
    }
  }
  const literals = new Map<Net | undefined, Literal>([
    ['0', low],
    ['1', high],
  ]);
  // An unrolled cipher is too deep for recursion.
  const opened = new Set<Net>();
  for (let net = nets.at(-1); net !== undefined; net = nets.at(-1)) {
    const driver = literals.has(net) ? undefined : drivers.get(net);
    if (driver && !opened.has(net)) {
      opened.add(net);
      nets.push(...driver.reads);
      continue;
    }
    nets.pop();
    if (driver) {
      literals.set(
        net,
        buildFormula(graph, driver.formula, (pin) => literals.get(driver.pins[pin]?.[0]) ?? low),
      );
    } else if (!literals.has(net)) literals.set(net, start(net));
  }
  return literals as Map<Net, Literal>;
}

/** A hash of each node's values in all cases, which its inverse would share. It is 0 for a constant. */
class Prints {
  readonly values: Int32Array;
  private readonly phases: Int32Array;
  private readonly halves: [Int32Array, Int32Array];

  constructor(private readonly graph: Graph) {
    const words = (): Int32Array => new Int32Array(graph.size);
    [this.values, this.phases, this.halves] = [words(), words(), [words(), words()]];
  }

  add(pass: number, variable: (node: number) => number): void {
    const {
      graph,
      values,
      phases,
      halves: [first, second],
    } = this;
    for (let node = 1; node < graph.size; node++) {
      const value =
        graph.kind(node) === variableNode ? variable(node) : laneValue(graph, node, values);
      values[node] = value;
      if (!pass) phases[node] = -(value & 1);
      const normal = value ^ (phases[node] as number);
      first[node] = scrambled((first[node] as number) ^ normal);
      second[node] = scrambled((second[node] as number) + normal);
    }
  }

  of(literal: Literal): number {
    const [first, second] = this.halves;
    return at(first, nodeOf(literal)) * 2 ** 20 + (at(second, nodeOf(literal)) >>> 12);
  }
}

/** Gives the signals that a net carries, or carries the inverse of. */
export function signalsOnNets(rtl: Rtl, mapped: Mapped): (net: Net) => SignalBit[] {
  const { circuit } = rtl;
  const kept = keptNames(rtl, mapped);
  const graph = new Graph();
  const sources = new Map<number, Literal | undefined>();
  const literals = build(graph, mapped, (net) => {
    const variable = graph.variable();
    sources.set(nodeOf(variable), kept.get(net));
    return variable;
  });

  const [inSource, inNetlist] = [new Prints(circuit.logic), new Prints(graph)];
  for (const pass of range(passes)) {
    inSource.add(pass, (node) => scrambled(node * passes + pass));
    inNetlist.add(pass, (node) => {
      const source = sources.get(node);
      // A state machine that Yosys has recoded has flip-flops that the source has not.
      if (source === undefined) return scrambled(-node * passes - pass);
      return at(inSource.values, nodeOf(source)) ^ -(source & 1);
    });
  }

  const signals = group(signalBitsOf(circuit), (signal) => inSource.of(literalOf(signal)));
  signals.delete(0);
  return (net) => signals.get(inNetlist.of(literals.get(net) ?? low)) ?? [];
}

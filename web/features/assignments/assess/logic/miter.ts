// A student's module and its reference in one graph, on the same inputs.
import { type Circuit, type PortValues, settle } from '../../../../netlist/circuit';
import { type Bits, copyOf, type Literal, low, not } from '../../../../netlist/graph';
import { at } from '../../../../lib/arrays';
import type { SweepingGraph } from '../../../../synthesis/proof/sweep';
import { mapPorts, type Reference } from './reference';

/** Bits that the task does not give, and on which no output may therefore depend. */
export interface Hidden {
  kind: 'stored' | 'unknown' | 'input';
  /** The signal that has them. */
  name?: string;
  bits: Bits;
}

export interface LogicMiter {
  graph: SweepingGraph;
  inputs: PortValues;
  hidden: Hidden[];
  outputs: PortValues;
  due: PortValues;
  /** For each bit of each output, when it is wrong. */
  wrong: PortValues;
  /** When any is. */
  alarm: Literal;
}

/** The module must have the reference's ports. */
export function miterOf(graph: SweepingGraph, circuit: Circuit, reference: Reference): LogicMiter {
  const given = reference.inputs.filter(({ name }) => Object.hasOwn(circuit.inputs, name));
  const inputs = Object.fromEntries(given.map(({ name, bits }) => [name, graph.variables(bits)]));
  const { due, free } = reference.gates(graph, inputs);
  graph.closeReference();

  const further = Object.entries(circuit.inputs)
    .filter(([name]) => !Object.hasOwn(inputs, name))
    .map(([name, { length }]) => [name, graph.variables(length)] as const);
  // An initial value is not taken on trust: it holds only until the first change.
  const state = graph.variables(circuit.flipFlops.length);
  const unknowns: Bits = [];
  const copies = settle({ ...circuit, clock: undefined }, graph, {
    ...{ edge: 'rising', state, inputs: { ...inputs, ...Object.fromEntries(further) } },
    unknown: () => at(unknowns, unknowns.push(graph.variable()) - 1),
  });
  const hidden: Hidden[] = [
    ...circuit.flipFlops.map(({ names }, index): Hidden => ({
      kind: 'stored',
      name: names[0]?.wire,
      bits: [at(state, index)],
    })),
    ...further.map(([name, bits]): Hidden => ({
      kind: circuit.roms.includes(name) ? 'unknown' : 'input',
      name,
      bits,
    })),
    { kind: 'unknown', bits: unknowns },
  ];

  const outputs = mapPorts(circuit.outputs, (bits) => bits.map((bit) => copyOf(copies, bit)));
  const wrong = Object.fromEntries(
    Object.entries(due).map(([name, bits]) => [
      name,
      bits.map((bit, index) =>
        graph.and(
          graph.xor(bit, at(outputs[name] ?? [], index)),
          not(free?.[name]?.[index] ?? low),
        ),
      ),
    ]),
  );
  const alarm = graph.any(Object.values(wrong).flat());
  return { graph, inputs, hidden, outputs, due, wrong, alarm };
}

// A circuit knows only the nets that have names. This finds the others in it.
import { at } from '../../../lib/arrays';
import type { Circuit, FlipFlop } from '../../../netlist/circuit';
import { type Bits, copyGates, copyOf, type Literal, nodeOf } from '../../../netlist/graph';
import { circuitOf } from '../../../netlist/lower';
import type { Net, YosysModule } from '../../../netlist/yosys';

const allNets = '$nets';

const nameOf = ({ names: [name] }: FlipFlop): string => `${name?.wire} ${name?.bit}`;

/** The literal of each net in `circuit`, which was made from `words` and may have an adapter round it. */
export function literalsOfNets(words: YosysModule, circuit: Circuit): Map<Net, Literal> {
  const connected = Object.values(words.cells).flatMap(({ connections }) =>
    Object.values(connections).flat(),
  );
  const named = Object.values(words.netnames).flatMap(({ bits }) => bits);
  const nets = [...new Set([...connected, ...named])].filter((net) => typeof net === 'number');
  const netnames = { ...words.netnames, [allNets]: { hide_name: 0, bits: nets } };
  const own = circuitOf({ ...words, netnames });

  const copies = new Int32Array(own.logic.size);
  const wires = new Map(circuit.wires.map(({ name, bits }) => [name, bits]));
  for (const [name, bits] of Object.entries(own.inputs)) {
    const there = wires.get(name) ?? circuit.inputs[name];
    bits.forEach((bit, index) => (copies[nodeOf(bit)] = there?.[index] ?? 0));
  }
  const stored = new Map(circuit.flipFlops.map((flipFlop) => [nameOf(flipFlop), flipFlop.value]));
  for (const flipFlop of own.flipFlops)
    copies[nodeOf(flipFlop.value)] = stored.get(nameOf(flipFlop)) ?? 0;
  own.unknowns.forEach((bit, index) => (copies[nodeOf(bit)] = circuit.unknowns[index] ?? 0));
  // The graph makes no gate twice, so this finds those that are there.
  copyGates(own.logic, circuit.logic, copies);

  const literals: Bits = own.wires.find(({ name }) => name === allNets)?.bits ?? [];
  return new Map(nets.map((net, index) => [net, copyOf(copies, at(literals, index))]));
}

import { at } from '../../../lib/arrays';
import type { Circuit, PortValues } from '../../../netlist/circuit';
import { type Bits, copyGates, copyOf, Graph, nodeOf, variableNode } from '../../../netlist/graph';

/** A copy of a circuit in which each input passes through some logic first. */
export function rewired(
  circuit: Circuit,
  through: (logic: Graph, port: string, bits: Bits) => Bits,
): Circuit {
  const logic = new Graph();
  const copies = new Int32Array(circuit.logic.size);
  for (let node = 1; node < copies.length; node++) {
    if (circuit.logic.kind(node) === variableNode) copies[node] = logic.variable();
  }
  const copy = (bits: Bits): Bits => bits.map((bit) => copyOf(copies, bit));
  const copyAll = (ports: PortValues): PortValues =>
    Object.fromEntries(Object.entries(ports).map(([port, bits]) => [port, copy(bits)]));

  const inputs = copyAll(circuit.inputs);
  for (const [port, bits] of Object.entries(circuit.inputs)) {
    const heard = through(logic, port, copy(bits));
    bits.forEach((bit, index) => (copies[nodeOf(bit)] = at(heard, index)));
  }
  copyGates(circuit.logic, logic, copies);
  return {
    ...{ ...circuit, logic, inputs, outputs: copyAll(circuit.outputs) },
    unknowns: copy(circuit.unknowns),
    flipFlops: circuit.flipFlops.map((flipFlop) => ({
      ...flipFlop,
      value: copyOf(copies, flipFlop.value),
      next: copyOf(copies, flipFlop.next),
    })),
    wires: circuit.wires.map((wire) => ({
      ...wire,
      bits: copy(wire.bits),
      ...(wire.stored && { stored: copy(wire.stored) }),
    })),
  };
}

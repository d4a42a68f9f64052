// A core that is all logic has no register to flip, so its named nets are counted instead.
import { type GateCore, gateCore } from '../../../engine/gates/core';
import { isOwn, isRegister } from '../../../engine/signals';
import type { FlipFlop } from '../../../netlist/circuit';
import { Graph, nodeOf, variableNode } from '../../../netlist/graph';
import type { Wire } from '../../../netlist/wire';

export const isAllLogic = ({ circuit }: Pick<GateCore, 'circuit'>): boolean =>
  !circuit.wires.some(isRegister);

/** Gives each named net a flip-flop, which flips one cycle after the net settles to a new value. */
export function withNetsStored({ design, circuit, fillRoms }: GateCore): GateCore {
  const logic = Graph.from(circuit.logic.toArray());
  const added = new Map<number, FlipFlop>();
  const wires = circuit.wires.map((wire): Wire => {
    if (wire.teaching || !isOwn(wire)) return wire;
    const stored = wire.bits.flatMap((next) => {
      if (logic.kind(nodeOf(next)) === variableNode || added.has(nodeOf(next))) return [];
      const value = logic.variable();
      added.set(nodeOf(next), { value, next, edge: 'rising', names: [] });
      return value;
    });
    return stored.length ? { ...wire, kind: 'register', stored } : wire;
  });
  const flipFlops = [...circuit.flipFlops, ...added.values()];
  return gateCore(design, { ...circuit, logic, wires, flipFlops }, fillRoms);
}

// The bits that a fault can hit, on the gate engine.
import type { GateCore } from '../../../engine/gates/core';
import { isOwn } from '../../../engine/signals';
import { type Literal, nodeOf } from '../../../netlist/graph';
import { registersOf } from '../experiments/registers';

export interface FlipFlop {
  register: string;
  bit: number;
  literal: Literal;
}

/** A flip-flop's number in `flipFlopsOf`, and the cycle at whose start it is inverted. */
export interface Place {
  flipFlop: number;
  cycle: number;
}

/** Register by register, each once. Those of an adapter are no part of the core. */
export function flipFlopsOf(core: GateCore): FlipFlop[] {
  const { wires, flipFlops } = core.circuit;
  const names = new Set(
    registersOf(core)
      .filter(isOwn)
      .map(({ name }) => name),
  );
  const unlisted = new Set(flipFlops.map(({ value }) => nodeOf(value)));
  return wires
    .filter(({ name }) => names.has(name))
    .flatMap(({ name, bits, stored = bits }) =>
      stored.map((literal, bit) => ({ register: name, bit, literal })),
    )
    .filter(({ literal }) => unlisted.delete(nodeOf(literal)));
}

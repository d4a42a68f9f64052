// From a proof's values to a case that the gate engine can run.
import type { Design } from '../../../designs/design';
import type { Case } from '../../../engine/case';
import { gateCore, powerUpBits } from '../../../engine/gates/core';
import { at } from '../../../lib/arrays';
import type { Circuit } from '../../../netlist/circuit';
import { type Bits, isConstant, low } from '../../../netlist/graph';
import type { Values } from '../../../synthesis/proof/prove';
import type { Stimulus } from '../../../synthesis/proof/run';

/** `unknowns` has a variable for each of the circuit's. Registers that may hold zeros are left out. */
export function caseOf(
  circuit: Circuit,
  stimulus: Stimulus,
  unknowns: Bits,
  valueOf: Values,
): Case {
  const inProof = new Map([
    ...circuit.flipFlops.map(({ value }, index) => [value, at(stimulus.powerUp, index)] as const),
    ...circuit.unknowns.map((variable, index) => [variable, at(unknowns, index)] as const),
  ]);
  const needed = [...powerUpBits(circuit)].flatMap(([name, stored]) => {
    const bits = stored.map((bit) => inProof.get(bit) ?? low);
    return valueOf(bits.filter((bit) => !isConstant(bit))) ? [[name, valueOf(bits)] as const] : [];
  });
  return {
    ...{ key: valueOf(stimulus.key), blocks: [valueOf(stimulus.block)], decrypt: stimulus.decrypt },
    ...(needed.length > 0 && { powerUp: Object.fromEntries(needed) }),
  };
}

/** Gates times cycles: a fraction of a second. */
const patience = 5e7;

/** It may be, if it only takes longer than a proof follows, or if it fails only under other masks. */
export function isRightInSimulation(
  design: Design,
  circuit: Circuit,
  { key, blocks, decrypt, powerUp = {} }: Case,
): boolean {
  const atMost = Math.max(design.cycles.atMost, Math.round(patience / (circuit.logic.size + 500)));
  const core = gateCore({ ...design, cycles: { atMost } }, circuit);
  const job = {
    blocks,
    cues: [{ block: 0, key, decrypt }],
    preload: new Map(Object.entries(powerUp)),
  };
  return core.runMany([job])[0]?.[0]?.result === core.reference.crypt(key, at(blocks, 0), decrypt);
}

// Proves that one block from reset gives the cipher's result, or finds a case where it does not.
import { modelOf } from '../../ciphers/models';
import type { Design } from '../../designs/design';
import { cycleLimit } from '../../engine/work';
import { at } from '../../lib/arrays';
import { toHex } from '../../lib/bits';
import type { Circuit } from '../../netlist/circuit';
import { type Bits, isConstant, type Literal, low, nodeOf } from '../../netlist/graph';
import { differ } from '../../netlist/words';
import type { Miter } from './aiger';
import { referenceSteps } from './reference';
import { runBlock, type Stimulus } from './run';
import { SweepingGraph } from './sweep';
import { evaluate } from './values';

/** Gives the variables to set high so that an alarm goes off, or nothing if none can. */
export type Solver = (miter: Miter) => Promise<Bits | undefined>;

export interface Counterexample {
  decrypt: boolean;
  key: bigint;
  block: bigint;
  /** The registers that must not power up with zeros for the fault to show. */
  powerUp: Record<string, bigint>;
  /** What goes wrong, as a clause. */
  fault: string;
}

export type Verdict = { proved: true; lastCycle: number } | ({ proved: false } & Counterexample);

type Values = ReturnType<typeof evaluate>;

/** The values of the registers in a state, without those that are zero. */
function registersIn({ flipFlops }: Circuit, state: Bits, valueOf: Values): Record<string, bigint> {
  const registers: Record<string, bigint> = {};
  flipFlops.forEach(({ names }, index) => {
    if (!valueOf([at(state, index)])) return;
    const { wire = 'unnamed', bit = index } =
      names.find(({ wire }) => wire.includes('_q')) ?? names[0] ?? {};
    registers[wire] = (registers[wire] ?? 0n) | (1n << BigInt(bit));
  });
  return registers;
}

/** For all keys, blocks and power-up states. A ROM is taken to hold the round keys. */
export async function proveBlock(
  circuit: Circuit,
  design: Design,
  decrypt: boolean,
  solve: Solver,
): Promise<Verdict> {
  const { cipher } = design;
  const graph = new SweepingGraph();
  const [key, block] = [graph.variables(cipher.keyBits), graph.variables(cipher.blockBits)];
  const steps = referenceSteps(graph, cipher, { key, block, decrypt });
  const expected = at(steps, steps.length - 1).after;
  graph.closeReference();

  const roundKeys = (decrypt ? steps.toReversed() : steps).flatMap((step) => step.key);
  const stimulus: Stimulus = {
    ...{ key, block, decrypt },
    powerUp: graph.variables(circuit.flipFlops.length),
    roms: Object.fromEntries(circuit.roms.map((rom) => [rom, roundKeys])),
  };

  const checks: { alarm: Literal; fault: (valueOf: Values) => string }[] = [];
  // The run goes on with the level of one sample, and has to show that there is no other.
  const run = runBlock(graph, circuit, design, stimulus, (literal, port, cycle) => {
    const level = graph.sample(literal) & 1;
    if (!isConstant(literal)) {
      const fault = `${port} is ${level ^ 1} in cycle ${cycle}, where other values make it ${level}`;
      checks.push({ alarm: literal ^ level, fault: () => fault });
    }
    return level === 1;
  });
  const hex = (value: bigint): string => toHex(value, cipher.blockBits);
  checks.push({
    alarm: run ? differ(graph, run.result, expected) : 1,
    fault: (valueOf) =>
      run
        ? `the result is ${hex(valueOf(run.result))}, not ${hex(modelOf(cipher).crypt(valueOf(key), valueOf(block), decrypt))}`
        : `no result has come after ${cycleLimit(design)} cycles`,
  });

  const alarms = checks.map(({ alarm }) => alarm).filter((alarm) => alarm !== low);
  const witness = alarms.length
    ? (graph.sampleThatRaises(alarms) ?? (await solve({ graph, alarms })))
    : undefined;
  if (run && !witness) return { proved: true, lastCycle: run.lastCycle };

  // Leave out of the case what has no part in it: all of the power-up state, if that is possible.
  const [involved, given] = [graph.cone(alarms), new Set([...key, ...block])];
  const cases = [
    (witness ?? []).filter((bit) => given.has(bit)),
    (witness ?? []).filter((bit) => involved[nodeOf(bit)]),
  ];
  for (const highVariables of cases) {
    const valueOf = evaluate(graph, highVariables);
    const failed = checks.find(({ alarm }) => valueOf([alarm]));
    if (!failed) continue;
    return {
      ...{ proved: false, decrypt, key: valueOf(key), block: valueOf(block) },
      powerUp: registersIn(circuit, stimulus.powerUp, valueOf),
      fault: failed.fault(valueOf),
    };
  }
  throw new Error('The solver gave a counterexample that is none.');
}

export function describeCounterexample({ cipher }: Design, found: Counterexample): string {
  const registers = Object.entries(found.powerUp).map(
    ([name, value]) => `${name} = ${value.toString(16)}`,
  );
  return (
    `${found.decrypt ? 'Decrypting' : 'Encrypting'} ${toHex(found.block, cipher.blockBits)} ` +
    `under the key ${toHex(found.key, cipher.keyBits)}` +
    `${registers.length ? `, after a power-up with ${registers.join(', ')}` : ''}, ${found.fault}.`
  );
}

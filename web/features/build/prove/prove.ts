// Proves that a user's core gives its cipher's result, or finds a block for which it does not.
import { cipherTitle } from '../../../ciphers/cipher';
import type { Design } from '../../../designs/design';
import { unnamedState } from '../../../engine/gates/core';
import { cycleLimit } from '../../../engine/work';
import { toHex } from '../../../lib/bits';
import { errorText } from '../../../lib/errors';
import { count, inWords } from '../../../lib/text';
import type { Bits, Literal } from '../../../netlist/graph';
import { findWitness } from '../../../synthesis/proof/abc';
import {
  describeCounterexample,
  faultOf,
  setQuestion,
  simplestValues,
  type Solver,
} from '../../../synthesis/proof/prove';
import type { Stimulus } from '../../../synthesis/proof/run';
import { LateError, memoryBench } from '../../../synthesis/tool/memoryBench';
import type { Yosys } from '../../../synthesis/tool/yosys';
import { directionsOf } from '../directions';
import { isMasked } from '../protocol/masks';
import type { Fit } from '../stages';
import { caseOf, isRightInSimulation } from './case';
import { Deadline, LimitedGraph, TooLargeError } from './limits';
import { defaultProofSeconds, type Proof } from './proof';
import { findFailure } from './schedules';

const undecided = (statement: string): Proof => ({ status: 'undecided', statement });

function refusalOf({ circuit }: Fit, { programmable, keysInRom }: Design): string | undefined {
  if (programmable) return 'A proof cannot take a processor, whose program is loaded from outside.';
  if (circuit.roms.length && !keysInRom)
    return `A proof needs the contents of ${inWords(circuit.roms)}, which the source does not give.`;
  return undefined;
}

interface Attempt {
  fit: Fit;
  design: Design;
  solve: Solver;
  deadline: Deadline;
  /** Is set once two right schedules of one direction have ended in different cycles. */
  timeVaries?: boolean;
}

/** Gives nothing if the direction is proved. With `steady`, each x keeps one value, as in a simulation. */
async function disprove(
  attempt: Attempt,
  decrypt: boolean,
  steady = false,
): Promise<Proof | undefined> {
  const { fit, design, solve, deadline } = attempt;
  const { circuit, fixedKey } = fit;
  const graph = new LimitedGraph(deadline);
  const { stimulus: given, expected } = setQuestion(graph, circuit, {
    cipher: design.cipher,
    decrypt,
    fixedKey,
  });
  const unknowns: Bits = [];
  function stimulus(): Stimulus {
    let asked = 0;
    const unknown = (): Literal =>
      (unknowns[steady ? asked++ % circuit.unknowns.length : asked++] ??= graph.variable());
    return { ...given, unknown };
  }

  const question = { graph, circuit, design, stimulus, expected };
  const lastCycles = new Set<number>();
  const failure = await findFailure(question, solve, deadline, ({ lastCycle }) =>
    lastCycles.add(lastCycle),
  );
  attempt.timeVaries ||= lastCycles.size > 1;
  if (!failure) return undefined;
  const valueOf = simplestValues(graph, given, [failure.alarm], failure.witness);
  if (!steady && unknowns.some((bit) => valueOf([bit]))) {
    return (
      (await disprove(attempt, decrypt, true)) ??
      undecided(
        'The result is right while each x or undriven bit keeps one value, but not if one changes during a block. Give them values.',
      )
    );
  }

  const failing = caseOf(circuit, given, unknowns, valueOf);
  if (!failure.run && isRightInSimulation(design, circuit, failing)) {
    return undecided(
      `Some blocks take more than the ${count(cycleLimit(design), 'cycle')} that a proof follows.`,
    );
  }
  const {
    key,
    blocks: [block = 0n],
    powerUp: { [unnamedState]: unnamed, ...registers } = {},
  } = failing;
  const fault = faultOf(design, given, failure.run, valueOf);
  const needsMasks = isMasked(design.ports) && isRightInSimulation(design, circuit, failing);
  return {
    status: 'refuted',
    failing,
    statement:
      describeCounterexample(design, { decrypt, key, block, powerUp: registers, fault }) +
      (unnamed ? ' For that, a bit that is x, undriven or without a name must be 1.' : '') +
      (needsMasks ? ' Simulate draws other masks, under which this block is right.' : ''),
  };
}

function claimOf({
  fit: { fixedKey, circuit, onlyDecrypts },
  design: { cipher, decrypts, ports },
  timeVaries,
}: Attempt): string {
  const keys =
    fixedKey === undefined
      ? 'every key, every block'
      : `the key ${toHex(fixedKey, cipher.keyBits)}, every block`;
  const masks = [ports.shares && ', every sharing', ports.randomBits && ', all random bits'];
  const initial = circuit.flipFlops.some(
    ({ initial, names }) => initial !== undefined && !names[0]?.wire.startsWith('$'),
  );
  return [
    `For ${keys}${masks.filter(Boolean).join('')} and every power-up state, the first block after a reset is`,
    `${onlyDecrypts ? 'decrypted' : decrypts ? 'encrypted and decrypted' : 'encrypted'} as ${cipherTitle(cipher)} defines it.`,
    initial && 'Registers with initial values are taken to start with them.',
    circuit.roms.length > 0 && 'The ROM is taken to hold the round keys.',
    timeVaries && 'The number of cycles is not the same for all of them.',
    isMasked(ports) && 'That says nothing of whether the masks hide anything.',
    'Later blocks, changes of key and pauses are tested, but not proved.',
  ]
    .filter(Boolean)
    .join(' ');
}

/** Ends within about `seconds`. It rejects only if `signal` stops it. */
export async function proveCore(
  yosys: Yosys,
  fit: Fit,
  design: Design,
  seconds = defaultProofSeconds,
  signal?: AbortSignal,
): Promise<Proof> {
  const refusal = refusalOf(fit, design);
  if (refusal) return undecided(refusal);
  const deadline = new Deadline(seconds, signal);
  const solve: Solver = (miter) =>
    findWitness(memoryBench(yosys, {}, deadline.secondsLeft, signal), miter);
  const attempt: Attempt = { fit, design, solve, deadline };
  try {
    for (const decrypt of directionsOf(fit)) {
      const other = await disprove(attempt, decrypt);
      if (other) return other;
    }
    return { status: 'proved', statement: claimOf(attempt) };
  } catch (error) {
    signal?.throwIfAborted();
    if (error instanceof LateError)
      return undecided(
        `Neither a proof nor a failing block was found within ${count(seconds, 'second')}.`,
      );
    if (error instanceof TooLargeError)
      return undecided('The core, laid out over all its cycles, is too large for a proof.');
    return undecided(`The proof could not be finished. ${errorText(error).split(':')[0]}`);
  }
}

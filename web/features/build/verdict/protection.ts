// What the verdict says of a core's masks and of its alarm.
import { factsOf } from '../../../ciphers/cipher';
import { gateCore } from '../../../engine/gates/core';
import { at } from '../../../lib/arrays';
import { count, inWords } from '../../../lib/text';
import { type Circuit, type FlipFlop } from '../../../netlist/circuit';
import { low, not } from '../../../netlist/graph';
import { isMasked, type MaskPort, maskPorts, withoutMasks } from '../protocol/masks';
import { rewired } from '../protocol/rewired';
import type { Finding } from './arithmetic';
import type { Attempt } from './attempts';
import type { Bench, Result } from './bench';
import { inspect } from './inspect';

const causes: Record<MaskPort, { what: string; detail: string }> = {
  data_i: {
    what: 'the block is in random shares',
    detail:
      'Look for a share that is left out or used twice. An AND of two masked values needs the product of each share of one with each share of the other.',
  },
  key_i: {
    what: 'the key is in random shares',
    detail: 'Each share of the key must go through the key schedule, and into the round once.',
  },
  random_i: {
    what: 'its random inputs are not zero',
    detail:
      'Each random bit must go into an even number of shares, with the same value. If an input must keep its value for a whole block, write `random per block` in the protocol.',
  },
};

const failsAny = (results: Result[]): boolean => results.some(({ wrong }) => wrong.length);

function runOn(bench: Bench, circuit: Circuit, attempts: Attempt[], seed?: number): Result[] {
  return bench.run(attempts, seed, gateCore(bench.design, circuit, bench.core.fillRoms));
}

const maskPortsOf = ({ fit: { ports } }: Bench): MaskPort[] =>
  maskPorts.filter((port) => (port === 'random_i' ? ports.randomBits : ports.shares));

/** For a right core. */
export function masksNote({ fit: { ports } }: Bench): string | undefined {
  if (!isMasked(ports)) return undefined;
  const drawn = inWords([
    ...(ports.shares ? ['shares'] : []),
    ...(ports.randomBits ? ['random inputs'] : []),
  ]);
  return `Its ${drawn} were drawn afresh for each of them. That shows that the masks cancel, and not that they hide anything: the Lab tests that.`;
}

/** For a core that fails some of these attempts. Nothing, unless the masks alone are to blame. */
export function masksFinding(bench: Bench, attempts: Attempt[]): Finding | undefined {
  const { fit, seed, model } = bench;
  if (!isMasked(fit.ports)) return undefined;
  const failsWith = (random?: MaskPort): boolean => {
    const zeroed = maskPorts.filter((port) => port !== random);
    return failsAny(runOn(bench, withoutMasks(fit.circuit, fit.ports, zeroed), attempts, seed));
  };
  if (failsWith()) return undefined;
  const port = maskPortsOf(bench).find(failsWith);
  const { what, detail } = port
    ? causes[port]
    : { ...causes.data_i, what: 'all its masks are random' };

  // Simulate has the masks of the usual seed, so the block to step through must fail under those.
  const firsts = attempts.map(({ offers }) => ({ offers: [{ ...at(offers, 0), gap: 0 }] }));
  const attempt = firsts[bench.firstFailing(firsts)];
  const inspection = attempt && inspect(bench, attempt);
  const seen = inspection?.verdict.firstWrong && inspection.verdict;
  return {
    ...{ verdict: 'wrong', cipher: factsOf(model), notes: [] },
    headline: `It is right only while its masks are zero.${seen ? ` ${seen.headline}` : ''}`,
    mistakes: [
      {
        name: 'The masks do not cancel',
        detail,
        shown: `With all masks at zero every block is right. It goes wrong once ${what}.`,
      },
    ],
    firstWrong: seen?.firstWrong,
    lists: seen?.lists ?? [],
    failure: attempt && { attempt, inspection },
  };
}

/** The same core, but with all its results spoilt from the first alarm after the reset on. */
function heedingAlarm(circuit: Circuit): Circuit {
  const copy = rewired(circuit, (_, __, bits) => bits);
  const { logic, inputs, outputs } = copy;
  const value = logic.variable();
  const raised = logic.or(value, outputs.fault_o?.[0] ?? low);
  const next = logic.and(raised, not(inputs.rst_i?.[0] ?? low));
  const heard: FlipFlop = { value, next, edge: 'rising', initial: low, names: [] };
  const [lowest = low, ...rest] = outputs.result_o ?? [];
  return {
    ...copy,
    flipFlops: [...copy.flipFlops, heard],
    // One bit of one share, since two would cancel.
    outputs: { ...outputs, result_o: [logic.xor(lowest, raised), ...rest] },
  };
}

/** For a core that is right in all these attempts. */
export function falseAlarmText(bench: Bench, attempts: Attempt[]): string | undefined {
  const { fit, seed } = bench;
  if (!fit.circuit.outputs.fault_o) return undefined;
  const watched = heedingAlarm(fit.circuit);
  const runs = runOn(bench, watched, attempts, seed).filter(({ wrong }) => wrong.length).length;
  if (!runs) return undefined;
  return failsAny(runOn(bench, watched, attempts))
    ? `Its alarm goes off without any fault, in ${runs} of ${count(attempts.length, 'run')}, so it cannot be trusted to tell one.`
    : 'Its alarm goes off without any fault after some power-ups. Look for registers that are compared before they are loaded.';
}

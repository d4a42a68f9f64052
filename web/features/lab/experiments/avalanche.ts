import { type Cipher, type Kind, stateBitsOf, stepName } from '../../../ciphers/cipher';
import { cuesFor, type Job } from '../../../engine/job';
import { type Core, record } from '../../../engine/machine';
import { roundProbes, selectPorts } from '../../../engine/probes';
import { stuckError } from '../../../engine/runs/measure';
import { Frame } from '../../../engine/samples';
import { at, range } from '../../../lib/arrays';
import { InputError } from '../../../lib/errors';
import type { Experiment } from './experiment';
import { Random } from './random';

export interface AvalancheSettings {
  flip: Kind;
  /** Counted from the right. */
  bit: number;
  pairs: number;
  seed: number;
}

export interface Avalanche {
  pairs: number;
  /** After 0, 1, 2… rounds, as far as the core goes: for each bit of the state, in how many pairs it differs. */
  flips: Uint32Array[];
}

/** Probes count blocks modulo 256. */
const batchPairs = 128;
const sliceCycles = 512;

/** For each step, the rounds that are done after it. A key addition that stands alone has none. */
function roundsAfterSteps(cipher: Cipher): (number | undefined)[] {
  let rounds = 0;
  return range(cipher.stepNames?.length ?? cipher.rounds).map((step) =>
    /^\d/.test(stepName(cipher, step)) ? ++rounds : undefined,
  );
}

/** For each block of a job, its state after 0, 1, 2… rounds, as the round probes show it. */
function statesOf(core: Core, job: Job & { blocks: bigint[] }): bigint[][] {
  const selection = selectPorts(roundProbes(core.signals));
  const probes = roundProbes(selection.signals);
  const roundsAfter = roundsAfterSteps(core.design.cipher);
  const states = job.blocks.map((): bigint[] => []);
  const machine = core.start('trace', job);
  while (!machine.finished) {
    const samples = record(machine, selection, sliceCycles);
    const frame = new Frame(selection.signals, samples, samples.first + core.samplesPerCycle - 1);
    for (; frame.sample < samples.first + samples.count; frame.sample += core.samplesPerCycle) {
      for (const probe of probes) {
        if (!frame.readSmall(probe.busy) || !frame.readSmall(probe.done)) continue;
        const own = at(states, frame.readSmall(probe.block));
        const step = frame.readSmall(probe.round);
        const rounds = roundsAfter[step];
        if (step === 0) own[0] = frame.read(probe.before);
        if (rounds) own[rounds] = frame.read(probe.after);
      }
    }
  }
  if (machine.progress.received < states.length) throw stuckError(machine);
  // A wrong core may stop early, but no round before that may be missing.
  if (states.some((own) => own.length < 2 || Object.keys(own).length < own.length))
    throw new InputError(`No signal of ${core.design.top} shows its state after every round.`);
  return states;
}

function countBits(counts: Uint32Array, value: bigint): void {
  for (let offset = 0; value; offset += 32, value >>= 32n) {
    const word = Number(BigInt.asIntN(32, value));
    for (let bit = 0; bit < 32 && offset + bit < counts.length; bit++) {
      counts[offset + bit] = (counts[offset + bit] ?? 0) + ((word >> bit) & 1);
    }
  }
}

/** Encrypts pairs of random keys and blocks that differ in one bit. */
export function* avalanche(core: Core, settings: AvalancheSettings): Experiment<Avalanche> {
  const { cipher } = core.design;
  if (settings.flip === 'key' && core.design.built?.fixedKey !== undefined)
    throw new InputError(
      `The key of ${core.design.top} is fixed, so none of its bits can be flipped.`,
    );
  const random = new Random(settings.seed);
  const flips = range(cipher.rounds + 1).map(() => new Uint32Array(stateBitsOf(cipher)));

  for (let pairs = 0; pairs < settings.pairs;) {
    const count = Math.min(batchPairs, settings.pairs - pairs);
    const inputs = range(count).flatMap(() => {
      const [key, block] = [random.bits(cipher.keyBits), random.bits(cipher.blockBits)];
      const input = { key, block, decrypt: false, gap: 0 };
      const flipped = input[settings.flip] ^ (1n << BigInt(settings.bit));
      return [input, { ...input, [settings.flip]: flipped }];
    });
    const blocks = inputs.map(({ block }) => block);
    const states = statesOf(core, { blocks, cues: cuesFor(core.design, inputs) });
    flips.length = Math.min(flips.length, ...states.map((own) => own.length));
    for (const pair of range(count)) {
      const [one, other] = [at(states, 2 * pair), at(states, 2 * pair + 1)];
      flips.forEach((counts, rounds) => countBits(counts, at(one, rounds) ^ at(other, rounds)));
    }
    pairs += count;
    yield { done: pairs / settings.pairs, result: { pairs, flips } };
  }
}

/** The share of the state's bits that differ, after 0, 1, 2… rounds. */
export const meanShares = ({ pairs, flips }: Avalanche): number[] =>
  flips.map((counts) => counts.reduce((sum, count) => sum + count) / counts.length / pairs);

/** The first number of rounds after which every bit has differed in some pair. */
export function roundsToReachAll({ flips }: Avalanche): number | undefined {
  const rounds = flips.findIndex((counts) => counts.every(Boolean));
  return rounds < 0 ? undefined : rounds;
}

/** The first number of rounds after which 48 % of the bits differ, on average. */
export function roundsToHalf(result: Avalanche): number | undefined {
  const rounds = meanShares(result).findIndex((share) => share >= 0.48);
  return rounds < 0 ? undefined : rounds;
}

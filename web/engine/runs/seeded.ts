// Runs in which seeded blocks follow the typed ones.
import type { Cipher } from '../../ciphers/cipher';
import {
  blockAt,
  blockCount,
  feedsBack,
  inputAt,
  type Message,
  outputAt,
  usesDecryption,
} from '../../ciphers/message';
import type { Design } from '../../designs/design';
import { type Job, jobFor, type Outcome } from '../job';
import type { Core } from '../machine';
import { mostCycles } from '../work';
import type { RoundRow } from './rounds';
import type { Run } from './run';

/** Like jobFor(), but with the message's seeded blocks too. */
export function wholeJobFor(design: Design, message: Message): Job {
  const job = jobFor(design, message);
  if (!message.seeded) return job;
  const listed = message.blocks.length;
  return {
    ...job,
    blocks: blockCount(message),
    seed: message.seeded.seed,
    digestOnly: true,
    source: {
      listed,
      inputAt: (block) => inputAt(message, design.cipher, block),
      // The driver draws the same values from the seed, and much faster. It cannot count for CTR.
      drawnFrom: message.mode === 'ctr' ? Infinity : listed,
    },
  };
}

/** A run with n seeded blocks takes about `base + n * perBlock` cycles. */
export interface Pace {
  base: number;
  perBlock: number;
}

/** The time of an edited program may depend on its data, so only the typed blocks are tried. */
function programPace(core: Core, message: Message): Pace {
  const machine = core.start('bulk', jobFor(core.design, message));
  const { cycle, received } = machine.runTo(mostCycles).progress;
  return { base: cycle, perBlock: cycle / Math.max(1, received) };
}

/** From two short trials, so that gaps, stalls and feedback all count. */
export function paceOf(core: Core, message: Message): Pace {
  if (message.program !== undefined) return programPace(core, message);
  const cyclesWith = (count: number): number => {
    const job = wholeJobFor(core.design, { ...message, seeded: { seed: 0, count } });
    return core.start('bulk', job).runTo().progress.cycle;
  };
  const [few, span] = [4, message.stallRate ? 240 : 24];
  const first = cyclesWith(few);
  const perBlock = (cyclesWith(few + span) - first) / span;
  return { base: first - few * perBlock, perBlock };
}

/** A block's output in the message's mode, from the RTL and from the reference model. */
export interface BlockResult extends Outcome {
  block: number;
  /** What went into the core. */
  input: bigint;
  output: bigint;
  expected: bigint;
}

/** Under feedback, the model starts from the RTL's result for the block before. */
function modelInput(message: Message, cipher: Cipher, block: number, previous = 0n): bigint {
  return inputAt(message, cipher, block) ^ (feedsBack(message) ? previous : 0n);
}

/** A block's rounds. Those of an edited program or a user's core come with what the cipher gives in each. */
export function roundsOf(run: Run, message: Message, block: number): RoundRow[] {
  const rows = run.rounds(block);
  if (message.program === undefined && !run.core.design.built) return rows;
  const cipher = run.core.reference;
  const previous = block ? run.outcomesOf(block - 1, 1)[0]?.result : 0n;
  const { key } = blockAt(message, cipher, block);
  const steps = cipher.steps(
    key,
    modelInput(message, cipher, block, previous),
    usesDecryption(message),
  );
  return rows.map((row) => ({ ...row, expected: steps[row.round] }));
}

export function resultsOf(run: Run, message: Message, first: number, count: number): BlockResult[] {
  const cipher = run.core.reference;
  const chained = feedsBack(message) && first > 0;
  const outcomes = run.outcomesOf(first - Number(chained), count + Number(chained));
  const absorbed = cipher.absorb?.(message.blocks.slice(0, first + count), message.decrypt);
  let previous = chained ? outcomes.shift()?.result : 0n;
  return outcomes.map((outcome, index) => {
    const block = first + index;
    const input = modelInput(message, cipher, block, previous);
    const { key } = blockAt(message, cipher, block);
    const modelled = absorbed?.[block]?.result ?? cipher.crypt(key, input, usesDecryption(message));
    previous = outcome.result;
    return {
      ...outcome,
      block,
      input,
      output: outputAt(message, cipher, block, outcome.result),
      expected: outputAt(message, cipher, block, modelled),
    };
  });
}

import { framesOf, rateBytes } from '../../ciphers/bytes/frames';
import { at } from '../../lib/arrays';
import { InputError } from '../../lib/errors';
import { type Cue, cuesFor, type Outcome } from '../job';
import type { Core, Machine } from '../machine';

/** All counted in simulation, in clock cycles. */
export interface CycleCounts {
  /** From the first word of a block going in to the last word of its result, both counted. */
  latency: number;
  /** Mean spacing of results in a long stream of independent blocks under one key. */
  perBlock: number;
  /** What a change of key adds. */
  keySetup: number;
}

// A core that delivers its results in bursts of up to 4, or of 6 or 8, repeats within this span.
const longStream = { warmUp: 4, span: 24 };

// A core that holds one block at a time has no bursts. If it is slow, that saves much waiting.
const shortStream = { warmUp: 0, span: 1 };
const slowCycles = 1000;

export const stuckError = ({ core, progress }: Machine): Error =>
  new InputError(`The core ${core.design.top} gives no result for block ${progress.received + 1}.`);

/** Runs a job of so many blocks to its end, for work that cannot do with a core that gets stuck. */
export function allOutcomes(machine: Machine, blocks: number): Outcome[] {
  const outcomes = machine.runTo().outcomes();
  if (outcomes.length < blocks) throw stuckError(machine);
  return outcomes;
}

/** Here the latency is that of a whole message of one block, and the blocks are those of its text. */
function messageCycles(core: Core, decrypt: boolean): CycleCounts {
  const cycles = (textBytes: number, ...keys: bigint[]): number => {
    const frames = framesOf(0, textBytes);
    const blocks = keys.flatMap((key) => frames.map((each) => ({ ...each, key, decrypt, gap: 0 })));
    const job = { blocks: blocks.length, cues: cuesFor(core.design, blocks) };
    const outcomes = allOutcomes(core.start('bulk', job), blocks.length);
    return at(outcomes, blocks.length - 1).lastOut - at(outcomes, 0).firstIn + 1;
  };
  const latency = cycles(rateBytes, 1n);
  return {
    latency,
    perBlock: cycles(2 * rateBytes, 1n) - latency,
    keySetup: cycles(0, 1n, 2n) - cycles(0, 1n, 1n),
  };
}

/** On keys and blocks of its own, so not for an edited program, whose time may depend on them. */
export function measureCycles(core: Core, decrypt: boolean): CycleCounts {
  if (core.design.cipher.aead) return messageCycles(core, decrypt);
  const stream = (blocks: number, ...later: Cue[]): Outcome[] =>
    allOutcomes(
      core.start('bulk', { blocks, cues: [{ block: 0, key: 1n, decrypt }, ...later] }),
      blocks,
    );

  const pair = stream(2);
  const { firstIn, lastOut } = at(pair, 0);
  const slowAndAlone = lastOut - firstIn > slowCycles && at(pair, 1).firstIn > lastOut;
  const { warmUp, span } = slowAndAlone ? shortStream : longStream;
  const steady = slowAndAlone ? pair : stream(warmUp + span + 1);
  // Not between the two blocks of a pair that a core takes together.
  const change = slowAndAlone ? 1 : 2;
  const rekeyed = stream(2 * change, { block: change, key: 2n, decrypt });
  const out = (block: number): number => at(steady, block).lastOut;
  return {
    latency: out(0) - at(steady, 0).firstIn + 1,
    perBlock: (out(warmUp + span) - out(warmUp)) / span,
    keySetup: at(rekeyed, 2 * change - 1).lastOut - out(2 * change - 1),
  };
}

// A few blocks on the engine that has a core's probes. They show where to cut its traces.
import type { Design } from '../../../designs/design';
import { measureCycles } from '../../../engine/runs/measure';
import { Run } from '../../../engine/runs/run';
import { offeredSignal } from '../../../engine/signals';
import { at, range } from '../../../lib/arrays';
import type { Job } from '../crew/job';
import { encryptWith } from '../experiments/experiment';
import { Random } from '../experiments/random';
import { registersOf } from '../experiments/registers';
import { type CoreKind, coreKindOf } from './coreKind';
import type { Pair } from './source';

export interface Outline {
  kind: CoreKind;
  /** Counted from a block's first word: the cycles until its last word is out. */
  latency: number;
  /** And until the registers hold the result of each step. */
  through: number[];
  pair: Pair;
}

/** Enough to fill a core's input buffers, so that the last block is timed like those of a stream. */
const pilotBlocks = 4;

/** The cycle in which each step of a block ends. Without probes, they are taken to be equally long. */
function stepEnds(run: Run, block: number, steps: number): number[] {
  const rows = run.rounds(block);
  if (rows.length > 2) return rows.map(({ cycle }) => cycle);
  const { firstIn, lastOut } = at(run.outcomes, block);
  // A core with narrow ports starts once the whole block is in.
  const offered = run.words(run.select([offeredSignal]), firstIn, lastOut + 1);
  const start =
    firstIn + offered.filter((count) => count <= block).length / run.core.samplesPerCycle - 1;
  return range(steps).map((step) => start + Math.ceil(((step + 1) * (lastOut - start)) / steps));
}

/** The order is the key. */
export const outline: Job<Design, bigint, Outline> = async (design, load) => {
  const core = await load.core(design);
  registersOf(core);
  return (key) => {
    const random = new Random(pilotBlocks);
    const blocks = range(pilotBlocks).map(() => random.bits(design.cipher.blockBits));
    const pilot = new Run(core, { blocks, cues: encryptWith(key) });
    const last = pilotBlocks - 1;
    const { firstIn, lastOut, result } = at(pilot.outcomes, last);
    const ends = stepEnds(pilot, last, core.reference.steps(key, 0n, false).length);
    const inRounds = at(ends, ends.length - 1) - at(ends, 0) + 1;
    return {
      kind: coreKindOf(design, inRounds, measureCycles(core, false).perBlock),
      latency: lastOut - firstIn + 1,
      through: ends.map((end) => end - firstIn + 2),
      pair: { plaintext: at(blocks, last), ciphertext: result },
    };
  };
};

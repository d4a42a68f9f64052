// Long runs of a feed-forward core. The worker loads this on demand.
import { at, range } from '../../lib/arrays';
import { blockCountOf, type Cue, type Job } from '../job';
import type { Core, Machine, Progress } from '../machine';
import { maskOf, type Selection } from '../samples';
import { finishedSignal, offeredSignal } from '../signals';
import type { Work } from '../work';
import { Checkpoints } from './checkpoints';
import { anyBit, type PartWord } from './parts';

/** The probes count blocks modulo this. Nothing else in such a core outlasts a block. */
const period = 256;

/** When so many blocks have passed through, nothing is left of those before them. */
const flushBlocks = 2;

/** Short slices suit the trace build. This many make one of the bulk build. */
const bulkSlices = 16;

/** A narrower bucket is traced sooner than it is leapt over. */
const leastSkippedCycles = 512;

type Count = 'offered' | 'received';

const countSignals: Record<string, Count> = {
  [offeredSignal]: 'offered',
  [finishedSignal]: 'received',
};

/** To the first cycle with that count. Neither rises by more than one in a cycle. */
function runUntil(machine: Machine, count: Count, blocks: number): Progress {
  for (;;) {
    const { progress } = machine;
    if (progress[count] >= blocks) return progress;
    machine.runTo(progress.cycle + blocks - progress[count]);
  }
}

/**
 * Runs a job with seeded blocks on the bulk build, and brings the trace build to any cycle of it.
 * For that an empty core takes over the bulk build's driver, and is filled with the blocks to come.
 */
export class Ahead {
  /** In these cycles only seeded blocks are in the core, and they keep coming. */
  private steady: [from: number, to: number] = [Infinity, 0];
  readonly machine: Machine;
  readonly checkpoints: Checkpoints;
  /** The trace build must itself have run this many blocks, for a leap cannot reach them. */
  readonly tracedBlocks: number;
  private readonly core: Core;
  private readonly job: Job;
  /** From this block on, there is no new key, no gap, and no typed block just ahead. */
  private readonly firstPlainBlock: number;
  /** A leap starts with a block whose number is a multiple of this. */
  private readonly stride: number;
  /** The key and direction of the seeded blocks. */
  private readonly cue: Cue;
  /** The trace build with that key and no block in it, after each multiple of `stride` in a period. */
  private readonly emptied: Uint8Array[] = [];

  constructor({ core, job, sliceCycles }: { core: Core; job: Job; sliceCycles: number }) {
    [this.core, this.job] = [core, job];
    // The bulk build has no names for its registers, and no result depends on their first values.
    this.machine = core.start('bulk', { ...job, preload: undefined });
    this.checkpoints = new Checkpoints(this.machine, bulkSlices * sliceCycles);
    this.stride = job.feedback ? 8 : 64;
    this.firstPlainBlock = (job.source?.listed ?? Infinity) + 1;
    this.tracedBlocks = this.firstPlainBlock + this.stride + flushBlocks;
    const { key } = job.cues.findLast((cue) => cue.key !== undefined) ?? {};
    this.cue = { block: 0, key, decrypt: at(job.cues, job.cues.length - 1).decrypt };
  }

  private trial(blocks: number, feedback?: boolean): Machine {
    return this.core.start('trace', { blocks, feedback, cues: [this.cue], digestOnly: true });
  }

  *simulate(): Work<void> {
    const { machine, checkpoints, stride } = this;
    const blocks = blockCountOf(this.job);
    for (const { received } of checkpoints.fill()) yield received / blocks;
    for (const index of range(period / stride)) {
      const trial = this.trial(period + index * stride);
      this.emptied.push(trial.runTo().checkpoint());
      yield 1;
    }
    const cycleOf = (count: Count, block: number): number => {
      checkpoints.goBefore(block);
      return runUntil(machine, count, block).cycle;
    };
    this.steady = [cycleOf('received', this.tracedBlocks), cycleOf('offered', blocks)];
    machine.runTo();
  }

  /** Brings a machine of the trace build to a cycle shortly before this one, if that is a gain. */
  leap(trace: Machine, cycle: number): void {
    const { machine, checkpoints, stride } = this;
    const first = Math.floor((this.progressAt(cycle).received - flushBlocks) / stride) * stride;
    if (first < this.firstPlainBlock || first <= trace.progress.received + flushBlocks) return;

    checkpoints.goBefore(first);
    // Under feedback, a block is on offer only when the one before it has left.
    runUntil(machine, this.job.feedback ? 'received' : 'offered', first);
    trace.restore(at(this.emptied, (first % period) / stride));
    trace.takeDriver?.(machine, 'empty');
    for (const each of [trace, machine]) runUntil(each, 'received', first + flushBlocks);
    trace.takeDriver?.(machine, 'same');
  }

  /**
   * For drawing in buckets of so many cycles. Given a cycle and the bits that have changed in its
   * bucket, it tells where to go on: at the next bucket, if no further bit of the RTL can change in
   * this one. It then completes the changes of the driver's counts.
   */
  skipper(
    selection: Selection,
    bucketCycles: number,
  ): ((cycle: number, changed: Int32Array) => number) | undefined {
    if (bucketCycles < leastSkippedCycles) return undefined;
    const moving = this.movingBits(selection);
    const [from, to] = this.steady;
    const counts = Object.entries(countSignals).flatMap(([name, count]) => {
      const signal = selection.signals.get(name);
      return signal ? [{ word: signal.offset / 4, count }] : [];
    });
    return (cycle, changed) => {
      const start = cycle - (cycle % bucketCycles);
      const end = start + bucketCycles;
      const isSteady = from <= start && start < cycle && end <= to;
      if (!isSteady || moving.some((bits, word) => bits & ~(changed[word] ?? 0))) return cycle;
      for (const { word, count } of counts) {
        // A count passes every number on its way, so all bits below the highest that differs change.
        const differing = this.progressAt(start)[count] ^ this.progressAt(end - 1)[count];
        changed[word] = 2 ** (32 - Math.clz32(differing)) - 1;
      }
      return end;
    };
  }

  /** Cycles in which a part of the selection keeps one value, as a key does. There may be none. */
  stillCycles(selection: Selection, part: PartWord[]): [from: number, to: number] {
    const counts = [...selection.signals.keys()].some((name) => name in countSignals);
    return counts || anyBit(this.movingBits(selection), 0, part) ? [0, 0] : this.steady;
  }

  private progressAt(cycle: number): Progress {
    this.checkpoints.goTo(cycle);
    return this.machine.progress;
  }

  /**
   * The selected bits of the RTL that can change in the steady cycles. A bit that follows the
   * data changes with about every other random block, and any other repeats itself within a period.
   */
  private movingBits(selection: Selection): Int32Array {
    const ofRtl = [...selection.signals.values()].filter(({ name }) => !(name in countSignals));
    const selected = maskOf(selection, ofRtl);
    const moving = new Int32Array(selected.length);
    const trial = this.trial(4 * period, this.job.feedback);
    runUntil(trial, 'received', flushBlocks);
    const opening = trial.sample(selection, 1).slice(0, moving.length);
    while (trial.progress.received <= flushBlocks + period + 1) {
      const words = trial.sample(selection, 32);
      for (let index = 0; index < words.length; index++) {
        const word = index % moving.length;
        (moving[word] as number) |= (words[index] ?? 0) ^ (opening[word] ?? 0);
      }
    }
    return moving.map((bits, word) => bits & (selected[word] ?? 0));
  }
}

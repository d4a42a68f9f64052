import { at } from '../../lib/arrays';
import { blockCountOf, type Job, type Outcome, type Unended } from '../job';
import { type Core, type Machine, type Progress, record } from '../machine';
import { roundProbes } from '../probes';
import { Frame, maskOf, type Samples, select, type Selection } from '../samples';
import { finishedSignal, type Signal, signalNamed, type SignalTable } from '../signals';
import { finish, type Work } from '../work';
import type { Ahead } from './ahead';
import { Checkpoints } from './checkpoints';
import { RoundReader, type RoundRow } from './rounds';
import { type Segment, TimelineBuilder, timelineSignals } from './timeline';

/** About a millisecond. */
const sliceCost = 2 ** 21;

/**
 * A job run to its end, of which any signal can be read at any cycle. It keeps checkpoints, not
 * values: a question about the past restores one and simulates from there.
 */
export class Run {
  readonly signals: SignalTable;
  readonly blocks: number;
  /** So many cycles make one short step of long work. */
  readonly sliceCycles: number;
  readonly checkpoints: Checkpoints;
  /** Unknown, and so no limit, until simulate() has ended. */
  cycles = Infinity;
  /** In a job with a source, these three cover its listed blocks, and one last segment the rest. */
  listedCycles = 0;
  outcomes: Outcome[] = [];
  segments: Segment[] = [];
  /** Neither this block nor any after it has an outcome. */
  unended?: Unended;
  /** Only in a long run of a feed-forward core. */
  ahead?: Ahead;
  private readonly machine: Machine;
  private readonly phaseSignals: Selection;
  private readonly builder: TimelineBuilder;
  private roundReader?: RoundReader;

  /** A run that is simulated `later` answers nothing until simulate() has ended. */
  constructor(
    readonly core: Core,
    readonly job: Job,
    when: 'now' | 'later' = 'now',
  ) {
    this.signals = core.signals;
    this.blocks = blockCountOf(job);
    this.machine = core.start('trace', job);
    this.sliceCycles = Math.ceil(sliceCost / core.cycleCost);
    this.checkpoints = new Checkpoints(this.machine, this.sliceCycles);
    this.phaseSignals = this.select(timelineSignals(core.design, this.signals));
    this.builder = new TimelineBuilder(
      core.design,
      new Map([...this.signals, ...this.phaseSignals.signals]),
    );
    if (when === 'now') finish(this.simulate());
  }

  /** With `ahead`, the trace build runs only the first blocks, and later those that are asked about. */
  *simulate(ahead?: Ahead): Work<void> {
    const { blocks, checkpoints } = this;
    const listed = this.job.source?.listed ?? blocks;
    const addListed = ({ cycle, received }: Progress, to: number): void => {
      if (received < listed) this.addSegments(this.segments, cycle, to);
    };
    for (const { received } of checkpoints.fill(addListed)) {
      yield received / blocks;
      if (!ahead || received < ahead.tracedBlocks) continue;
      yield* ahead.simulate();
      this.ahead = ahead;
      checkpoints.leap = (cycle) => ahead.leap(this.machine, cycle);
      break;
    }
    const machine = this.ahead?.machine ?? this.machine;
    const { cycle, received } = machine.progress;
    this.cycles = cycle;
    if (!this.job.source) this.outcomes = machine.outcomes();
    if (received < blocks) this.stopIn(received);
    this.outcomes = this.outcomesOf(0, listed);

    const end = (this.listedCycles = (this.outcomes[listed - 1]?.lastOut ?? cycle - 1) + 1);
    this.segments = this.segments.filter(({ start }) => start < end);
    if (end < this.cycles) {
      this.segments.push({
        start: end,
        phase: roundProbes(this.signals).length ? 'round' : 'work',
        block: listed,
        round: 0,
        rounds: 0,
        unit: 0,
      });
    }
  }

  private stopIn(block: number): void {
    const begun = this.segments.find((each) => each.block === block && each.phase !== 'wait');
    // A seeded block has no segments, and no gap either.
    const firstIn = begun?.start ?? (block && at(this.outcomesOf(block - 1, 1), 0).lastOut + 1);
    this.unended = { block, firstIn, lastOut: this.cycles - 1 };
  }

  select(names: string[]): Selection {
    const { driverSignals } = this.core;
    return select(names.map((name) => driverSignals.get(name) ?? signalNamed(this.signals, name)));
  }

  progressAt(cycle: number): Progress {
    this.checkpoints.goTo(cycle);
    return this.machine.progress;
  }

  /** Of up to 256 blocks, listed or not. */
  outcomesOf(first: number, count: number): Outcome[] {
    const end = Math.min(first + count, this.unended?.block ?? this.blocks);
    if (end <= Math.max(first, this.outcomes.length)) return this.outcomes.slice(first, end);
    const { checkpoints, machine } = this.ahead ?? {
      checkpoints: this.checkpoints,
      machine: this.machine,
    };
    checkpoints.goBefore(first);
    return machine.runThrough(first, end - first);
  }

  /** The cycles of a block, ended or not. A block that the run never came to has none. */
  spanOf(block: number): Outcome | Unended | undefined {
    return block === this.unended?.block ? this.unended : this.outcomesOf(block, 1)[0];
  }

  /** The selected signals in cycles `from` up to, but not including, `to`. */
  samples(selection: Selection, from: number, to: number): Samples {
    this.checkpoints.goTo(from);
    return record(this.machine, selection, to - from);
  }

  /** The same without a copy. They hold until the next question to this run. */
  words(selection: Selection, from: number, to: number): Int32Array {
    this.checkpoints.goTo(from);
    return this.machine.sample(selection, to - from);
  }

  /** The same a slice at a time, so that memory stays bounded however long the range is. */
  *slices(selection: Selection, from: number, to: number): Generator<Samples> {
    for (let start = from; start < Math.min(to, this.cycles); start += this.sliceCycles) {
      yield this.samples(selection, start, Math.min(to, start + this.sliceCycles));
    }
  }

  /**
   * Visits the first cycle of a range, and each in which a watched signal has a new value, at the
   * moment before the rising edge. Slow cores spend most cycles on nothing new.
   */
  scanChanges(
    selection: Selection,
    watched: Signal[],
    [from, to]: [from: number, to: number],
    visit: (frame: Frame, cycle: number) => void,
  ): void {
    const { samplesPerCycle } = this.core;
    const mask = maskOf(selection, watched);
    const width = mask.length;
    const last = new Int32Array(width);
    for (const samples of this.slices(selection, from, to)) {
      const [frame, words] = [
        new Frame(selection.signals, samples),
        new Int32Array(samples.buffer),
      ];
      for (let index = samplesPerCycle - 1; index < samples.count; index += samplesPerCycle) {
        let changed = 0;
        for (let word = 0; word < width; word++) {
          const value = (words[index * width + word] ?? 0) & (mask[word] ?? 0);
          changed |= value ^ (last[word] ?? 0);
          last[word] = value;
        }
        frame.sample = samples.first + index;
        const cycle = (frame.sample + 1) / samplesPerCycle - 1;
        if (changed || cycle === from) visit(frame, cycle);
      }
    }
  }

  private addSegments(segments: Segment[], from: number, to: number): void {
    const finished = signalNamed(this.phaseSignals.signals, finishedSignal);
    const watched = [...this.phaseSignals.signals.values()];
    this.scanChanges(this.phaseSignals, watched, [from, to], (frame, cycle) =>
      this.builder.add(segments, frame, cycle, frame.readSmall(finished)),
    );
  }

  /** The segments of some cycles, worked out afresh. The first is followed back to its start. */
  timeline(from: number, to: number): Segment[] {
    for (let lead = 2; ; lead *= 8) {
      const segments: Segment[] = [];
      this.addSegments(segments, Math.max(0, from - lead), to);
      const holding = segments.findLastIndex(({ start }) => start <= from);
      if (holding > 0 || lead >= from) return segments.slice(holding);
    }
  }

  /** The rounds of one block, in the order of execution. */
  rounds(block: number): RoundRow[] {
    return (this.roundReader ??= new RoundReader(this)).rowsOf(block);
  }
}

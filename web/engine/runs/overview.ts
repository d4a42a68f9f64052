import type { SignalTable } from '../signals';
import type { Work } from '../work';
import type { Comparison } from './comparison';
import { onesAt, type Part, tileBuckets, wordsOf } from './parts';
import type { Segment } from './timeline';

/** A part whose value, or count of ones, is drawn as a curve. */
export interface Plot extends Part {
  id: string;
  ones: boolean;
}

export interface TileRequest {
  signals: string[];
  plots: Plot[];
  /** Gives the XOR of the two runs in place of the first run's values. */
  xor: boolean;
}

/** A stretch of a run, thinned out for drawing to buckets of `step` samples. */
export interface Tile {
  step: number;
  /** In buckets. */
  first: number;
  count: number;
  /** Where the signals lie among the `width` words of a bucket. */
  signals: SignalTable;
  width: number;
  /** For each bucket: its first sample, the bits that change in it, and those in which two runs differ. */
  values: Int32Array;
  changes: Int32Array;
  differs: Int32Array;
  /** For each plot and bucket: the least and the greatest level, from 0 to 1. */
  levels: Map<string, Float32Array>;
  /** Among seeded blocks, and only where the rounds are wide enough to be drawn. */
  segments?: Segment[];
}

/** Enough for most bits that follow random data to change. */
const glanceCycles = 32;

function levelReader(signals: SignalTable, plot: Plot): (data: Int32Array, base: number) => number {
  const part = wordsOf(signals, plot);
  if (plot.ones) return (data, base) => onesAt(data, base, part) / plot.bits;
  const scaled = part.map((each) => ({
    ...each,
    worth: 2 ** (each.shift - plot.bits) / (1 - 2 ** -plot.bits),
  }));
  return (data, base) =>
    scaled.reduce(
      (sum, { word, mask, worth }) => sum + (((data[base + word] ?? 0) & mask) >>> 0) * worth,
      0,
    );
}

/** `step` is a power of two. The tiles of one step are numbered from the start of the run. */
export function* tileOf(
  runs: Comparison,
  { signals: names, plots, xor }: TileRequest,
  step: number,
  index: number,
): Work<Tile> {
  const { run, second } = runs;
  const { samplesPerCycle, design } = run.core;
  const selection = run.select(names);
  const { signals } = selection;
  const width = selection.words.length;
  const first = index * tileBuckets;
  const count = Math.min(tileBuckets, Math.ceil((run.cycles * samplesPerCycle) / step) - first);
  const table = (needed: unknown): Int32Array => new Int32Array(needed ? count * width : 0);
  const [values, changes, differs] = [table(true), table(step > 1), table(second && !xor)];
  const curves = plots.map((plot) => ({
    id: plot.id,
    read: levelReader(signals, plot),
    levels: new Float32Array(2 * count),
  }));
  const from = (first * step) / samplesPerCycle;
  const to = Math.min(run.cycles, from + (tileBuckets * step) / samplesPerCycle);

  // A function of its own, because engines optimise a generator's loops poorly.
  function add(sample: number, data: Int32Array, difference?: Int32Array): void {
    if (step === 1 && !curves.length) {
      values.set(data, (sample - first) * width);
      if (difference) differs.set(difference, (sample - first) * width);
      return;
    }
    for (let base = 0; base < data.length; base += width, sample++) {
      const bucket = Math.floor(sample / step) - first;
      const [slot, opens] = [bucket * width, sample % step === 0];
      for (let word = 0; word < width; word++) {
        const value = data[base + word] ?? 0;
        if (opens) values[slot + word] = value;
        else (changes[slot + word] as number) |= value ^ (values[slot + word] ?? 0);
        if (difference) (differs[slot + word] as number) |= difference[base + word] ?? 0;
      }
      for (const { read, levels } of curves) {
        const level = read(data, base);
        if (opens || level < (levels[2 * bucket] ?? 0)) levels[2 * bucket] = level;
        if (opens || level > (levels[2 * bucket + 1] ?? 0)) levels[2 * bucket + 1] = level;
      }
    }
  }

  // Levels and differences may reach new extremes in any cycle. Changes end when all bits have had one.
  const ahead = width && !second && !curves.length ? run.ahead : undefined;
  const nextAfter = ahead?.skipper(selection, step / samplesPerCycle);
  for (let cycle = from; width && cycle < to;) {
    const end = Math.min(to, cycle + (nextAfter ? glanceCycles : run.sliceCycles));
    const [own, difference] = runs.words(selection, cycle, end);
    if (xor && difference) add(cycle * samplesPerCycle, difference);
    else add(cycle * samplesPerCycle, own, difference);
    yield (cycle - from) / (to - from);
    const slot = (Math.floor((end * samplesPerCycle) / step) - first) * width;
    cycle = nextAfter?.(end, changes.subarray(slot, slot + width)) ?? end;
  }

  const samplesPerRound = (samplesPerCycle * run.cycles) / run.blocks / design.cipher.rounds;
  const banded = to > run.listedCycles && step <= Math.max(1, samplesPerRound / 2);
  return {
    ...{ step, first, count, signals, width, values, changes, differs },
    levels: new Map(curves.map(({ id, levels }) => [id, levels])),
    segments: banded ? run.timeline(from, to) : undefined,
  };
}

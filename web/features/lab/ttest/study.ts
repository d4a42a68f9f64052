// The fixed-versus-random t-test (TVLA).
import { greatest } from 'd3-array';
import { at, range } from '../../../lib/arrays';
import { countsUpTo } from '../bench/counts';
import type { Study } from '../crew/crew';
import { setupOf, type TtestSettings } from './setup';
import { addSums, spreadOf, type Sums, thresholdFor, tValues } from './statistics';
import type { Shape, Span } from './summing';

/** The highest |t| of the tested cycles, after so many traces. */
export interface Peak {
  traces: number;
  cycle: number;
  height: number;
  threshold: number;
}

export interface Ttest extends Pick<Shape, 'tested' | 'firstCycle'> {
  peaks: Peak[];
  /** These are for each cycle, after the last of those counts. */
  t: Float64Array;
  /** What is compared: each group's mean or, at second order, its variance. */
  levels: [number[], number[]];
}

export const latestPeak = ({ peaks }: Ttest): Peak => at(peaks, peaks.length - 1);

export const leaks = ({ height, threshold }: Peak): boolean => height > threshold;

/** The count of traces from which on the test has failed every time. */
export const failsFrom = ({ peaks }: Ttest): number | undefined =>
  peaks[peaks.findLastIndex((peak) => !leaks(peak)) + 1]?.traces;

/** From the first count on. A span ends at each count, and at each multiple of `size`. */
function* spansBetween(counts: number[], size: number): Generator<Span> {
  let from = at(counts, 0);
  for (const count of counts) {
    while (from < count) {
      const to = Math.min(count, size * (Math.floor(from / size) + 1));
      yield { from, to };
      from = to;
    }
  }
}

export const ttestStudy: Study<TtestSettings, Ttest> = async function* (crew, design, settings) {
  const { order } = settings;
  const counts = countsUpTo(settings.traces);
  const task = crew.task('summing', { design, setup: setupOf(design, settings) });
  try {
    const { shape, ...sums } = await task.run({ from: 0, to: at(counts, 0) });
    const { tested, firstCycle } = shape;
    const cycles = range(shape.cycles);
    let peaks: Peak[] = [];

    function stepAt(sums: Sums): { done: number; result?: Ttest } {
      const traces = sums.counts[0] + sums.counts[1];
      const done = traces / settings.traces;
      if (traces !== counts[peaks.length]) return { done };
      const t = tValues(sums, order);
      const heightIn = (cycle: number): number => Math.abs(at(t, cycle));
      const cycle = greatest(cycles.slice(tested.from, tested.to), heightIn) ?? 0;
      const threshold = thresholdFor(tested.to - tested.from, sums.counts);
      peaks = [...peaks, { traces, cycle, height: heightIn(cycle), threshold }];
      const levelsOf = (group: 0 | 1): number[] =>
        cycles.map((each) => spreadOf(sums, order, each, group).mean);
      return { done, result: { tested, firstCycle, peaks, t, levels: [levelsOf(0), levelsOf(1)] } };
    }

    yield stepAt(sums);
    for await (const part of task.each(spansBetween(counts, shape.tracesInOrder))) {
      addSums(sums, part);
      yield stepAt(sums);
    }
  } finally {
    task.close();
  }
};

// From a peak to the registers that cause it. Power is a sum over registers, so a difference in its
// mean is the sum of theirs, and one in its variance is the sum of those in their covariances.
import { sort } from 'd3-array';
import { laneCount } from '../../../engine/gates/lanes';
import { at, range } from '../../../lib/arrays';
import { clamp } from '../../../lib/maths';
import type { Study } from '../crew/crew';
import { setupOf, type TtestSettings } from './setup';
import type { RegisterSums, Split } from './splitting';
import { type Spread, thresholdFor, welch } from './statistics';
import { latestPeak, type Ttest } from './study';

export interface Cause {
  /** One register, or at second order two whose flips go together. */
  registers: string[];
  /** What it adds to each group's mean or variance. */
  levels: [number, number];
  t: number;
}

export interface Causes {
  cycle: number;
  traces: number;
  /** Those that differ by more than chance, from the largest difference down. */
  found: Cause[];
}

export type CausesSettings = TtestSettings & { cycle: number };

const [fewestTraces, tracesWithoutPeak, batchesInOrder, clearT] = [10_000, 100_000, 128, 12];

/** With enough traces to make that cycle's t clear. A register alone then shows it more clearly still. */
export function causesIn(cycle: number, result: Ttest, settings: TtestSettings): CausesSettings {
  const [{ traces, threshold }, t] = [latestPeak(result), Math.abs(at(result.t, cycle))];
  const wanted = t > threshold ? traces * (clearT / t) ** 2 : tracesWithoutPeak;
  return {
    ...settings,
    cycle,
    traces: Math.ceil(clamp(wanted, Math.min(fewestTraces, traces), traces)),
  };
}

function add(to: RegisterSums, from: RegisterSums): void {
  to.count += from.count;
  for (const name of ['sums', 'squares', 'products'] as const)
    to[name] = to[name].map((sum, index) => sum + at(from[name], index));
}

function spreadOf({ count, sums, squares }: RegisterSums, register: number): Spread {
  const mean = at(sums, register) / count;
  return { count, mean, variance: at(squares, register) / count - mean ** 2 };
}

/** A pair of two registers counts twice in a variance. Its own variance is that of normal values. */
function pairSpread(group: RegisterSums, pair: number, [first, second]: [number, number]): Spread {
  const [a, b, times] = [spreadOf(group, first), spreadOf(group, second), first === second ? 1 : 2];
  const covariance = at(group.products, pair) / group.count - a.mean * b.mean;
  return {
    count: group.count,
    mean: times * covariance,
    variance: times ** 2 * (a.variance * b.variance + covariance ** 2),
  };
}

function causesOf({ registers, pairs, groups }: Split, order: number): Cause[] {
  const [fixed, other] = [at(groups, 0), at(groups, 1)];
  const causeOf = (numbers: number[], spread: (group: RegisterSums) => Spread): Cause => ({
    registers: [...new Set(numbers)].map((register) => at(registers, register)),
    levels: [spread(fixed).mean, spread(other).mean],
    t: welch(spread(fixed), spread(other)),
  });
  const all =
    order === 1
      ? registers.map((_, register) => causeOf([register], (group) => spreadOf(group, register)))
      : pairs.map((both, pair) => causeOf(both, (group) => pairSpread(group, pair, both)));
  const threshold = thresholdFor(Math.max(1, all.length), [fixed.count, other.count]);
  return sort(
    all.filter(({ t }) => Math.abs(t) > threshold),
    ({ levels }) => -Math.abs(levels[0] - levels[1]),
  );
}

export const causesStudy: Study<CausesSettings, Causes> = async function* (crew, design, settings) {
  const { cycle, order } = settings;
  const batches = Math.ceil(settings.traces / laneCount);
  const spans = range(Math.ceil(batches / batchesInOrder)).map((index) => ({
    from: batchesInOrder * index,
    to: Math.min(batches, batchesInOrder * (index + 1)),
  }));
  const job = { design, setup: setupOf(design, settings), cycle };
  let all: Split | undefined;
  for await (const part of crew.each('splitting', job, spans)) {
    if (all) all.groups.forEach((group, index) => add(group, at(part.groups, index)));
    else all = part;
    const traces = at(all.groups, 0).count + at(all.groups, 1).count;
    const isLast = traces === laneCount * batches;
    yield {
      done: traces / laneCount / batches,
      result: isLast ? { cycle, traces, found: causesOf(all, order) } : undefined,
    };
  }
};

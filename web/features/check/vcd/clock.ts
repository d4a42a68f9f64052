// From a dump's steps to clock cycles.
import { greatest, max } from 'd3-array';
import { range } from '../../../lib/arrays';
import type { Variable } from './declarations';
import type { Dump } from './dump';

/** Cycle 0 is all before the first rising edge. Without a clock, each time is a cycle. */
export interface Timeline {
  clock?: Variable;
  cycleOfStep: Int32Array;
  /** The time at which each cycle starts. */
  starts: number[];
}

const changesIn = ({ parts }: Variable): number => max(parts, ({ count }) => count) ?? 0;

/** The busiest bit that is called a clock, or else one that is much busier than any bus. */
function clockOf(variables: Variable[]): Variable | undefined {
  const bits = variables.filter((each) => each.bits === 1 && changesIn(each) > 3);
  const named = bits.filter(({ name }) => /cl(oc)?k|(^|_)ck(_|$)/i.test(name));
  const clock = greatest(named.length ? named : bits, changesIn);
  if (!clock || named.length) return clock;
  const busiest = max(variables.filter((each) => each.bits >= 8).map(changesIn)) ?? Infinity;
  return changesIn(clock) > 1.5 * busiest ? clock : undefined;
}

export function timelineOf({ variables, times }: Dump): Timeline {
  const clock = clockOf(variables);
  const steps = Int32Array.from(range(times.length));
  if (!clock) return { cycleOfStep: steps, starts: times };

  const cycleOfStep = new Int32Array(times.length);
  const starts = [0];
  let wasLow = false;
  clock.parts[0]?.eachCycle(steps, [0, times.length], (step, { value, unknown }) => {
    if (wasLow && value) cycleOfStep[step] = starts.push(times[step] ?? 0) - 1;
    wasLow = !value && !unknown;
  });
  for (let step = 1; step < times.length; step++) cycleOfStep[step] ||= cycleOfStep[step - 1] ?? 0;
  return { clock, cycleOfStep, starts };
}

const units = ['s', 'ms', 'us', 'ns', 'ps', 'fs'];

/** In the largest unit that keeps the number whole, but none above ns. */
export function timeOf(ticks: number, timescale: string): { time: number; unit?: string } {
  const [, factor, unit = ''] = /^(\d+)([munpf]?s)$/.exec(timescale) ?? [];
  // Icarus says 1s if the source names no unit.
  if (!factor || timescale === '1s') return { time: ticks };
  let [time, place] = [ticks * Number(factor), units.indexOf(unit)];
  for (; place > units.indexOf('ns') && time % 1000 === 0; place--) time /= 1000;
  return { time, unit: units[place] };
}

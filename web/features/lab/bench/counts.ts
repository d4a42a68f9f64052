import { range } from '../../../lib/arrays';
import { limits } from '../limits';

export const fewestTraces = limits.traces.least;
const countsPerDecade = 8;

/** The counts of traces after which a result is taken, evenly spaced on a log axis. */
export function countsUpTo(traces: number): number[] {
  const powers = range(Math.ceil(countsPerDecade * Math.log10(traces)));
  const counts = powers.map((power) => Number((10 ** (power / countsPerDecade)).toPrecision(2)));
  return [
    fewestTraces,
    ...counts.filter((count) => count > fewestTraces && count < traces),
    ...(traces > fewestTraces ? [traces] : []),
  ];
}

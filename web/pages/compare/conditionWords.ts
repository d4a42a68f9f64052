// The conditions of a comparison, as the screen and the exports say them.
import { designs } from '../../catalog/catalog';
import type { Conditions } from '../../catalog/compare/entry';
import { type Platform, timedPlatforms } from '../../catalog/compare/platforms';
import { formatHertz } from '../../catalog/compare/units';
import { describeWorkload, type Workload } from '../../catalog/compare/workload';

export function clockInWords(platform: Platform, clock: Conditions['clock']): string {
  const hertz = typeof clock === 'number' ? clock : platform.sharedHertz;
  if (hertz) return `all at ${formatHertz(hertz)}`;
  if (!timedPlatforms.includes(platform)) return 'each at its own clock';
  return `each at its own clock, ${clock === 'settled' ? 'with the key settled' : 'over all paths'}`;
}

export const cyclesInWords = (workload?: Workload): string =>
  workload
    ? `cycles simulated live: ${describeWorkload(workload)}`
    : 'cycles of a steady stream, simulated beforehand';

/** For one of our flows, of which `measured` designs have a result. */
export const gapsInWords = ({ flow, published }: Platform, measured: number): string =>
  flow && !published && measured < designs.length
    ? `It has results for ${measured} of our ${designs.length} designs.`
    : '';

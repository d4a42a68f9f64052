// A t-test's finding in words, for the page and the command.
import { count } from '../../../lib/text';
import type { TtestSettings } from './setup';
import { failsFrom, latestPeak, leaks, type Ttest } from './study';

type Asked = Pick<TtestSettings, 'order' | 'against'>;

export const tText = (t: number): string =>
  t.toLocaleString('en', { minimumFractionDigits: 1, maximumFractionDigits: 1 }).replace('-', '−');

export const levelText = (level: number): string => level.toFixed(2).replace('-', '−');

export const groupNames = ({ against }: Asked): [string, string] =>
  against === 'random' ? ['Fixed', 'Random'] : ['Fixed', 'Fixed again'];

export function headline(result: Ttest, { order, against }: Asked): string {
  const peak = latestPeak(result);
  const [traces, which] = [count(peak.traces, 'trace'), order === 1 ? 'first' : 'second'];
  if (against === 'fixed') return `${leaks(peak) ? 'A' : 'No'} false alarm in ${traces}`;
  if (!leaks(peak)) return `No leak of ${which} order shows in ${traces}`;
  return `Leaks at ${which} order, from ${count(failsFrom(result) ?? peak.traces, 'trace')} on`;
}

export function peakInWords(result: Ttest): string {
  const { height, cycle, threshold } = latestPeak(result);
  const samples = count(result.tested.to - result.tested.from, 'cycle');
  return `The highest |t| is ${tText(height)}, in cycle ${cycle}. The threshold for ${samples} is ${threshold.toFixed(2).replace(/0$/, '')}.`;
}

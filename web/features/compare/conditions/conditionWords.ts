// The conditions of a comparison, as the screen and the exports say them. The words are read off
// the figures, so they cannot name a condition that the figures were not worked out under.
import { groups } from 'd3-array';
import { designs } from '../../../designs/catalogue';
import { inWords } from '../../../lib/text';
import { clockBehind, type Entry, isSimulated } from '../entries/entry';
import type { ClockChoice } from '../entries/pace';
import { type Platform, timedPlatforms } from '../entries/platforms';
import { clocked, powered, type Quantity, quantitySpecs } from '../entries/quantities';
import { formatCount, formatHertz } from '../entries/units';
import { describeWork, describeWorkload } from '../workload/workload';
import { steadyStream } from './inForce';

export function atClock(clock: ClockChoice, platform: Platform): string {
  if (typeof clock === 'number') return `at ${formatHertz(clock)}`;
  if (!timedPlatforms.includes(platform)) return 'at its own clock';
  return `at its own clock, ${clock === 'settled' ? 'with the key settled' : 'over all paths'}`;
}

export const allAtClock = (clock: ClockChoice, platform: Platform): string =>
  `${typeof clock === 'number' ? 'all' : 'each'} ${atClock(clock, platform)}`;

/** A user's figure that was not brought to a common clock. Nobody knows how it was timed. */
function isAsEntered({ source, design, values, clock }: Entry, quantity: Quantity): boolean {
  const value = values[quantity];
  if (!value || source !== 'yours' || design) return false;
  const unscaled =
    (typeof clock !== 'number' && value.origin === 'yours') ||
    values.throughput?.origin === 'yours';
  return powered.includes(quantity) || (clocked.includes(quantity) && unscaled);
}

/** Empty if no clock bears on these figures. */
export function clocksInWords(entries: Entry[], shown: Quantity[], platform: Platform): string {
  const figures = shown.flatMap((quantity) =>
    entries.flatMap((entry) => {
      const clock = !isAsEntered(entry, quantity) && clockBehind(entry, quantity);
      return clock ? { name: quantitySpecs[quantity].name.toLowerCase(), clock } : [];
    }),
  );
  const byClock = groups(figures, ({ clock }) => clock);
  const parts = byClock.map(([clock, members]) =>
    byClock.length > 1
      ? `${inWords(new Set(members.map(({ name }) => name)))} ${atClock(clock, platform)}`
      : (entries.length > 1 ? allAtClock : atClock)(clock, platform),
  );
  const entered = entries.filter((entry) => shown.some((one) => isAsEntered(entry, one))).length;
  if (!entered) return parts.join('; ');
  if (!parts.length) return 'as entered';
  const whose = entries.length > 1 ? `${formatCount(entered)} of yours` : 'the rest';
  return `${parts.join('; ')}, but ${whose} as entered`;
}

/** Of the cores that run here. Empty if there are none. */
export function cyclesInWords(entries: Entry[]): string {
  const ours = entries.filter(isSimulated);
  const workload = ours.find((entry) => entry.workload)?.workload;
  const steady = ours.filter((entry) => !entry.workload).length;
  const stored = `cycles simulated beforehand: a steady stream of ${describeWork(steadyStream)}, one key`;
  if (!workload) return steady ? stored : '';
  const rest = steady ? `; but the ${formatCount(steady)} not run yet show a steady stream` : '';
  return `cycles simulated live: ${describeWorkload(workload)}${rest}`;
}

/** For one of our flows, with all the entries that it has. */
export function gapsInWords({ flow, published }: Platform, entries: Entry[]): string {
  const measured = entries.filter(({ source }) => source === 'ours').length;
  return flow && !published && measured < designs.length
    ? `It has results for ${measured} of our ${designs.length} designs.`
    : '';
}

/** Joins those of the parts that are not empty. */
export const phrase = (...parts: (string | undefined)[]): string =>
  parts.filter(Boolean).join(', ');

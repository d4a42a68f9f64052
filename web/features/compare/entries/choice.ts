// Which designs fit a budget.
import { sort, sum } from 'd3-array';
import { modeProblem, modeTitles } from '../../../ciphers/bytes/byteMessage';
import { jobOf, modeOn, type WorkMode } from '../workload/modes';
import { type Entry, isRanked, valueText } from './entry';
import {
  type AreaUnit,
  cost,
  formatQuantity,
  type Quantity,
  quantitySpecs,
  worked,
} from './quantities';
import { floor, isTooWeak, type Sizes, weaknessesOf } from './strength';

export const limited = ['area', 'throughput', 'latency', 'time', 'joules'] as const;
export const rankings = ['area', 'time', 'joules', 'throughput', 'efficiency', 'latency'] as const;
export type Limited = (typeof limited)[number];

export interface Budget {
  limits: Partial<Record<Limited, number>>;
  least: Sizes;
  decrypts: boolean;
  mode: WorkMode;
  best: (typeof rankings)[number];
  withFixedKeys: boolean;
}

interface Check {
  met: boolean;
  text: string;
  /** For a broken limit, the logarithm of the factor by which it is missed. */
  miss: number;
}

export interface Verdict {
  entry: Entry;
  checks: Check[];
  /** `open` if it breaks no limit so far, but one hangs on a workload that it has not run. */
  outcome: 'fits' | 'open' | 'misses';
  weaknesses: string[];
}

export interface Choice {
  /** Best first, if `ranked`. */
  fitting: Verdict[];
  open: Verdict[];
  /** Nearest first. */
  missing: Verdict[];
  /** No design that has yet to run could change the order of those that fit. */
  ranked: boolean;
}

/** A missing feature takes another design, so it counts as far worse than a near miss. */
const missingFeature = Math.log(1000);

/** The words between a value and what it is measured against, as in "12 % above the limit". */
export function ratioInWords(ratio: number): string {
  const rounded = (value: number, digits: number): string =>
    value.toLocaleString('en', { maximumSignificantDigits: digits });
  if (ratio === 1) return 'the same as';
  if (ratio >= 2) return `${rounded(ratio, 3)} times`;
  if (ratio <= 0.5) return `${rounded(100 * ratio, 2)} % of`;
  return `${rounded(100 * Math.abs(ratio - 1), 2)} % ${ratio > 1 ? 'above' : 'below'}`;
}

function checkLimit(entry: Entry, quantity: Quantity, limit: number, unit: AreaUnit): Check[] {
  const value = entry.values[quantity]?.value;
  if (value === undefined) {
    const unknown = quantity === 'joules' && !entry.pending;
    return unknown ? [feature(false, 'It has no figure for energy.')] : [];
  }
  const met = cost(value, quantity) <= cost(limit, quantity);
  const margin = ratioInWords(value / limit);
  const { name, better } = quantitySpecs[quantity];
  const bound = `${better === 'less' ? 'limit' : 'minimum'} of ${formatQuantity(limit, quantity, unit)}`;
  const text = `${name} is ${valueText(entry, quantity, unit)}, ${margin} the ${bound}.`;
  return [{ met, text, miss: met ? 0 : Math.abs(Math.log(value / limit)) }];
}

const feature = (met: boolean, text: string): Check => ({
  met,
  text,
  miss: met ? 0 : missingFeature,
});

function checkDecryption({ design }: Entry, mode: WorkMode): Check {
  if (design?.decrypts) return feature(true, 'It decrypts.');
  return jobOf(mode)
    ? feature(true, `It only encrypts, which serves both directions in ${modeTitles[mode]}.`)
    : feature(false, 'It only encrypts.');
}

/** One that only keeps to the floor goes without saying. */
function checkSize(part: 'key' | 'block', { design }: Entry, least: Sizes): Check[] {
  const size = `${part}Bits` as const;
  if (!design || least[size] <= floor[size]) return [];
  const met = design.cipher[size] >= least[size];
  return [
    feature(
      met,
      `Its ${part} has ${design.cipher[size]} bits${met ? '' : `, not ${least[size]}`}.`,
    ),
  ];
}

function checksOf(entry: Entry, budget: Budget, unit: AreaUnit): Check[] {
  const checks = limited.flatMap((quantity) => {
    const limit = budget.limits[quantity];
    return limit === undefined ? [] : checkLimit(entry, quantity, limit, unit);
  });
  checks.push(...checkSize('key', entry, budget.least), ...checkSize('block', entry, budget.least));
  if (budget.decrypts) checks.push(checkDecryption(entry, budget.mode));
  if (entry.overclocked) {
    checks.push(feature(false, `Its own clock is only ${valueText(entry, 'clock', unit)}.`));
  }
  return checks;
}

/** Without the figures of a steady stream that stand in until it has run. */
function asKnown(entry: Entry): Entry {
  if (!entry.pending) return entry;
  const known = Object.entries(entry.values).filter(([one]) => !worked.includes(one as Quantity));
  return { ...entry, values: Object.fromEntries(known) };
}

function judge(entry: Entry, budget: Budget, unit: AreaUnit): Verdict {
  const checks = checksOf(entry, budget, unit);
  const waits = entry.pending && limited.some((one) => budget.limits[one] && worked.includes(one));
  const outcome = checks.some(({ met }) => !met) ? 'misses' : waits ? 'open' : 'fits';
  return {
    entry,
    checks,
    outcome,
    weaknesses: entry.design ? weaknessesOf(entry.design.cipher) : [],
  };
}

/** The others are not even offered as the nearest. */
export const isCandidate = (
  entry: Entry,
  { least, withFixedKeys }: Pick<Budget, 'least' | 'withFixedKeys'>,
): boolean =>
  isRanked(entry, withFixedKeys) && !(entry.design && isTooWeak(entry.design.cipher, least));

/** Even a steady stream, for which nothing has to run, is in a mode. */
const hasMode = ({ design }: Entry, mode: WorkMode): boolean =>
  !design || !modeProblem(design.cipher, modeOn(design.cipher, mode));

/** Best first, and those without the figure last. A tie goes to the smaller, then to the faster. */
export function inOrder(verdicts: Verdict[], best: Budget['best']): Verdict[] {
  const by =
    (quantity: Quantity) =>
    ({ entry }: Verdict): number =>
      cost(entry.values[quantity]?.value ?? NaN, quantity);
  return sort(verdicts, by(best), by('area'), by('throughput'));
}

export function choose(entries: Entry[], budget: Budget, unit: AreaUnit): Choice {
  const verdicts = entries
    .filter((entry) => isCandidate(entry, budget) && hasMode(entry, budget.mode))
    .map((entry) => judge(asKnown(entry), budget, unit));
  const sorted = inOrder(verdicts, budget.best);
  const those = (outcome: Verdict['outcome']): Verdict[] =>
    sorted.filter((verdict) => verdict.outcome === outcome);
  return {
    fitting: those('fits'),
    open: those('open'),
    missing: sort(those('misses'), ({ checks }) => sum(checks, ({ miss }) => miss)),
    ranked: verdicts.every(({ entry, outcome }) => !entry.pending || outcome === 'misses'),
  };
}

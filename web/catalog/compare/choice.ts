// Which designs fit a budget.
import { sort, sum } from 'd3-array';
import { type Mode, usesDecryption } from '../../ciphers/message';
import { type Entry, isSpecial, valueText } from './entry';
import { type AreaUnit, cost, formatQuantity, type Quantity, quantitySpecs } from './quantities';

export const limited = ['area', 'throughput', 'latency', 'time'] as const;
export const rankings = ['throughput', 'area', 'efficiency', 'latency'] as const;
export type Limited = (typeof limited)[number];

export interface Budget {
  limits: Partial<Record<Limited, number>>;
  /** At least. */
  keyBits?: number;
  decrypts: boolean;
  mode: Mode;
  best: (typeof rankings)[number];
  withSpecial: boolean;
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
  if (value === undefined) return [];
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

function checkDecryption({ design }: Entry, mode: Mode): Check {
  if (design?.decrypts) return feature(true, 'It decrypts.');
  return usesDecryption({ decrypt: true, mode })
    ? feature(false, 'It only encrypts.')
    : feature(true, `It only encrypts, which serves both directions in ${mode.toUpperCase()}.`);
}

function checksOf(entry: Entry, budget: Budget, unit: AreaUnit): Check[] {
  const checks = limited.flatMap((quantity) => {
    const limit = budget.limits[quantity];
    return limit === undefined ? [] : checkLimit(entry, quantity, limit, unit);
  });
  const { keyBits = 0 } = entry.design?.cipher ?? {};
  if (budget.keyBits) {
    const met = keyBits >= budget.keyBits;
    checks.push(
      feature(met, `Its key has ${keyBits} bits${met ? '' : `, not ${budget.keyBits}`}.`),
    );
  }
  if (budget.decrypts) checks.push(checkDecryption(entry, budget.mode));
  if (entry.overclocked) {
    checks.push(feature(false, `Its own clock is only ${valueText(entry, 'clock', unit)}.`));
  }
  return checks;
}

/** Those that fit, best first, and the others, nearest first. None has a workload still to run. */
export function choose(
  entries: Entry[],
  budget: Budget,
  unit: AreaUnit,
): { fitting: Verdict[]; missing: Verdict[] } {
  const verdicts = entries
    .filter((entry) => !entry.pending && (budget.withSpecial || !isSpecial(entry)))
    .map((entry) => ({ entry, checks: checksOf(entry, budget, unit) }));
  const by =
    (quantity: Quantity) =>
    ({ entry }: Verdict): number =>
      cost(entry.values[quantity]?.value ?? NaN, quantity);
  const fits = ({ checks }: Verdict): boolean => checks.every(({ met }) => met);
  const ranked = sort(verdicts, by(budget.best), by('area'), by('throughput'));
  return {
    fitting: ranked.filter(fits),
    missing: sort(
      ranked.filter((verdict) => !fits(verdict)),
      ({ checks }) => sum(checks, ({ miss }) => miss),
    ),
  };
}

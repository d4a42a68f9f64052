// The numbers of answers: how their units are read, and how they are shown.
import {
  countMarks,
  type Marks,
  measureMarks,
  multiplied,
  splitNumber,
  valueOf,
} from '../../../lib/numbers';

export type AnswerReading = { ok: true; value: number } | { ok: false; problem: string };

const refuse = (problem: string): AnswerReading => ({ ok: false, problem });

const prefixes: Record<string, number> = { '': 1, k: 1e3, m: 1e6, g: 1e9 };
const fractions: Record<string, number> = { '': 1, m: 1e-3, u: 1e-6, μ: 1e-6, n: 1e-9, p: 1e-12 };
const spelledPrefixes = /^(kilo|mega|giga|milli|micro|nano|pico)/;

/** What a unit measures, and its size. Any other word measures itself, singular or plural. */
function unitOf(typed: string): [kind: string, size: number | undefined] {
  const name = typed
    .toLowerCase()
    .replace(/\s+per\s+/g, '/')
    .replace(/[\s-]/g, '')
    .replace(spelledPrefixes, (prefix) => (prefix === 'micro' ? 'u' : prefix.charAt(0)));
  const time = /^([muμnp]?)s(ec(ond)?s?)?$/.exec(name);
  if (time) return ['time', fractions[time[1] ?? '']];
  const clock = /^([kmg]?)(hz|hertz)$/.exec(name);
  if (clock) return ['clock', prefixes[clock[1] ?? '']];
  const rate = /^([kmg]?)(b|bits?|bytes?)(ps|\/s(ec(ond)?)?)$/.exec(name);
  if (rate) {
    const bytes = /byte/.test(name) || /B(\/s|ps)/.test(typed);
    return ['rate', (prefixes[rate[1] ?? ''] ?? 1) * (bytes ? 8 : 1)];
  }
  if (/^((clock|clk)s?|(clock)?cycles?|cc|cyc)(\/block)?$/.test(name)) return ['cycle', 1];
  if (/^(ges?|gates?|gateequivalents?)$/.test(name)) return ['gate', 1];
  if (/^(x|×|times|fold)$/.test(name)) return ['times', 1];
  if (/^(%|percent|\/cent)$/.test(name)) return ['percent', 1];
  return [name.replace(/s$/, ''), 1];
}

/** What kind of answer is due settles whether the mark in "1,234" or "1.234" groups thousands. */
export type Due = 'count' | 'thousands' | 'less';

const marksFor: Record<Due, Marks> = {
  count: countMarks,
  thousands: { ',': 'grouped' },
  less: measureMarks,
};

const faults = {
  long: 'That is too long for a number.',
  empty: 'Type a number.',
  negative: 'The answer is not negative.',
  other: 'That is not one number. Type just the result, with or without its unit.',
};

/** The value comes back in `unit`, which is also what a bare number is taken to be in. */
export function readAnswer(typed: string, unit: string, due: Due): AnswerReading {
  const split = splitNumber(typed);
  if (typeof split === 'string') return refuse(faults[split]);
  if (/\d/.test(split.unit)) return refuse(faults.other);

  const [kind, size = 1] = unitOf(unit);
  const given = (word: string): ReturnType<typeof unitOf> => (word ? unitOf(word) : [kind, size]);
  // For an answer in MHz, 10k could be 10 kHz or 10 GHz.
  const number = given(split.unit)[0] !== kind && size === 1 ? multiplied(split) : split;
  const [givenKind, givenSize = 1] = given(number.unit);
  if (givenKind !== kind) {
    const expected = unit ? `in ${unit}` : 'a plain number';
    return refuse(`The answer is ${expected}, not in "${split.unit}".`);
  }
  const marks = marksFor[givenSize === size ? due : 'less'];
  const value = valueOf(number, { least: 0, most: Infinity, fractional: true, marks });
  if (value !== undefined) return { ok: true, value: (value * givenSize) / size };
  const [whole, { digits, decimal }] = [Number(number.grouped), number];
  return refuse(`${digits} could be ${whole} or ${decimal}. Type ${whole}, or ${decimal}0.`);
}

/** Whole numbers in full, and others to three significant digits. */
export const formatNumber = (value: number): string =>
  value.toLocaleString(
    'en',
    Number.isInteger(value) || value >= 100
      ? { maximumFractionDigits: 0 }
      : { maximumSignificantDigits: 3 },
  );

/** A word in binary, in groups that match its hex digits. */
export const formatBits = (word: bigint, bits: number): string =>
  word
    .toString(2)
    .padStart(bits, '0')
    .replace(/\B(?=(.{4})+$)/g, ' ');

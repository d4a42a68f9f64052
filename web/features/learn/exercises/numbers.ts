// Reads a number as people type it: with a unit, separators or a decimal comma.
import { meaningsOf } from '../../../lib/digits';

export type NumberReading = { ok: true; value: number } | { ok: false; problem: string };

const refuse = (problem: string): NumberReading => ({ ok: false, problem });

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

function readDigits(typed: string, due: Due): NumberReading {
  const meanings = meaningsOf(typed);
  if (!meanings) return refuse(`"${typed}" is not one number.`);
  const { grouped, decimal } = meanings;
  const comma = typed.includes(',');
  if (due === 'count' || (due === 'thousands' && comma))
    return { ok: true, value: Number(grouped) };
  if (grouped === decimal || (due === 'less' && !comma))
    return { ok: true, value: Number(decimal) };
  const whole = Number(grouped);
  return refuse(`${typed} could be ${whole} or ${decimal}. Type ${whole}, or ${decimal}0.`);
}

/** The value comes back in `unit`, which is also what a bare number is taken to be in. */
export function readNumber(typed: string, unit: string, due: Due): NumberReading {
  if (typed.length > 100) return refuse('That is too long for a number.');
  const text = typed
    .replace(/10(?=[⁻⁰¹²³⁴-⁹])/, '10^')
    .normalize('NFKC')
    .replace(/\p{Cf}/gu, '')
    .replaceAll('−', '-')
    .replace(/\s*[x×*·]\s*10\s*\^\s*(?=[-+]?\d)/i, 'e')
    .replace(/^\s*([=≈~]|about|approx\.?)|\.\s*$/gi, '')
    .trim();
  if (!text) return refuse('Type a number.');
  if (text.startsWith('-')) return refuse('The answer is not negative.');
  const [, digits, exponent, word = ''] =
    /^\+?([.,]?\d(?:[\d\s.,'’_]*\d)?)(?:e([-+]?\d+))?\s*(\D*)$/i.exec(text) ?? [];
  if (!digits) return refuse('Type just the result, as one number, with or without its unit.');

  const [kind, size = 1] = unitOf(unit);
  const [givenKind, givenSize = 1] = word ? unitOf(word) : [kind, size];
  if (givenKind !== kind) {
    return refuse(`The answer is ${unit ? `in ${unit}` : 'a plain number'}, not in "${word}".`);
  }
  const reading = readDigits(digits, exponent || givenSize !== size ? 'less' : due);
  return reading.ok
    ? { ok: true, value: (reading.value * 10 ** Number(exponent ?? 0) * givenSize) / size }
    : reading;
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

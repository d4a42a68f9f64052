// Numbers with units, as people type them.
import { meaningsOf } from '../../lib/digits';
import { formatCount, formatSi } from './entries/units';

export type Reading = { ok: true; value: number } | { ok: false; problem: string };

export interface Amount {
  noun: string;
  examples: string;
  /** The power of ten of each unit, in lower case. The empty one is a bare number. */
  powers: Record<string, number>;
  unitNames: string;
  range: [number, number];
  /** Exact, so that it reads back. */
  format: (value: number) => string;
  /** Nobody gives these to three decimals, so "1,200" and "1.200" are both 1200. */
  counted?: boolean;
  whole?: boolean;
  /** Added to the message about a bare number that is too large. */
  bareHint?: string;
}

const digitsKept = 12;

const prefixed = (prefixes: Record<string, number>, ...units: string[]): Amount['powers'] =>
  Object.fromEntries(
    Object.entries(prefixes).flatMap(([prefix, power]) =>
      units.map((unit) => [prefix + unit, power]),
    ),
  );

export const clockAmount: Amount = {
  noun: 'clock',
  examples: '100, 13.56 or 100 kHz',
  powers: { ...prefixed({ k: 3, m: 6, g: 9 }, '', 'hz'), hz: 0, '': 6 },
  unitNames: 'Hz, kHz, MHz or GHz',
  range: [1, 10e9],
  format: (hertz) => formatSi(hertz, 'Hz', digitsKept),
  bareHint: ' A bare number is in MHz.',
};

export const rateAmount: Amount = {
  noun: 'throughput',
  examples: '10 kbps or 1.5 Gbps',
  powers: prefixed({ '': 0, k: 3, m: 6, g: 9, t: 12 }, 'bps', 'bit/s', 'b/s'),
  unitNames: 'bps, kbps, Mbps or Gbps',
  range: [1, 1e14],
  format: (rate) => formatSi(rate, 'bps', digitsKept),
};

export const timeAmount: Amount = {
  noun: 'time',
  examples: '500 ns or 2 ms',
  powers: prefixed({ '': 0, m: -3, u: -6, μ: -6, n: -9, p: -12 }, 's', 'sec'),
  unitNames: 's, ms, µs or ns',
  range: [1e-12, 999],
  format: (seconds) => formatSi(seconds, 's', digitsKept),
};

/** `units` are the words that may follow the number. */
export const countAmount = (noun: string, most: number, ...units: string[]): Amount => ({
  noun,
  examples: most < 1000 ? '4' : '1000',
  powers: prefixed({ '': 0, k: 3 }, '', ...units),
  unitNames: units.length ? `a unit of this ${noun}` : 'part of a number',
  range: [1, most],
  format: (count) => (Number.isInteger(count) ? formatCount(count) : String(count)),
  counted: true,
  whole: true,
});

const refuse = (problem: string): Reading => ({ ok: false, problem });

export function readAmount(typed: string, amount: Amount): Reading {
  const { noun, examples, powers, unitNames, range, format } = amount;
  const text = typed.slice(0, 100).normalize('NFKC').replace(/\s+/g, ' ').trim();
  if (!text) return refuse(`Type the ${noun}, such as ${examples}.`);
  if (/^[-−–]/.test(text)) return refuse(`The ${noun} cannot be negative.`);

  const [, digits = '', exponent = '0', unit = ''] =
    /^\+?([\d.,][\d.,'’_ ]*?)(?:e([+-]?\d{1,3}))? ?((?:\p{L}[\p{L}/]*2?)?)$/iu.exec(text) ?? [];
  const power = Object.hasOwn(powers, unit.toLowerCase()) ? powers[unit.toLowerCase()] : undefined;
  const counted = Boolean(amount.counted) && !power && exponent === '0';
  const decimal = meaningsOf(digits)?.[counted ? 'grouped' : 'decimal'];
  if (!decimal) return refuse(`This is not a number. Try ${examples}.`);
  if (/B(ps|\/s)/.test(unit)) return refuse(`A capital B means bytes. Use ${unitNames}.`);
  if (power === undefined) {
    return refuse(unit ? `"${unit.slice(0, 12)}" is not ${unitNames}.` : `Add ${unitNames}.`);
  }
  if (!counted && /^[1-9]\d{0,2},\d{3}$/.test(digits)) {
    return refuse(`${digits} is ambiguous. Type ${digits.replace(',', '')} or ${Number(decimal)}.`);
  }

  const value = Number(Number(`${decimal}e${Number(exponent) + power}`).toPrecision(digitsKept));
  if (!(value >= range[0] && value <= range[1])) {
    const hint = (!unit && value > range[1] && amount.bareHint) || '';
    return refuse(`The ${noun} must be from ${range.map(format).join(' to ')}.${hint}`);
  }
  if (amount.whole && !Number.isInteger(value))
    return refuse(`The ${noun} must be a whole number.`);
  return { ok: true, value };
}

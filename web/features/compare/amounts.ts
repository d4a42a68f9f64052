// Numbers with units, as people type them.
import { countMarks, multiplied, splitNumber, valueOf } from '../../lib/numbers';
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
  /** Nobody gives these to three decimals, so "1,200", "1.200" and "1.2k" are all 1200. */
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

export const energyAmount: Amount = {
  noun: 'energy',
  examples: '500 pJ or 2 nJ',
  powers: prefixed({ '': 0, m: -3, u: -6, μ: -6, n: -9, p: -12 }, 'j'),
  unitNames: 'J, mJ, µJ, nJ or pJ',
  range: [1e-12, 999],
  format: (joules) => formatSi(joules, 'J', digitsKept),
};

/** `units` are the words that may follow the number. */
export const countAmount = (noun: string, most: number, ...units: string[]): Amount => ({
  noun,
  examples: most < 1000 ? '4' : '1000',
  powers: prefixed({ '': 0 }, '', ...units),
  unitNames: units.length ? `a unit of this ${noun}` : 'part of a number',
  range: [1, most],
  format: (count) => (Number.isInteger(count) ? formatCount(count) : String(count)),
  counted: true,
  whole: true,
});

const refuse = (problem: string): Reading => ({ ok: false, problem });

export function readAmount(typed: string, amount: Amount): Reading {
  const { noun, examples, powers, unitNames, range, format } = amount;
  const split = splitNumber(typed);
  if (split === 'empty') return refuse(`Type the ${noun}, such as ${examples}.`);
  if (split === 'negative') return refuse(`The ${noun} cannot be negative.`);
  if (typeof split === 'string') return refuse(`This is not a number. Try ${examples}.`);

  const number = amount.counted ? multiplied(split) : split;
  const { digits, grouped, decimal, unit } = number;
  if (/B(ps|\/s)/.test(unit)) return refuse(`A capital B means bytes. Use ${unitNames}.`);
  if (!Object.hasOwn(powers, unit.toLowerCase())) {
    return refuse(unit ? `"${split.unit.slice(0, 12)}" is not ${unitNames}.` : `Add ${unitNames}.`);
  }
  const [least, most] = range;
  const marks = amount.counted ? countMarks : undefined;
  const limits = { least, most, fractional: !amount.whole, marks };
  const exact = valueOf(number, limits, powers[unit.toLowerCase()]);
  if (exact === undefined) {
    return refuse(`${digits} is ambiguous. Type ${Number(grouped)} or ${Number(decimal)}.`);
  }

  const value = Number(exact.toPrecision(digitsKept));
  if (!(value >= least && value <= most)) {
    const hint = (!unit && value > most && amount.bareHint) || '';
    return refuse(`The ${noun} must be from ${range.map(format).join(' to ')}.${hint}`);
  }
  if (amount.whole && !Number.isInteger(value))
    return refuse(`The ${noun} must be a whole number.`);
  return { ok: true, value };
}

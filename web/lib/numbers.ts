// The one grammar for numbers that people type: in fields, links, options, answers and files.

export type DecimalMark = '.' | ',';

const grammars = {
  '.': /^(\d*|[1-9]\d{0,2}([,'’_ ])(?:\d{2}\2)*\d{3}(?:\2\d{3})*)(?:\.(\d*))?$/,
  ',': /^(\d*|[1-9]\d{0,2}([.'’_ ])\d{3}(?:\2\d{3})*)(?:,(\d*))?$/,
};

/** The digits as JavaScript writes them, if they make a number with this decimal mark. */
export function plainDigits(digits: string, mark: DecimalMark): string | undefined {
  const [, whole = '', , fraction = ''] = grammars[mark].exec(digits) ?? [];
  return whole || fraction ? `${whole.replace(/\D/g, '')}.${fraction}` : undefined;
}

/** A number taken apart. Its two meanings differ only for such as "1,234" and "1.234". */
export interface Written {
  digits: string;
  /** The digits as JavaScript writes them, if the mark groups thousands. */
  grouped: string;
  /** The same, if the mark is decimal. */
  decimal: string;
  exponent: number;
  /** What follows the number. */
  unit: string;
}

const tidy = (typed: string): string =>
  typed
    .replace(/\p{Cf}/gu, '')
    // A raised digit is a power or a footnote. Normalised, it would pass for one more digit.
    .replace(/(?<=[\d.,] ?)(?=[⁻⁰¹²³⁴-⁹])/, '^')
    .normalize('NFKC')
    .replace(/[−–]/g, '-')
    .replace(/\s+/g, ' ')
    .replace(/ ?[x×*·] ?10 ?\^ ?(?=[-+]?\d)/i, 'e')
    .replace(/^ ?([=≈~]|about|approx\.?)/i, '')
    .trim();

const parts = /^\+?([\d.,](?:[\d.,'’_ ]*[\d.,])?)(?:e([-+]?\d+))? ?([\p{L}%×].*?)??\.?$/iu;

/** Gives the fault instead, if the text is not one number that is zero or more. */
export function splitNumber(typed: string): Written | 'long' | 'empty' | 'negative' | 'other' {
  if (typed.length > 100) return 'long';
  const text = tidy(typed);
  if (!text) return 'empty';
  if (text.startsWith('-')) return 'negative';
  const [, run = '', exponent = 0, unit = ''] = parts.exec(text) ?? [];
  // A point at the end may close a sentence.
  const digits = plainDigits(run, '.') ? run : run.replace(/ ?\.$/, '');
  const [point, comma] = [plainDigits(digits, '.'), plainDigits(digits, ',')];
  const [grouped, decimal] = digits.includes(',') ? [point, comma] : [comma, point];
  const either = grouped ?? decimal;
  return either
    ? { digits, grouped: either, decimal: decimal ?? either, exponent: Number(exponent), unit }
    : 'other';
}

/** For things that are counted: takes the k or M of "10k" or "1.2 kGE" into the exponent. */
export function multiplied(number: Written): Written {
  const [, letter, unit = ''] = /^([kKM]) ?(.*)/.exec(number.unit) ?? [];
  return letter
    ? { ...number, unit, exponent: number.exponent + (letter === 'M' ? 6 : 3) }
    : number;
}

type Meaning = 'grouped' | 'decimal';

/** What each mark is taken for in "1,234" and "1.234". One that is left out is ambiguous. */
export type Marks = Partial<Record<DecimalMark, Meaning>>;

/** Nobody gives a count to three decimals. */
export const countMarks: Marks = { ',': 'grouped', '.': 'grouped' };
export const measureMarks: Marks = { '.': 'decimal' };
/** For a field that shows its own value in this way. */
export const englishMarks: Marks = { ',': 'grouped', '.': 'decimal' };

export interface Limits {
  least: number;
  most: number;
  /** Otherwise only a whole number will do. */
  fractional?: boolean;
  /** Or a half, as for the two edges of a cycle. */
  halves?: boolean;
  marks?: Marks;
}

/**
 * The value, which may lie outside the limits, or nothing if it is ambiguous. `power` is that of the
 * unit. Scaling the text, not the number, keeps 12.3 kbps from becoming 0.012300000000000002 Mbps.
 */
export function valueOf(number: Written, limits: Limits, power = 0): number | undefined {
  const { least, most, fractional } = limits;
  const exponent = number.exponent + power;
  const valueAs = (meaning: Meaning): number => Number(`${number[meaning]}e${exponent}`);
  if (number.grouped === number.decimal) return valueAs('decimal');
  const usual = limits.marks ?? (fractional ? measureMarks : countMarks);
  // Three decimals are common before a multiplier, as in 1.536k.
  const taken = (exponent ? measureMarks : usual)[number.digits.includes(',') ? ',' : '.'];
  // A count that is too large must be refused: "200,000" is never 200.
  if (taken && !fractional) return valueAs(taken);
  const both = [valueAs('grouped'), valueAs('decimal')];
  const [one, other] = both.filter((value) => value >= least && value <= most);
  return other === undefined ? (one ?? valueAs(taken ?? 'decimal')) : taken && valueAs(taken);
}

/** `wanted` says what to give instead. It fits after "Type" and after "must be". */
export type NumberReading =
  { value: number; wanted?: undefined } | { value?: undefined; wanted: string };

/** The digits of a whole number of any length, if it has nothing else but signs between groups of three. */
export const wholeDigits = (typed: string): string | undefined =>
  /^\s*(\d+|[1-9]\d{0,2}([\s,_']\d{3})+)\s*$/.test(typed) ? typed.replace(/\D/g, '') : undefined;

/** Reads a number that has no unit. */
export function readNumber(typed: string, limits: Limits): NumberReading {
  const { least, most, fractional } = limits;
  // Where there are no decimals, any signs between groups of three digits can only group them.
  const split = splitNumber(fractional ? typed : (wholeDigits(typed) ?? typed));
  const number = typeof split === 'object' && multiplied(split);
  if (number && !number.unit) {
    const value = valueOf(number, limits);
    if (value === undefined) {
      const both = [number.grouped, number.decimal].map((one) => +`${one}e${number.exponent}`);
      return { wanted: `${both.join(' or ')}, as ${number.digits} is ambiguous` };
    }
    const fits = fractional || Number.isInteger(limits.halves ? 2 * value : value);
    if (fits && value >= least && value <= most) return { value };
  }
  const upTo = most < Infinity ? ` to ${most.toLocaleString('en')}` : '';
  return { wanted: `a ${fractional ? '' : 'whole '}number from ${least}${upTo}` };
}

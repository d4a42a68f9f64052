// Numbers as source code has them, each by the rules of C, Python, Rust, Java or Verilog.
import { at, range } from '../lib/arrays';
import { toHex } from '../lib/bits';
import { count } from '../lib/text';
import type { Notation } from './notation';
import { type HexReading, refuse } from './reading';

interface Literal {
  text: string;
  value: bigint;
  /** As BigInt takes it: `0x`, `0o`, `0b`, or nothing for decimal. */
  base: string;
  /** The width that its digits show, leading zeros included. */
  writtenBits: number;
  /** Verilog's width. */
  size?: number;
}

const literalPattern =
  /^(-?)(?:(\d*)'s?([hdbo])|0([xbo]))?([\da-f][\da-f_]*?|_[\da-f_]+?)(?:[ui]\d+|u?l{0,2}|l{1,2}u|n)$/i;

const digitsIn: Record<string, RegExp> = {
  '0x': /./,
  '0b': /^[01]+$/,
  '0o': /^[0-7]+$/,
  '': /^\d+$/,
};

export function readLiteral(text: string, asInC = false): Literal | undefined {
  const [, minus, size, verilog, prefix, written] = literalPattern.exec(text.toLowerCase()) ?? [];
  const digits = written?.replaceAll('_', '');
  if (!digits) return undefined;
  const letter = verilog ?? prefix ?? (asInC && /^0./.test(digits) ? 'o' : 'd');
  const base = letter === 'd' ? '' : `0${letter.replace('h', 'x')}`;
  if (!digitsIn[base]?.test(digits)) return undefined;
  const magnitude = BigInt(base + digits);
  const writtenBits =
    base === '0x' ? 4 * digits.length : (base === '0b' ? digits : magnitude.toString(2)).length;
  const value = minus ? -magnitude : magnitude;
  return { text, value, base, writtenBits, size: size ? Number(size) : undefined };
}

/** Whether a word says by itself that it is a number of source code. `0b` may start hex digits. */
export const namesItsBase = (word: string): boolean => /^-?0x|'/i.test(word);

/** Items share the value equally. That must suit their type or, without one, their digits. */
function sharedWidth(items: Literal[], bits: number, typeBits?: number): number | undefined {
  const width = bits / items.length;
  if (width % 4 && width !== 1) return undefined;
  const widest = Math.max(...items.map(({ writtenBits }) => writtenBits));
  if (width <= 8 && widest <= width) return width;
  // Words of 24 and 48 bits lie in the next wider type.
  const suits = typeBits
    ? [1, 3 / 4].includes(width / typeBits)
    : widest <= width && widest > width / 2;
  return suits ? width : undefined;
}

function lengthProblem(items: Literal[], bits: number, typeBits?: number): HexReading {
  const widest = Math.max(...items.map(({ writtenBits }) => writtenBits));
  const each = typeBits ?? 4 * Math.ceil(widest / 4);
  const digits = (items.length * each) / 4;
  return refuse(
    `has ${count(items.length, 'number')} of ${typeBits ? '' : 'up to '}${each} bits, ` +
      `which make ${count(digits, 'hex digit')}; ${bits / 4} are needed`,
  );
}

const baseNames: Record<string, string> = { '': 'decimal', '0o': 'octal' };

/** Tells of the items that do not stand in the value as they were written: first of all, of those not in hex. */
function noteOn(items: Literal[], widths: number[]): string | undefined {
  const converted: string[] = [];
  const padded: string[] = [];
  items.forEach(({ text, value, base, writtenBits, size }, index) => {
    const width = at(widths, index);
    const digits = toHex(BigInt.asUintN(width, value), width);
    if (base === '0x' && writtenBits < width) padded.push(`${text} as ${digits}`);
    if (baseNames[base] && !size && digits !== text.padStart(digits.length, '0'))
      converted.push(`${text} as ${baseNames[base]}, which is hex ${digits}`);
  });
  const [first, ...more] = [...converted, ...padded];
  const likewise = more.length ? ` Likewise ${count(more.length, 'other')}.` : '';
  return first && `Read ${first}.${likewise}`;
}

export function readNumberList(words: string[], notation: Notation, bits: number): HexReading {
  const { body, asInC, itemBits, length = 0, times = 1 } = notation;
  const listed: Literal[] = [];
  for (const [index, word] of words.entries()) {
    const item = readLiteral(word, asInC);
    const place = `"${word.slice(0, 40)}" as item ${index + 1}`;
    if (!item) return refuse(`has ${place}, which is not a number such as 0x1b or 27`);
    if (!namesItsBase(word) && !/[,[{(]/.test(body) && words.length > 1)
      return refuse(`has ${place}, which could be hex or decimal; give it 0x like the others`);
    listed.push(item);
  }
  if (length && listed.length > length)
    return refuse(`has ${listed.length} numbers in an array that is declared with ${length}`);

  const missing = Math.max(0, length - listed.length);
  const zero: Literal = { text: '0', value: 0n, base: '', writtenBits: 1 };
  const items = [...range(times).flatMap(() => listed), ...range(missing).map(() => zero)];
  if (!items.length || items.length > bits) return lengthProblem(listed, bits, itemBits);
  const sized = items.every(({ size }) => size);
  const shared = sharedWidth(items, bits, itemBits);
  if (!sized && !shared) return lengthProblem(items, bits, itemBits);
  const widths = items.map(({ size }) => (sized ? size : shared) ?? 0);
  const total = widths.reduce((sum, width) => sum + width);
  if (total !== bits) return refuse(`has ${total} bits; ${bits} are needed`);

  let whole = 0n;
  for (const [index, { text, value }] of items.entries()) {
    const width = at(widths, index);
    if ((value < 0n ? BigInt.asIntN : BigInt.asUintN)(width, value) !== value)
      return refuse(
        `has "${text.slice(0, 40)}" as item ${index + 1}, which does not fit in ${width} bits`,
      );
    whole = (whole << BigInt(width)) | BigInt.asUintN(width, value);
  }
  const note = [
    noteOn(items, widths),
    missing &&
      `As in C, the last ${missing} of the ${length} items ${missing > 1 ? 'are' : 'is'} 0.`,
  ]
    .filter(Boolean)
    .join(' ');
  return { ok: true, value: whole, ...(note && { note }) };
}

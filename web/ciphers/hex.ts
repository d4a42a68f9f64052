// Keys and blocks as people bring them: either hex digits in groups, or numbers of source code.
import { at, range } from '../lib/arrays';
import { toHex } from '../lib/bits';
import { count } from '../lib/text';
import { bitsOf, type Cipher, type Kind } from './cipher';
import { type Notation, readNotation } from './notation';
import { namesItsBase, readLiteral, readNumberList } from './numberList';
import { type HexReading, refuse } from './reading';

export type { HexReading };

const maxLength = 5000;

/** Between commas stands one number, so that a sum is never taken for two. */
export const wordsOf = (text: string): string[] =>
  text
    .replace(/(\d)\s+(?='s?[hdbo])|('s?[hdbo])\s+/gi, '$1$2')
    .split(text.includes(',') ? /[\r\n,{}[\]()]/ : /[\s{}[\]()]|(?<=\w)[:;-]/)
    .map((word) => word.trim())
    .filter(Boolean);

export const inBrackets = (body: string): boolean => /^\s*[[{(]/.test(body);

/** Groups between blanks may differ in length, as long as none cuts a byte in two. */
const keepsBytesWhole = (text: string): boolean =>
  [text, text.replace(/[\r\n]/g, '')].some((each) =>
    each.split(/[\s_]+/).every((group) => group.length % 2 === 0),
  );

/** One number in hex, perhaps in groups, as papers and dumps print it. */
function readDigits({ body }: Notation, bits: number): HexReading {
  const needed = bits / 4;
  const unbracketed = body.replace(/[{}[\]()]/g, ' ');
  const [prefix = '', size] = /^\s*(?:0x|(?:(\d+)\s*)?'s?h)/i.exec(unbracketed) ?? [];
  if (size && Number(size) !== bits)
    return refuse(`is declared with ${size} bits; ${bits} are needed`);
  const text = unbracketed
    .slice(prefix.length)
    .replace(/(?<=\w)(u?l{1,2}|u|u\d+|n)\s*$/i, prefix ? '' : '$&');

  const stray = /[^\da-f\s_,:;-]|-(?<=^\s*-)/iu.exec(text);
  if (stray) {
    const place = prefix.length + stray.index + 1;
    return refuse(`has "${stray[0]}" at character ${place}, which is not a hex digit`);
  }
  const groups = text.replaceAll('_', '').match(/[\da-f]+/gi) ?? [];
  const digits = groups.join('');
  if (!digits) return refuse(`is empty; ${needed} hex digits are needed`);

  // A group that has lost a digit would shift all the later ones.
  const width = Math.max(...groups.map((group) => group.length));
  const short = groups.findIndex((group) => group.length < width);
  const listed = /[,:;-]/.test(text);
  if (short >= 0 && (listed || (digits.length === needed && !keepsBytesWhole(text)))) {
    const group = at(groups, short);
    const hint = /^\d+$/.test(digits) && listed ? '. Decimal numbers need braces round them' : '';
    return refuse(
      `has groups of unequal length: group ${short + 1}, "${group}", has ` +
        `${count(group.length, 'digit')} where another has ${width} ` +
        `(${digits.length} digits in all; ${needed} are needed)${hint}`,
    );
  }
  if (digits.length === needed) return { ok: true, value: BigInt(`0x${digits}`) };
  return {
    ...refuse(`has ${count(digits.length, 'hex digit')}; ${needed} are needed`),
    ...(digits.length < needed && groups.length === 1 && { padded: digits.padStart(needed, '0') }),
  };
}

/** Whether the words are numbers of source code, where digits alone are decimal. */
function isCode(words: string[], notation: Notation, bits: number): boolean {
  const { body, quoted, itemBits, length, times } = notation;
  const [first = ''] = words;
  const based = words.filter(namesItsBase).length;
  if (times !== undefined || length || based > 1) return true;
  // One number in hex is digits, and must have them all, unless it is declared.
  if (words.length === 1) {
    const binary = /^0b/i.test(first) && first.replaceAll('_', '').length === '0b'.length + bits;
    const declared = Boolean(itemBits && !quoted && readLiteral(first));
    return binary || declared || /'s?[dbo]/i.test(first);
  }
  if (based) return body.includes(',');
  const numbers = !quoted && inBrackets(body) && words.every((word) => readLiteral(word));
  return numbers && Boolean(first) && (body.includes(',') || !readDigits(notation, bits).ok);
}

export function readEither(notation: Notation, bits: number): HexReading {
  const words = wordsOf(notation.body);
  if (!isCode(words, notation, bits)) return readDigits(notation, bits);
  const code = readNumberList(words, notation, bits);

  // Programs also print hex in brackets, without 0x. A zero in front is the only sign of it.
  const dump = readDigits(notation, bits);
  const unmarked = words.length > 1 && !notation.itemBits && !words.some(namesItsBase);
  if (!unmarked || !dump.ok || (code.ok && code.value === dump.value)) return code;
  const choices = [{ label: 'Read as hex', digits: toHex(dump.value, bits) }];
  if (!words.some((word) => /^0./.test(word))) return { ...code, choices };
  return {
    ...refuse(
      'is a list that could be hex or decimal; write 0x before each number in hex, and no 0 before a decimal one',
    ),
    choices,
  };
}

/** Sixteen bytes in four rows. AES fills its state column by column, but arrays and dumps go by rows. */
function asStateGrid(reading: HexReading & { ok: true }, body: string): HexReading {
  const isSquare = (rows: string[]): boolean =>
    rows.map((row) => row.match(/[\w']+/g)?.length ?? '').join('') === '4444';
  const nested = isSquare(body.match(/[[{(][^[{(]*?[\]})]/g) ?? []);
  if (!nested && !isSquare(body.split(/[\r\n]/))) return reading;
  const rows = toHex(reading.value, 128);
  const bytes = rows.match(/../g) ?? [];
  const columns = range(16)
    .map((place) => bytes[4 * (place % 4) + (place >> 2)])
    .join('');
  if (rows === columns) return reading;

  const byRows = { label: 'Read by rows', digits: rows };
  const byColumns = { label: 'Read by columns', digits: columns };
  const noting = (note: string): string => [note, reading.note].join(' ').trim();
  if (!nested && inBrackets(body) && body.includes(','))
    return {
      ...reading,
      note: noting('Read in the array’s order, row by row.'),
      choices: [byColumns],
    };
  if (!nested && !/[,:;-]/.test(body)) {
    const note = noting('Read column by column, as FIPS 197 prints a state.');
    return { ok: true, value: BigInt(`0x${columns}`), note, choices: [byRows] };
  }
  return {
    ...refuse(
      `is a 4 × 4 grid that could be read by columns, as ${columns}, or by rows, as ${rows}; give one of those`,
    ),
    choices: [byColumns, byRows],
  };
}

/**
 * Reads a value of exactly `bits` bits as people paste it from papers, source code or a byte dump.
 * A problem reads on from the value's name: "The key has 31 hex digits…".
 */
export function readHex(typed: string, bits: number, gridByColumns = false): HexReading {
  if (typed.length > maxLength) return refuse(`is longer than ${maxLength} characters`);
  const notation = readNotation(typed, bits);
  const reading = readEither(notation, bits);
  return reading.ok && gridByColumns ? asStateGrid(reading, notation.body) : reading;
}

/** A cipher's key or block, still in the order in which it was typed. */
export const readTyped = (typed: string, cipher: Cipher, kind: Kind): HexReading =>
  readHex(typed, bitsOf(cipher, kind), cipher.gridByColumns);

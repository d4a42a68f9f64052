// Strings of bytes as people bring them. Unlike a key, such a string says by itself how long it is.
import { count } from '../../lib/text';
import { inBrackets, readEither, wordsOf } from '../hex';
import { type Notation, readNotation } from '../notation';
import { namesItsBase, readLiteral, readNumberList } from '../numberList';
import { mostBytes } from './byteMessage';
import { bytesOfBlocks, noBytes } from './byteString';

export type Encoding = 'hex' | 'text';

/** A problem reads on from the value's name: "The message has 5 hex digits…". */
export type BytesReading =
  { ok: true; bytes: Uint8Array; note?: string } | { ok: false; problem: string };

const tooLong: BytesReading = { ok: false, problem: `is longer than ${count(mostBytes, 'byte')}` };

/** Room for the longest string as a list such as `0x1b, `. */
const mostCharacters = 8 * mostBytes;

/** The bits in a list of numbers, or nothing if the words are only groups of digits. */
function listedBits(words: string[], notation: Notation): number | undefined {
  const { body, quoted, itemBits, length, times } = notation;
  const items = words.flatMap((word) => readLiteral(word) ?? []);
  const isBracketed = inBrackets(body) && !quoted && items.length === words.length;
  const isOneByte = items.every(({ value }) => value < 256n);
  const isList =
    length ??
    times ??
    (words.slice(1).some(namesItsBase) || (isBracketed && (isOneByte || body.includes(','))));
  if (!isList) return undefined;
  // A decimal number shows no width, so it is a byte unless its type says otherwise.
  const widest = items.reduce(
    (most, { base, size, writtenBits }) => Math.max(most, size ?? (base ? writtenBits : 0)),
    8,
  );
  const each = itemBits ?? 8 * Math.ceil(widest / 8);
  return each * Math.max(length ?? 0, words.length * (times ?? 1));
}

function readHexBytes(typed: string): BytesReading {
  const notation = readNotation(typed, 0);
  const words = wordsOf(notation.body);
  if (!words.length) {
    // A comment or a label alone is more likely text that was typed into the wrong field.
    if (!/[\p{L}\d]/u.test(typed.replace(/^\s*b(?=["'])/, ''))) return { ok: true, bytes: noBytes };
    return { ok: false, problem: 'has no hex digits' };
  }
  const digits = words
    .join('')
    .replace(/^(0x|\d*'s?h)/i, '')
    .replace(/[\s_:;-]/g, '').length;
  const listed = listedBits(words, notation);
  const bits = listed ?? 4 * digits;
  if (bits > 8 * mostBytes) return tooLong;
  if (!bits) return { ok: true, bytes: noBytes };
  // To the reader of keys, a word alone is always digits.
  const read = listed && words.length === 1 ? readNumberList(words, notation, bits) : undefined;
  const reading = read ?? readEither(notation, bits);
  if (!reading.ok) return reading;
  if (bits % 8) {
    return { ok: false, problem: `has ${count(digits, 'hex digit')}, but a byte takes two` };
  }
  return { ok: true, bytes: bytesOfBlocks([reading.value], bits), note: reading.note };
}

/** Text is taken exactly as it stands, in UTF-8. */
export function readBytes(typed: string, encoding: Encoding): BytesReading {
  if (typed.length > mostCharacters) return tooLong;
  if (encoding === 'hex') return readHexBytes(typed);
  const bytes = new TextEncoder().encode(typed);
  return bytes.length > mostBytes ? tooLong : { ok: true, bytes };
}

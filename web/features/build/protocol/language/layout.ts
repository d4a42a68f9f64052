// Where the bits of a cipher's key and block go under a protocol.
import { bitsOf, type Cipher, cipherTitle, type Kind } from '../../../../ciphers/cipher';
import { at, range } from '../../../../lib/arrays';
import { bitOf } from '../../../../lib/bits';
import { count } from '../../../../lib/text';
import { placeText } from './print';
import {
  type Drive,
  drivesOf,
  type First,
  type Operand,
  type Pins,
  type Place,
  type Protocol,
  stepsOf,
  type Take,
  type Turn,
  widthOf,
  wordWidthOf,
} from './protocol';

/** In the order of transfer. */
export function wordsOf<Bit>(bits: Bit[], width: number, first: First = 'lowest'): Bit[][] {
  const words = range(Math.ceil(bits.length / width)).map((word) =>
    bits.slice(word * width, (word + 1) * width),
  );
  return first === 'lowest' ? words : words.reverse();
}

function turned<Bit>(bits: Bit[], turn: Turn, cipher: Cipher, kind: Kind): Bit[] {
  if (turn === 'grid') {
    const cells = wordsOf(bits, Math.ceil(bits.length / 16));
    return cells.flatMap((_, cell) => cells[4 * (cell % 4) + (cell >> 2)] ?? []);
  }
  const words = at(kind === 'key' ? cipher.keyWords : cipher.blockWords, 0).bits;
  return wordsOf(bits, { bits: 1, nibbles: 4, bytes: 8, words }[turn], 'highest').flat();
}

/** From the paper's order to the core's. */
export const ordered = <Bit>(bits: Bit[], order: Turn[], cipher: Cipher, kind: Kind): Bit[] =>
  order.reduce((value, turn) => turned(value, turn, cipher, kind), bits);

/** From the core's order to the paper's. */
export function restored<Bit>(bits: Bit[], order: Turn[], cipher: Cipher, kind: Kind): Bit[] {
  const places = ordered(range(bits.length), order, cipher, kind);
  const value = [...bits];
  places.forEach((place, index) => (value[place] = at(bits, index)));
  return value;
}

export function operandBits<Bit>(
  bits: Bit[],
  { kind, order, span }: Operand,
  cipher: Cipher,
): Bit[] {
  const whole = ordered(bits, order, cipher, kind);
  return span ? whole.slice(span[1], span[0] + 1) : whole;
}

export const digitsOf = (value: bigint, width: number): number[] =>
  range(width).map((bit) => bitOf(value, bit));

export const numberOf = (digits: number[]): bigint => BigInt(`0b0${digits.toReversed().join('')}`);

export interface Misfit {
  message: string;
  line?: number;
}

/** Where a protocol's widths do not suit a cipher. */
export function misfitsOf(protocol: Protocol, pins: Pins, cipher: Cipher): Misfit[] {
  const misfits: Misfit[] = [];
  function check(what: string, bits: number, place: Place, how: Drive | Take): void {
    const width = wordWidthOf(how, pins);
    const each = width < widthOf(place, pins) ? ' for each share' : '';
    if (how.first ? bits % width === 0 : bits === width) return;
    misfits.push({
      line: how.line,
      message: `${what} has ${count(bits, 'bit')}, but ${placeText(place)} ${
        how.first ? `moves ${width} at a time` : `has ${width}`
      }${each}.`,
    });
  }
  const title = cipherTitle(cipher);
  for (const drive of drivesOf(protocol)) {
    if (typeof drive.value !== 'object') continue;
    const { kind, span } = drive.value;
    const bits = bitsOf(cipher, kind);
    if (!span) check(`The ${kind} of ${title}`, bits, drive.to, drive);
    else if (span[0] < bits)
      check(`This part of the ${kind}`, span[0] - span[1] + 1, drive.to, drive);
    else
      misfits.push({ line: drive.line, message: `The ${kind} of ${title} has only ${bits} bits.` });
  }
  for (const { take } of stepsOf(protocol)) {
    if (take) check(`The result of ${title}`, cipher.blockBits, take.from, take);
  }
  return misfits;
}

// What to say of a key that a student types. Only the known pair can tell.
import { sum } from 'd3-array';
import { type Cipher, reorder } from '../../../ciphers/cipher';
import { readHex, readTyped } from '../../../ciphers/hex';
import { modelOf } from '../../../ciphers/models';
import { at, range } from '../../../lib/arrays';
import { field, reverseBytes, toHex } from '../../../lib/bits';
import { attackOn as cpaOn, hasAttack } from '../cpa/attack/attacks';
import type { Pair } from '../cpa/source';
import { attackOn as dfaOn } from '../dfa/attacks';
import { hasDfa } from '../dfa/evidence';
import { termsOf } from '../terms';

export interface Judgement {
  /** `close` is not the key, but leads to it. */
  verdict: 'right' | 'close' | 'wrong' | 'unreadable';
  text: string;
}

const piecesOf = (value: bigint, bits: number, pieceBits: number): bigint[] =>
  range(bits / pieceBits).map((piece) => field(value, piece * pieceBits, pieceBits));

/** The first piece goes highest. */
const joined = (pieces: bigint[], pieceBits: number): bigint =>
  pieces.reduce((value, piece) => (value << BigInt(pieceBits)) | piece, 0n);

/** Each names how the typed key differs from the paper's order. */
function otherOrders(typed: bigint, cipher: Cipher): [string, bigint][] {
  const { keyBits, keyWords, storedOrder, gridByColumns } = cipher;
  const wordBits = at(keyWords, 0).bits;
  const reversed = (value: bigint, pieceBits: number): bigint =>
    joined(piecesOf(value, keyBits, pieceBits), pieceBits);
  const orders: [string, bigint][] = [['its bytes in reverse order', reverseBytes(typed, keyBits)]];
  if (storedOrder) orders.push([storedOrder.note, reorder(typed, cipher, 'key', storedOrder.name)]);
  if (keyBits % wordBits === 0 && wordBits % 8 === 0) {
    orders.push(
      ['its words in reverse order', reversed(typed, wordBits)],
      ['the bytes of each word in reverse order', reversed(reversed(typed, 8), wordBits)],
    );
  }
  if (gridByColumns && keyBits === 128) {
    const bytes = piecesOf(typed, keyBits, 8).reverse();
    const transposed = bytes.map((_, place) => at(bytes, 4 * (place % 4) + (place >> 2)));
    orders.push(['its bytes read by rows, not by columns', joined(transposed, 8)]);
  }
  return orders;
}

const roundKeyBits = ({ roundKeyWords }: Cipher): number => sum(roundKeyWords, ({ bits }) => bits);

interface RoundKeys {
  end: 'first' | 'last';
  /** How many settle the key. */
  needed: number;
  keysFrom: (roundKeys: bigint[]) => bigint[];
}

/** The round keys that the attacks end with, which are the likeliest to be taken for the key. */
function roundKeysFound(cipher: Cipher): RoundKeys[] {
  const found: RoundKeys[] = [];
  if (hasDfa(cipher)) {
    const { gains, keysFrom } = dfaOn(cipher);
    found.push({ end: 'last', needed: gains.length, keysFrom });
  }
  if (hasAttack(cipher)) {
    const { rounds, keysWith } = cpaOn(cipher);
    if (rounds.every(({ bits }) => bits === roundKeyBits(cipher)))
      found.push({ end: 'first', needed: rounds.length, keysFrom: keysWith });
  }
  return found;
}

/** The keys to which the text leads, if it is those round keys in either order. */
function keysBehind(text: string, cipher: Cipher, { needed, keysFrom }: RoundKeys): bigint[] {
  const bits = roundKeyBits(cipher);
  const reading = readHex(text, needed * bits, cipher.gridByColumns && needed === 1);
  if (!reading.ok) return [];
  const roundKeys = piecesOf(reading.value, needed * bits, bits);
  return [roundKeys, [...roundKeys].reverse()].flatMap((order) => keysFrom(order));
}

export function judgeKey(text: string, cipher: Cipher, known: Pair): Judgement {
  const encrypted = (key: bigint): bigint => modelOf(cipher).crypt(key, known.plaintext, false);
  const fits = (key: bigint): boolean => encrypted(key) === known.ciphertext;
  const { input, output } = termsOf(cipher);
  const reading = readTyped(text, cipher, 'key');
  const choices = (reading.choices ?? []).map(({ digits }) => BigInt(`0x${digits}`));
  const readings = reading.ok ? [reading.value, ...choices] : choices;
  if (readings.some(fits)) {
    const text = `That is the key. It encrypts the known ${input} to the known ${output}.`;
    return { verdict: 'right', text };
  }
  const [how, key] =
    readings.flatMap((each) => otherOrders(each, cipher)).find(([, each]) => fits(each)) ?? [];
  if (key !== undefined) {
    return {
      verdict: 'right',
      text: `That is the key, but with ${how}. In the paper’s order it is ${toHex(key, cipher.keyBits)}.`,
    };
  }
  const found = roundKeysFound(cipher).find((each) => keysBehind(text, cipher, each).some(fits));
  if (found) {
    const { end, needed } = found;
    const what =
      needed === 1 ? `That is the ${end} round key` : `Those are the ${end} ${needed} round keys`;
    return { verdict: 'close', text: `${what}. Undo the key schedule to get the key.` };
  }
  if (reading.ok) {
    const result = toHex(encrypted(reading.value), cipher.blockBits);
    return {
      verdict: 'wrong',
      text: `That is not the key. It encrypts the known ${input} to ${result}.`,
    };
  }
  // Python's hex() drops zeros in front.
  if (reading.padded && fits(BigInt(`0x${reading.padded}`)))
    return {
      verdict: 'right',
      text: `That is the key. With its zeros in front it is ${reading.padded}.`,
    };
  const hint = readHex(text, roundKeyBits(cipher)).ok
    ? ' That is the length of one round key, which the known pair cannot confirm.'
    : '';
  return { verdict: 'unreadable', text: `The key ${reading.problem}.${hint}` };
}

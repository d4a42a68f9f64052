// Key schedules as formulas, for the ciphers in whose schedules people make mistakes.
import { aesSbox } from '../../../ciphers/aes';
import type { Cipher } from '../../../ciphers/cipher';
import { cellsOf, joinCells, multiply } from '../../../ciphers/layers';
import { presentSbox } from '../../../ciphers/present';
import { zSequences } from '../../../ciphers/simon';
import { speckRotations } from '../../../ciphers/speck';
import { at, range } from '../../../lib/arrays';
import { field } from '../../../lib/bits';
import { type Formula, formula, type Scope } from './formula';

type Lists = Scope['lists'];

export interface Schedule extends Pick<Scope, 'bits' | 'sbox'> {
  formulas: Formula[];
  /** The key's words, and the constants. */
  start: (key: bigint) => Lists;
  /** The round whose key is made at `i`. */
  roundAt: (i: number) => number;
  roundKey: (lists: Lists, round: number) => bigint;
  /** The whole key register when that round's key is taken from it. */
  register?: (lists: Lists, round: number) => bigint;
}

/** More than any cipher takes, with a round too many and an index too high. */
const constantCount = 90;

const wordsFromRight = (key: bigint, count: number, bits: number): bigint[] =>
  range(count).map((word) => field(key, word * bits, bits));

const joined = (list: Lists[string] | undefined, places: number[], bits: number): bigint =>
  places.reduce((all, place) => (all << BigInt(bits)) | (list?.[place] ?? 0n), 0n);

const downTo = (last: number, count: number): number[] =>
  range(count).map((index) => last + count - 1 - index);

const item = ({ k }: Lists, round: number): bigint => k?.[round] ?? 0n;

export const zOf = ({ constants }: Cipher): string =>
  zSequences.find((z) => constants.every((each, i) => `${each & 1n}` === z[i % z.length])) ?? '';

export function simonSchedule(cipher: Cipher, z = zOf(cipher)): Schedule {
  const [bits, m] = [cipher.blockBits / 2, cipher.keyWords.length];
  const bitsOfZ = range(constantCount).map((i) => BigInt(at(z, i % z.length)));
  return {
    bits,
    formulas: [
      formula(`t = ror(k[i+${m - 1}], 3)${m === 4 ? ' ^ k[i+1]' : ''}`),
      formula(`k[i+${m}] = ~k[i] ^ (t ^ ror(t, 1)) ^ z[i] ^ 3`),
    ],
    start: (key) => ({ k: wordsFromRight(key, m, bits), z: bitsOfZ }),
    roundAt: (i) => i + m,
    roundKey: item,
    register: ({ k }, round) => joined(k, downTo(round, m), bits),
  };
}

export function speckSchedule(cipher: Cipher): Schedule {
  const [bits, m] = [cipher.blockBits / 2, cipher.keyWords.length];
  const [alpha, beta] = speckRotations(bits);
  return {
    bits,
    formulas: [
      formula(`l[i+${m - 1}] = (ror(l[i], ${alpha}) + k[i]) ^ i`),
      formula(`k[i+1] = rol(k[i], ${beta}) ^ l[i+${m - 1}]`),
    ],
    start: (key) => {
      const words = wordsFromRight(key, m, bits);
      return { k: words.slice(0, 1), l: words.slice(1) };
    },
    roundAt: (i) => i + 1,
    roundKey: item,
    register: (lists, round) =>
      (joined(lists.l, downTo(round, m - 1), bits) << BigInt(bits)) | item(lists, round),
  };
}

export function presentSchedule(
  { keyBits: bits }: Cipher,
  boxes = bits === 80 ? 1 : 2,
  counterAt = bits === 80 ? 15 : 62,
): Schedule {
  const rest = bits - 4 * boxes;
  const counter = range(constantCount).map((i) => BigInt(i + 1));
  return {
    bits,
    formulas: [formula(`k[i+1] = sbox(rol(k[i], 61)) ^ shl(counter[i], ${counterAt})`)],
    sbox: (register) => {
      const top = cellsOf(register >> BigInt(rest), boxes, 4).map((cell) => at(presentSbox, cell));
      return (joinCells(top, 4) << BigInt(rest)) | field(register, 0, rest);
    },
    start: (key) => ({ k: [key], counter }),
    roundAt: (i) => i + 1,
    roundKey: (lists, round) => item(lists, round) >> BigInt(bits - 64),
    register: item,
  };
}

export function aesSchedule({ keyWords: { length: m } }: Cipher): Schedule {
  // Rcon stands at each index of the words that its step makes.
  let power = 0x8d;
  const rcon = range(constantCount).map(
    (i) => BigInt(i % m ? power : (power = multiply(power, 2, 0x11b))) << 24n,
  );
  const [next, last] = [`w[i+${m}] = w[i]`, `w[i+${m - 1}]`];
  const substitutes = (i: number): boolean => m === 8 && i % m === 4;
  return {
    bits: 32,
    formulas: [
      formula(`${next} ^ (sbox(rol(${last}, 8)) ^ rcon[i])`, (i) => i % m === 0),
      ...(m === 8 ? [formula(`${next} ^ sbox(${last})`, substitutes)] : []),
      formula(`${next} ^ ${last}`, (i) => i % m > 0 && !substitutes(i)),
    ],
    sbox: (word) => joinCells(cellsOf(word, 4, 8).map(aesSbox), 8),
    start: (key) => ({ w: wordsFromRight(key, m, 32).reverse(), rcon }),
    roundAt: (i) => (i + m) >> 2,
    roundKey: ({ w }, round) => joined(w, downTo(4 * round, 4).reverse(), 32),
  };
}

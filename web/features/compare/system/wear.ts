// How near the data under one key comes to the birthday bound of a cipher's block.
import type { Cipher } from '../../../ciphers/cipher';
import { blocksIn, callsIn, type Workload } from '../workload/workload';

/** From this chance of a collision on, the choice warns. */
export const tolerableChance = 1e-6;

export interface Wear {
  blockBits: number;
  /** Of the cipher, under one key. */
  calls: number;
  /** That two of so many random blocks are equal. */
  chance: number;
  /** For each key, within the tolerable chance. 0 if one message is already too long. */
  mostMessages: number;
  /** The calls at which the chance becomes too high. */
  mostCalls: number;
}

/** Nothing for a sponge, whose bound is set by its far wider state. */
export function wearOf(cipher: Cipher, workload: Workload): Wear | undefined {
  if (cipher.aead) return undefined;
  const { blockBits } = cipher;
  const { perKey, messages = 1 } = workload;
  const calls = perKey
    ? Math.min(perKey, blocksIn(workload, cipher))
    : Math.round(messages * callsIn(workload, cipher));
  const mostCalls = Math.floor(Math.sqrt(tolerableChance * 2 ** (blockBits + 1)));
  const each = callsIn({ ...workload, messages: Infinity }, cipher);
  const setUp = callsIn({ ...workload, messages: 1 }, cipher) - each;
  return {
    ...{ blockBits, calls, mostCalls },
    chance: Math.min(1, calls ** 2 / 2 ** (blockBits + 1)),
    mostMessages: Math.floor((mostCalls - setUp) / each),
  };
}

export const isWorn = ({ calls, mostCalls }: Wear): boolean => calls > mostCalls;

/** Large counts are rough anyway, and long rows of digits are hard to read. */
export const roughly = (
  number: number,
  roundingMode: 'floor' | 'halfExpand' = 'halfExpand',
): string => {
  const options = { maximumSignificantDigits: 2, roundingMode, compactDisplay: 'long' } as const;
  if (number < 1e6) return Math.round(number).toLocaleString('en');
  return number.toLocaleString('en', {
    ...options,
    notation: number < 1e15 ? 'compact' : 'engineering',
  });
};

export const chanceInWords = (chance: number): string =>
  chance >= 0.5
    ? 'it is to be expected'
    : chance < 1e-12
      ? `1 in 2^${Math.round(-Math.log2(chance))}`
      : `1 in ${roughly(Number((1 / chance).toPrecision(2)))}`;

export const wearInWords = ({ calls, blockBits, chance }: Wear): string =>
  `One key serves q = ${roughly(calls)} calls of the cipher. The chance that two of those ` +
  `blocks are equal is about q² / 2^${blockBits + 1}: ${chanceInWords(chance)}.`;

export const remedyInWords = ({ mostMessages, mostCalls }: Wear): string =>
  `To keep the chance under 1 in ${roughly(1 / tolerableChance)}, change the key at least every ` +
  (mostMessages > 1
    ? `${roughly(mostMessages, 'floor')} messages`
    : mostMessages
      ? 'message'
      : `${roughly(mostCalls, 'floor')} calls, which takes shorter messages`);

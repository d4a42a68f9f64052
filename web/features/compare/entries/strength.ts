// The smallest sizes that the choice recommends unless it is told otherwise.
import type { Cipher } from '../../../ciphers/cipher';
import { formatSi } from './units';

export type Sizes = Pick<Cipher, 'keyBits' | 'blockBits'>;

export const floor: Sizes = { keyBits: 80, blockBits: 64 };

/** Under the floor, and under what the user asks for too. */
export const isTooWeak = (cipher: Sizes, least: Sizes): boolean =>
  cipher.keyBits < Math.min(least.keyBits, floor.keyBits) ||
  cipher.blockBits < Math.min(least.blockBits, floor.blockBits);

/** What a user takes on with a size under the floor. */
export function weaknessesOf({ keyBits, blockBits }: Sizes): string[] {
  const birthday = formatSi((2 ** (blockBits / 2) * blockBits) / 8, 'B', 2);
  return [
    keyBits < floor.keyBits &&
      `A key of ${keyBits} bits is weak: a well-equipped attacker can try them all.`,
    blockBits < floor.blockBits &&
      `A block of ${blockBits} bits is weak: by about ${birthday} under one key, blocks repeat and leak data.`,
  ].filter((text) => text !== false);
}

// How a key or block crosses a port, a word at a time. wasm/harness/stream.h and bits.h do the same.
import type { Stream } from '../../designs/design';
import { at } from '../../lib/arrays';
import { field } from '../../lib/bits';

/** SplitMix64 by position. */
export function noise(seed: number, position: bigint): bigint {
  const mix = (word: bigint, factor: bigint): bigint => BigInt.asUintN(64, word * factor);
  let word = mix((BigInt(seed >>> 0) << 40n) + position + 1n, 0x9e3779b97f4a7c15n);
  word = mix(word ^ (word >> 30n), 0xbf58476d1ce4e5b9n);
  word = mix(word ^ (word >> 27n), 0x94d049bb133111ebn);
  return word ^ (word >> 31n);
}

/** A value of at least so many bits, from its 64-bit limbs. */
export function fromLimbs(bits: number, limbAt: (limb: number) => bigint): bigint {
  let value = 0n;
  for (let limb = Math.ceil(bits / 64) - 1; limb >= 0; limb--)
    value = (value << 64n) | limbAt(limb);
  return value;
}

export const streamBits = ({ width, offsets }: Stream): number => width * offsets.length;

const gcd = (a: number, b: number): number => (b ? gcd(b, a % b) : a);

/** A word as its port carries it. `maskAt` gives the random bits of its shares. */
export function sharedWord(
  { width, offsets }: Stream,
  shares: number,
  [value, word]: [value: bigint, word: number],
  maskAt: (piece: number) => bigint,
): bigint {
  const offset = at(offsets, word);
  let all = field(value, offset, width);
  if (shares === 1) return all;
  const piece = offsets.reduce(gcd, gcd(width, 32));
  for (let bit = 0; bit < width; bit += piece) {
    for (let share = 1; share < shares; share++) {
      const mask = (maskAt((offset + bit) * shares + share) >> BigInt(64 - piece)) << BigInt(bit);
      all ^= mask | (mask << BigInt(share * width));
    }
  }
  return all;
}

/** What a port carries, with its shares combined, at its place in the value. */
export function placedWord(
  { width, offsets }: Stream,
  shares: number,
  all: bigint,
  word: number,
): bigint {
  let sum = 0n;
  for (let share = 0; share < shares; share++) sum ^= field(all, share * width, width);
  return sum << BigInt(at(offsets, word));
}

// How a key or block crosses a port, a word at a time. wasm/harness/stream.h and bits.h do the same.
import type { Stream } from '../../designs/design';
import { type Value, xorAt } from './pieces';
import type { Pin } from './pins';

/** SplitMix64 by position. */
export function noise(seed: number, position: bigint): bigint {
  const mix = (word: bigint, factor: bigint): bigint => BigInt.asUintN(64, word * factor);
  let word = mix((BigInt(seed >>> 0) << 40n) + position + 1n, 0x9e3779b97f4a7c15n);
  word = mix(word ^ (word >> 30n), 0xbf58476d1ce4e5b9n);
  word = mix(word ^ (word >> 27n), 0x94d049bb133111ebn);
  return word ^ (word >> 31n);
}

/** Draws as many limbs as hold so many bits. */
export function draw({ limbs }: Value, bits: number, limbAt: (limb: number) => bigint): void {
  for (let limb = 0; 64 * limb < bits; limb++) limbs[limb] = limbAt(limb);
}

export const streamBits = ({ width, offsets }: Stream): number => width * offsets.length;

const gcd = (a: number, b: number): number => (b ? gcd(b, a % b) : a);

/** Makes shares of the word that stands in a pin's row. `maskAt` gives their random bits. */
export function split(
  { width, offsets }: Stream,
  word: number,
  { rows, width: allBits }: Pin,
  row: number,
  maskAt: (piece: number) => bigint,
): void {
  const [shares, offset] = [allBits / width, offsets[word] as number];
  const piece = offsets.reduce(gcd, gcd(width, 32));
  for (let bit = 0; bit < width; bit += piece) {
    for (let share = 1; share < shares; share++) {
      const mask = Number(maskAt((offset + bit) * shares + share) >> BigInt(64 - piece));
      xorAt(rows, row + bit, mask);
      xorAt(rows, row + share * width + bit, mask);
    }
  }
}

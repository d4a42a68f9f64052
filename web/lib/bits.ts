import { modulo } from './maths';

export const mask = (bits: number): bigint => (1n << BigInt(bits)) - 1n;

export const bitOf = (value: bigint, index: number): number =>
  Number((value >> BigInt(index)) & 1n);

export const field = (value: bigint, offset: number, bits: number): bigint =>
  BigInt.asUintN(bits, value >> BigInt(offset));

export const onesIn = (value: bigint): number => value.toString(2).replaceAll('0', '').length;

/** `onesIn` for a word of 32 bits, in loops that must be quick. */
export function countOnes(word: number): number {
  const pairs = word - ((word >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** A hash of 32 bits, which also serves as seeded noise: MurmurHash3's last step. */
export function scrambled(seed: number): number {
  let word = Math.imul(seed ^ (seed >>> 16), 0x85ebca6b);
  word = Math.imul(word ^ (word >>> 13), 0xc2b2ae35);
  return word ^ (word >>> 16);
}

/** Rotates towards the high end; a negative amount rotates the other way. */
export function rotate(word: bigint, amount: number, bits: number): bigint {
  const left = modulo(amount, bits);
  return BigInt.asUintN(bits, (word << BigInt(left)) | (word >> BigInt(bits - left)));
}

export const toHex = (value: bigint, bits: number): string =>
  value.toString(16).padStart(Math.ceil(bits / 4), '0');

export function reverseBytes(value: bigint, bits: number): bigint {
  let reversed = 0n;
  for (let offset = 0; offset < bits; offset += 8) {
    reversed = (reversed << 8n) | field(value, offset, 8);
  }
  return reversed;
}

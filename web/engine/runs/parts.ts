// Some bits of a signal, read straight from the 32-bit words of samples.
import { countOnes } from '../../lib/bits';
import { signalNamed, type SignalTable } from '../signals';

export const tileBuckets = 512;

export interface Part {
  signal: string;
  low: number;
  bits: number;
}

/** A word of a sample, the part's bits in it, and what its lowest bit is worth in the part's value. */
export interface PartWord {
  word: number;
  mask: number;
  shift: number;
}

export function wordsOf(signals: SignalTable, { signal, low, bits }: Part): PartWord[] {
  const start = 8 * signalNamed(signals, signal).offset + low;
  const words: PartWord[] = [];
  for (let word = start >> 5; 32 * word < start + bits; word++) {
    const [from, to] = [Math.max(0, start - 32 * word), Math.min(32, start + bits - 32 * word)];
    words.push({ word, mask: (-1 >>> (32 - to + from)) << from, shift: 32 * word - start });
  }
  return words;
}

export function anyBit(data: Int32Array, base: number, part: PartWord[]): boolean {
  for (const { word, mask } of part) if ((data[base + word] ?? 0) & mask) return true;
  return false;
}

export function differ(
  one: Int32Array,
  base: number,
  other: Int32Array,
  otherBase: number,
  part: PartWord[],
): boolean {
  for (const { word, mask } of part) {
    if (((one[base + word] ?? 0) ^ (other[otherBase + word] ?? 0)) & mask) return true;
  }
  return false;
}

export function valueAt(data: Int32Array, base: number, part: PartWord[]): bigint {
  let value = 0n;
  for (const { word, mask, shift } of part) {
    value |= BigInt(((data[base + word] ?? 0) & mask) >>> 0) << BigInt(shift);
  }
  return value;
}

export function onesAt(data: Int32Array, base: number, part: PartWord[]): number {
  let ones = 0;
  for (const { word, mask } of part) ones += countOnes((data[base + word] ?? 0) & mask);
  return ones;
}

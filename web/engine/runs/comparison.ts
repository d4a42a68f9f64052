import type { Selection } from '../samples';
import type { Run } from './run';

/** Overwrites a second run's words. The answer is as long as `own`, and 0 once that run has ended. */
export function xorOnto(other: Int32Array, own: Int32Array): Int32Array {
  for (let word = 0; word < other.length; word++) (other[word] as number) ^= own[word] ?? 0;
  if (other.length >= own.length) return other.subarray(0, own.length);
  const padded = new Int32Array(own.length);
  padded.set(other);
  return padded;
}

/** A run, and perhaps a second one of the same core, side by side. */
export class Comparison {
  constructor(
    readonly run: Run,
    readonly second?: Run,
  ) {}

  /** The first run's samples, and their XOR with the second's. Both hold only until the next question to the runs. */
  words(selection: Selection, from: number, to: number): [own: Int32Array, xor?: Int32Array] {
    const own = this.run.words(selection, from, to);
    return this.second ? [own, xorOnto(this.second.words(selection, from, to), own)] : [own];
  }
}

import type { Run } from './run';
import type { Selection } from './samples';

/** A run, and perhaps a second one of the same core, side by side. */
export class Comparison {
  constructor(
    readonly run: Run,
    readonly second?: Run,
  ) {}

  /**
   * The first run's samples, and their XOR with the second's, which is 0 once that has ended. Both
   * hold only until the next question to the runs.
   */
  words(selection: Selection, from: number, to: number): [own: Int32Array, xor?: Int32Array] {
    const own = this.run.words(selection, from, to);
    if (!this.second) return [own];
    const xor = this.second.words(selection, from, to);
    for (let word = 0; word < xor.length; word++) (xor[word] as number) ^= own[word] ?? 0;
    if (xor.length >= own.length) return [own, xor.subarray(0, own.length)];
    const padded = new Int32Array(own.length);
    padded.set(xor);
    return [own, padded];
  }
}

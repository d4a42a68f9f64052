// What came of many faults, in arrays that are quick to post.
import { at } from '../../../lib/arrays';
import { type Effect, effects } from './effects';

export interface Outcomes {
  /** For each fault, an index into `effects`. */
  effects: Uint8Array;
  /** Four words for each, lowest first. */
  results: Uint32Array;
  /** Whether a result came at all. */
  gaveResult: Uint8Array;
}

export const noOutcomes = (count: number): Outcomes => ({
  effects: new Uint8Array(count),
  results: new Uint32Array(4 * count),
  gaveResult: new Uint8Array(count),
});

export const effectAt = (outcomes: Outcomes, index: number): Effect =>
  at(effects, at(outcomes.effects, index));

export const resultAt = ({ results }: Outcomes, index: number): bigint =>
  results
    .subarray(4 * index, 4 * index + 4)
    .reduceRight((sum, word) => (sum << 32n) | BigInt(word), 0n);

export const wordsOf = (result: bigint): Uint32Array =>
  Uint32Array.from([0n, 32n, 64n, 96n], (shift) => Number(BigInt.asUintN(32, result >> shift)));

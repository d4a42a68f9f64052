// What the solver needs to know of a cipher. It finds one round key, undoes that round with it, and
// goes on to the one before.
import type { RoundKey } from './evidence';

/** What one fault says of one part of a round key. */
export interface Clue {
  part: number;
  allows(value: number): boolean;
  /** All that it allows. That can take time. */
  values(): number[];
}

/** The search for one round key, in parts that do not depend on each other. */
export interface Stage {
  /** None for a fault that has no pattern which the analysis can read here. */
  clues(right: bigint, faulty: bigint): Clue[];
  /** The values of a part that the later round keys leave open, if they rule any out. */
  open?: (part: number) => number[];
  split(roundKey: bigint): number[];
  /** From the parts' values, and the bits of those that are known. */
  join(values: number[], known: number[]): RoundKey;
}

export interface Attack {
  /** For each round key that it needs, from the last: how many bits of the key that one adds. */
  gains: number[];
  parts: number;
  partBits: number;
  /** A fault is of use in about so many rounds at the cipher's end. */
  reach: number;
  /** Given the round keys that follow it, from the last. */
  stage(later: bigint[]): Stage;
  /** The keys that have these round keys, from the last. */
  keysFrom(roundKeys: bigint[]): bigint[];
}

export const listedClue = (part: number, values: number[]): Clue => ({
  part,
  allows: (value) => values.includes(value),
  values: () => values,
});

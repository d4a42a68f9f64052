import type { CoreKind } from './coreKind';
import type { Measurement } from './traces';

/** The texts that go with a trace. */
export type Known = Pick<Measurement, 'plain' | 'cipher'>;

/** A student's idea of which register bits flip, given the texts and a guess at some key bits. */
export interface Hypothesis {
  /** In links. */
  id: string;
  title: string;
  /** What is predicted, in a sentence. */
  idea: string;
  /** The cores in which those flips happen. tests/unit/labLeakage.test.ts holds it to that. */
  fits: CoreKind[];
  /** The bits of the texts that the prediction needs, as a number of `observedBits` bits. */
  observe: (known: Known) => number;
  observedBits: number;
  predict: (observed: number, guess: number) => number;
  /** Bits that are not guessed may invert the prediction, so either sign of correlation counts. */
  eitherSign?: boolean;
}

/** Part of the first round key, and the hypotheses that may reveal it. */
export interface Target {
  /** Bit i of a guess stands for bit `keyBits[i]` of the round key. */
  keyBits: number[];
  hypotheses: Hypothesis[];
}

/** The number whose bit i is `read(places[i])`. */
export function gather(places: number[], read: (place: number) => number): number {
  let value = 0;
  for (let index = 0; index < places.length; index++) value |= read(places[index] ?? 0) << index;
  return value;
}

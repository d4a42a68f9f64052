import type { CoreKind } from '../cpa/coreKind';
import type { Known, Planes } from '../cpa/sums/known';

/** A student's idea of which register bits flip, given the texts and a guess at some key bits. */
export interface Hypothesis {
  /** In links. */
  id: string;
  title: string;
  /** What is predicted, in a sentence. */
  idea: string;
  /** The cores in which those flips happen. tests/unit/labLeakage.test.ts holds it to that. */
  fits: CoreKind[];
  /** The bits of the texts that the prediction needs. There are `observedBits` of them. */
  observe: (known: Known) => Planes;
  observedBits: number;
  readsCiphertext?: boolean;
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

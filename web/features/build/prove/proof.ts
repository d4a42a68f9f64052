// The outcome of an attempt to prove a user's core. It is plain data.
import type { Case } from '../../../engine/case';

export type Proof = {
  /** What was found, exactly, in whole sentences. */
  statement: string;
} & (
  | { status: 'proved' }
  | { status: 'refuted'; failing: Case }
  /** The time ran out, or the proof cannot take this core. It says nothing against the core. */
  | { status: 'undecided' }
);

export const defaultProofSeconds = 30;

import type { Known, Planes } from '../sums/known';
import type { Predictor } from '../sums/sums';

/** An idea of which register bits flip in a round, once the keys of the rounds before are known. */
export interface Model {
  id: string;
  title: string;
  /** What is predicted, in a sentence. */
  idea: string;
  /** It looks at no more of a trace. */
  cycles: number;
  /** The bits of a guess. */
  partBits: number;
  /** How many parts may leak in one cycle. The attack tries each. */
  together: number[];
  /** The same flips may come again in later registers, where other key bits invert them. */
  echoes?: boolean;
  predictor: (part: number, round: number) => Predictor;
  /** The observed bits of each part, for the round after those whose keys are given. */
  observing: (keys: bigint[]) => (known: Known) => Planes[];
  /** Between a round key and its guesses side by side, where these are not just its bits. */
  coding?: { guessesOf: (key: bigint) => bigint; keyOf: (guesses: bigint) => bigint };
}

/** How to get the whole key of one cipher. */
export interface Attack {
  /** The round keys that it needs, or the pieces of them. */
  rounds: { name: string; bits: number }[];
  models: Model[];
  /** Those of a key. */
  roundKeysOf: (key: bigint) => bigint[];
  /** Every key that has these. */
  keysWith: (roundKeys: bigint[]) => bigint[];
  readsCiphertext?: boolean;
}

/** A processor's first rounds take thousands of cycles. */
export const softwareCycles = 8192;

export const inPieces = (planes: Planes, bits: number): Planes[] =>
  Array.from({ length: planes.length / bits }, (_, part) =>
    planes.slice(bits * part, bits * (part + 1)),
  );

/** Lowest first. */
export const joined = (pieces: (bigint | number)[], bits: number): bigint =>
  pieces.reduceRight<bigint>((all, piece) => (all << BigInt(bits)) | BigInt(piece), 0n);

import { range } from '../../../../lib/arrays';
import { bitOf } from '../../../../lib/bits';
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
  /** The key bits in a guess. A predictor may guess more above them, which are not kept. */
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

/** Enough for a core of one S-box to load a block and do two rounds. */
export const hardwareCycles = 512;

/** A processor's first rounds take thousands of cycles. */
export const softwareCycles = 8192;

export const inPieces = (planes: Planes, bits: number): Planes[] =>
  Array.from({ length: planes.length / bits }, (_, part) =>
    planes.slice(bits * part, bits * (part + 1)),
  );

/** Lowest first. */
export const joined = (pieces: (bigint | number)[], bits: number): bigint =>
  pieces.reduceRight<bigint>((all, piece) => (all << BigInt(bits)) | BigInt(piece), 0n);

/** Bit i of the guesses stands for bit `places[i]` of the round key. */
export const reordered = (places: number[]): Model['coding'] => ({
  guessesOf: (key) =>
    joined(
      places.map((place) => bitOf(key, place)),
      1,
    ),
  keyOf: (guesses) =>
    joined(
      places.map((_, bit) => bitOf(guesses, places.indexOf(bit))),
      1,
    ),
});

/** A bit of the guesses is the XOR of its key bit and the one `apart` below it, if there is one. */
export function differences(bits: number, apart: number): Model['coding'] {
  const shifted = (value: bigint, times: number): bigint =>
    BigInt.asUintN(bits, value << BigInt(times * apart));
  return {
    guessesOf: (key) => key ^ shifted(key, 1),
    keyOf: (guesses) =>
      range(bits / apart).reduce((key, times) => key ^ shifted(guesses, times), 0n),
  };
}

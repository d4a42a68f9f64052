// SIMON with three or more rounds in a cycle. The next word that is stored then depends on too much
// of the key. But an AND is 0 three times in four, so a prediction may leave out the later ANDs.
// Each that is left out halves the correlation.
import type { Cipher } from '../../../../ciphers/cipher';
import { at, range } from '../../../../lib/arrays';
import { countOnes } from '../../../../lib/bits';
import { modulo } from '../../../../lib/maths';
import { constantPlanes, planeAt, type Planes, xor } from '../sums/known';
import { hammingDistance, type Predictor } from '../sums/sums';
import { type Model, reordered } from './model';
import { secondRoundTerms, simonRound, wordsOf } from './twoWords';

const partBits = 4;
/** Such a core has done its first rounds within a few cycles. */
const cycles = 16;
/** From a part's first bit: the two pairs of key bits that meet in the ANDs of bits 8 and 12. */
const offsets = [0, 4, 7, 11];

/** What the guess adds to each of those ANDs, as two bits. */
const added = (observed: number, guess: number): number =>
  ((guess & (observed >> 2)) ^ ((guess >> 2) & observed)) & 3;

/** Later round keys may invert each flip, so a guess has a further bit for each. */
const twoFlips: Predictor = {
  observedBits: 6,
  guesses: 4 << partBits,
  predict: (observed, guess) => countOnes(added(observed, guess) ^ ((observed ^ guess) >> 4)),
};

const oneFlip: Predictor = {
  observedBits: 5,
  guesses: 2 << partBits,
  predict: (observed, guess) => (countOnes(added(observed, guess)) ^ ((observed ^ guess) >> 4)) & 1,
};

const distance = hammingDistance(partBits);

/**
 * Without the later ANDs, bit i of the word so many rounds ahead is an XOR of bits of the next two
 * words. These are their distances below i.
 */
const approximations: Record<number, { next: number[]; second: number[] }> = {
  2: { next: [], second: [0] },
  3: { next: [0], second: [2] },
  4: { next: [2], second: [4, 0] },
  5: { next: [0, 4], second: [6] },
};

export function unrolledSimon(cipher: Cipher, roundsInCycle: number): Model {
  const n = cipher.blockBits / 2;
  const firsts = range(n).filter((bit) => bit % 8 === 0 || bit % 8 === 2);
  const parts = firsts.map((first) => offsets.map((offset) => (first + offset) % n));
  /** How many rounds ahead the next word is that gets stored, as y or as x. */
  const depthAt = (round: number): number =>
    Math.max(1, roundsInCycle - 1 - (round % roundsInCycle));
  const bitOf = (word: Planes, bit: number): number => planeAt(word, modulo(bit, n));

  return {
    id: `rounds${roundsInCycle}`,
    title: `Over ${roundsInCycle} rounds`,
    idea: `The state is written over that of ${roundsInCycle} rounds before, and the later ANDs are taken to be 0.`,
    cycles,
    partBits,
    together: [Infinity],
    coding: reordered(parts.flat()),
    predictor(_, round) {
      const bits = approximations[depthAt(round)]?.second.length;
      return bits === undefined ? distance : bits === 1 ? twoFlips : oneFlip;
    },
    observing(keys) {
      const planes = keys.map((key) => constantPlanes(key, n));
      const depth = depthAt(keys.length);
      const approximation = approximations[depth];
      return (known) => {
        let state = wordsOf(known.plain());
        const words = [state.y, state.x];
        for (const key of planes) {
          state = { x: xor(simonRound.unkeyed(state), key), y: state.x };
          words.push(state.x);
        }
        const old = at(words, words.length - 1 + depth - roundsInCycle);
        const { factors, rests } = secondRoundTerms(state);
        if (!approximation)
          return parts.map((bits) => bits.map((bit) => planeAt(factors, bit) ^ planeAt(old, bit)));
        const { next, second } = approximation;
        const flipAbove = (low: number): number => {
          const bit = low + 8 + at(second, 0);
          let flip = bitOf(old, bit);
          for (const below of next) flip ^= bitOf(factors, bit - below);
          for (const below of second) flip ^= bitOf(rests, bit - below - 8);
          return flip;
        };
        return parts.map((bits) =>
          bits
            .map((bit) => planeAt(factors, bit))
            .concat(bits.slice(0, 3 - second.length).map(flipAbove)),
        );
      };
    },
  };
}

// SIMON and SPECK: as many round keys as the key has words.
import type { Cipher } from '../../../../ciphers/cipher';
import { modelOf } from '../../../../ciphers/models';
import { speckRotations } from '../../../../ciphers/speck';
import { at, range } from '../../../../lib/arrays';
import { countOnes, rotate } from '../../../../lib/bits';
import { count } from '../../../../lib/text';
import { constantPlanes, planeAt, type Planes, xor } from '../sums/known';
import { hammingDistance, type Predictor } from '../sums/sums';
import {
  type Attack,
  differences,
  inPieces,
  joined,
  type Model,
  reordered,
  softwareCycles,
} from './model';
import { pipelinedSpeck, unrolledSpeck } from './speckCarries';
import {
  afterRounds,
  type Round,
  secondRoundTerms,
  simonRound,
  speckRound,
  type Words,
} from './twoWords';
import { unrolledSimon } from './unrolledSimon';

const partBits = 4;
const distance = hammingDistance(partBits);

/** Even a core of one bit in each cycle has loaded a block and done the first rounds by then. */
const hardwareCycles = ({ blockBits, keyWords }: Cipher): number =>
  (keyWords.length + 4) * blockBits;

type Replaced = (words: Words, nextX: Planes) => Planes;

/** The new x replaces what `old` gives. */
function newXOver(
  cipher: Cipher,
  round: Round,
  old: Replaced,
): Omit<Model, 'id' | 'title' | 'idea'> {
  return {
    cycles: hardwareCycles(cipher),
    partBits,
    together: [Infinity],
    predictor: () => distance,
    observing(keys) {
      const planes = keys.map((key) => constantPlanes(key, cipher.blockBits / 2));
      return (known) => {
        const words = afterRounds(round, known.plain(), planes);
        const nextX = round.unkeyed(words);
        return inPieces(xor(nextX, old(words, nextX)), partBits);
      };
    },
  };
}

/** Each flip tells the XOR of two key bits, but the first digit follows a word that is known. */
function shifting(cipher: Cipher, round: Round, ahead: keyof Words, digit: number): Model {
  return {
    id: `shift${digit}`,
    title: `Shift by ${digit}`,
    idea: `The new x shifts into a register, ${count(digit, 'bit')} at a time, so each bit replaces a neighbour.`,
    ...newXOver(cipher, round, (words, nextX) => [...words[ahead].slice(-digit), ...nextX]),
    coding: differences(cipher.blockBits / 2, digit),
  };
}

function commonModels(cipher: Cipher, round: Round, ahead: keyof Words): Model[] {
  const n = cipher.blockBits / 2;
  const digits = range(n).filter((digit) => n % digit === 0);
  return [
    {
      id: 'round',
      title: 'Round over round',
      idea: 'A round’s new x is written over its old x.',
      ...newXOver(cipher, round, ({ x }) => x),
      echoes: true,
      // A processor does so a byte at a time.
      cycles: softwareCycles,
      together: [Infinity, 8 / partBits],
    },
    {
      id: 'weight',
      title: 'Hamming weight',
      idea: 'A register flips wherever a round’s new x has a one.',
      ...newXOver(cipher, round, ({ x }) => x.map(() => 0)),
    },
    ...digits.map((digit) => shifting(cipher, round, ahead, digit)),
  ];
}

/** Four key bits that lie seven apart meet in three ANDs. It observes four factors and three rests. */
const threeAnds: Predictor = {
  observedBits: 7,
  guesses: 2 ** partBits,
  predict: (observed, guess) =>
    countOnes(((guess & (observed >> 1)) ^ ((guess >> 1) & observed) ^ (observed >> 4)) & 7),
};

/** A round's own key cancels between two blocks, but it decides what the next round's AND lets through. */
function simonBlockOverBlock(cipher: Cipher): Model {
  const n = cipher.blockBits / 2;
  const places = range(n).map((index) => (7 * index) % n);
  const parts = inPieces(places, partBits);
  return {
    id: 'block',
    title: 'Block over block',
    idea: 'A stage of a pipeline writes the next round’s x over that of the block before.',
    cycles: hardwareCycles(cipher),
    partBits,
    together: [Infinity],
    predictor: () => threeAnds,
    observing(keys) {
      const planes = keys.map((key) => constantPlanes(key, n));
      return (known) => {
        const now = secondRoundTerms(afterRounds(simonRound, known.plain(), planes));
        const before = secondRoundTerms(afterRounds(simonRound, known.plain(1), planes));
        const [factors, rests] = [xor(now.factors, before.factors), xor(now.rests, before.rests)];
        return parts.map((bits) =>
          bits
            .map((bit) => planeAt(factors, bit))
            .concat(bits.slice(0, -1).map((bit) => planeAt(rests, bit))),
        );
      };
    },
    coding: reordered(places),
  };
}

function firstRounds(cipher: Cipher): Pick<Attack, 'rounds' | 'roundKeysOf'> {
  const { keyWords, blockBits } = cipher;
  return {
    rounds: keyWords.map((_, round) => ({ name: `Round ${round}`, bits: blockBits / 2 })),
    roundKeysOf: (key) =>
      modelOf(cipher)
        .steps(key, 0n, false)
        .slice(0, keyWords.length)
        .map((step) => step.key),
  };
}

export const simonAttack = (cipher: Cipher): Attack => ({
  ...firstRounds(cipher),
  models: [
    ...commonModels(cipher, simonRound, 'x'),
    {
      id: 'rounds2',
      title: 'Over 2 rounds',
      idea: 'A round’s new x is written over the x of two rounds before.',
      ...newXOver(cipher, simonRound, ({ y }) => y),
    },
    ...[3, 4, 5, 6].map((rounds) => unrolledSimon(cipher, rounds)),
    simonBlockOverBlock(cipher),
  ],
  keysWith: (roundKeys) => [joined(roundKeys, cipher.blockBits / 2)],
});

export function speckAttack(cipher: Cipher): Attack {
  const n = cipher.blockBits / 2;
  const [alpha, beta] = speckRotations(n);
  /** The word l that took the key schedule from one round key to the next. */
  const between = (key: bigint, next: bigint, counter: number): bigint =>
    rotate(BigInt.asUintN(n, (next ^ rotate(key, beta, n) ^ BigInt(counter)) - key), alpha, n);
  return {
    ...firstRounds(cipher),
    models: [
      ...commonModels(cipher, speckRound, 'y'),
      unrolledSpeck(cipher, 2),
      unrolledSpeck(cipher, 3),
      pipelinedSpeck(cipher),
    ],
    keysWith: (keys) => [
      joined(
        keys.map((key, round) => (round ? between(at(keys, round - 1), key, round - 1) : key)),
        n,
      ),
    ],
  };
}

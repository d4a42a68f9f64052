// PRESENT and AES, a part of the key for each S-box.
import { aesSbox } from '../../../../ciphers/aes';
import type { Cipher } from '../../../../ciphers/cipher';
import { modelOf } from '../../../../ciphers/models';
import { presentSbox, presentTarget } from '../../../../ciphers/present';
import { at, range } from '../../../../lib/arrays';
import { countOnes, field } from '../../../../lib/bits';
import { constantPlanes, type Known, lookUp, planeAt, type Planes, xor } from '../sums/known';
import { hammingDistance, type Predictor } from '../sums/sums';
import { type Attack, hardwareCycles, inPieces, type Model, softwareCycles } from './model';

const onNibbles = (
  predict: (input: number, other: number, guess: number) => number,
): Predictor => ({
  observedBits: 8,
  guesses: 16,
  predict: (observed, guess) => predict((observed & 15) ^ guess, observed >> 4, guess),
});

const box = (input: number): number => at(presentSbox, input);
const overOld = onNibbles((input, old) => countOnes(box(input) ^ old));
const overOther = onNibbles((input, other, guess) => countOnes(box(input) ^ box(other ^ guess)));
const overInput = { ...onNibbles((input) => countOnes(box(input) ^ input)), observedBits: 4 };
const overZeros = { ...onNibbles((input) => countOnes(box(input))), observedBits: 4 };

const targets = range(64).map(presentTarget);
const sources = range(64).map((bit) => targets.indexOf(bit));

function presentRound(state: Planes, key: Planes): Planes {
  const substituted = inPieces(xor(state, key), 4).flatMap((input) => lookUp(presentSbox, input));
  return sources.map((bit) => planeAt(substituted, bit));
}

/** The first round key is the top of the key, and the second holds all or most of the rest. */
export function presentAttack(cipher: Cipher): Attack {
  const isShort = cipher.keyBits === 80;
  const unused = isShort ? 44 : 0;
  const inverse = (nibble: bigint): bigint => BigInt(presentSbox.indexOf(Number(nibble)));

  /** `beside` gives four more bits for each S-box, in the order of its outputs. */
  const model = (
    beside?: (stateOf: (back: 0 | 1) => Planes, state: Planes) => Planes,
  ): Pick<Model, 'partBits' | 'observing'> => ({
    partBits: 4,
    observing(keys) {
      const planes = keys.map((key) => constantPlanes(key, 64));
      return (known) => {
        const stateOf = (back: 0 | 1): Planes => planes.reduce(presentRound, known.plain(back));
        const state = stateOf(0);
        const others = inPieces(beside?.(stateOf, state) ?? [], 4);
        const parts = inPieces(state, 4).map((input, part) => input.concat(others[part] ?? []));
        return parts.slice(keys.length ? unused / 4 : 0);
      };
    },
  });

  return {
    rounds: [
      { name: 'Round 1', bits: 64 },
      { name: isShort ? 'Round 2, top 20 bits' : 'Round 2', bits: 64 - unused },
    ],
    models: [
      {
        id: 'round',
        title: 'Round over round',
        idea: 'A round writes each S-box’s output over four bits of the state.',
        ...model((_, state) => targets.map((bit) => planeAt(state, bit))),
        ...{ cycles: hardwareCycles, together: [Infinity], predictor: () => overOld },
      },
      {
        id: 'block',
        title: 'Block over block',
        idea: 'A stage of a pipeline writes each S-box’s output over that of the block before.',
        ...model((stateOf) => stateOf(1)),
        ...{ cycles: hardwareCycles, together: [Infinity], predictor: () => overOther },
      },
      {
        id: 'lookup',
        title: 'Table look-up',
        idea: 'In each byte, the low S-box’s output replaces its input, and the high one’s replaces zeros.',
        ...model(),
        ...{ cycles: softwareCycles, together: [1] },
        predictor: (part, round) => ((part + (round * unused) / 4) % 2 ? overZeros : overInput),
      },
    ],
    roundKeysOf(key) {
      const steps = modelOf(cipher).steps(key, 0n, false);
      return [at(steps, 0).key, at(steps, 1).key >> BigInt(unused)];
    },
    // The register has turned left by 61, and its top has been through the S-box.
    keysWith([first = 0n, second = 0n]) {
      if (isShort) {
        const turned = (inverse(second >> 16n) << 16n) | field(second, 0, 16);
        return [(first << 16n) | field(turned, 1, 16)];
      }
      const top = (inverse(second >> 60n) << 4n) | inverse(field(second, 56, 4));
      const turned = (top << 56n) | field(second, 0, 56);
      return range(8).map((low) => (first << 64n) | (field(turned, 0, 61) << 3n) | BigInt(low));
    },
  };
}

const nibbleDistance = hammingDistance(4);

const byteOverInput: Predictor = {
  observedBits: 8,
  guesses: 256,
  predict: (observed, guess) => countOnes(aesSbox(observed ^ guess) ^ observed ^ guess),
};

const keyedOver = (old: (known: Known) => Planes): Omit<Model, 'id' | 'title' | 'idea'> => ({
  cycles: hardwareCycles,
  partBits: 4,
  together: [Infinity, 8, 2],
  predictor: () => nibbleDistance,
  observing: () => (known) => inPieces(xor(known.plain(), old(known)), 4),
});

/** The first round key of AES-128 is the key. */
export const aesAttack = (): Attack => ({
  rounds: [{ name: 'First key', bits: 128 }],
  models: [
    {
      id: 'block',
      title: 'Block over block',
      idea: 'Plaintext XOR key is stored over the last ciphertext.',
      ...keyedOver((known) => known.cipher(1)),
    },
    {
      id: 'lookup',
      title: 'Table look-up',
      idea: 'A table look-up in the first round writes an S-box’s output over its input.',
      // The guesses are many, so it stops after a processor's first round.
      cycles: 1024,
      partBits: 8,
      together: [1],
      predictor: () => byteOverInput,
      observing: () => (known) => inPieces(known.plain(), 8),
    },
  ],
  roundKeysOf: (key) => [key],
  keysWith: (roundKeys) => roundKeys,
  readsCiphertext: true,
});

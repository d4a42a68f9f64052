// GIFT adds its key after the S-boxes, so the first layer of them tells nothing. A round key shows
// in the flips that its round stores, and in the S-boxes of the round after.
import type { Cipher } from '../../../../ciphers/cipher';
import {
  giftConstantMask,
  giftKeyFrom,
  giftKeyMask,
  giftKeyTarget,
  giftSbox,
  giftTarget,
} from '../../../../ciphers/gift';
import { inverseOf } from '../../../../ciphers/layers';
import { modelOf } from '../../../../ciphers/models';
import { at, range } from '../../../../lib/arrays';
import { countOnes } from '../../../../lib/bits';
import { constantPlanes, lookUp, planeAt, type Planes, xor } from '../sums/known';
import { hammingDistance, type Predictor } from '../sums/sums';
import { type Attack, hardwareCycles, inPieces, reordered } from './model';

const roundsNeeded = 4;
const sources = inverseOf(range(64).map(giftTarget));
const keyTargets = range(32).map(giftKeyTarget);

/** The S-boxes and the permutation. */
function layers(state: Planes): Planes {
  const substituted = inPieces(state, 4).flatMap((input) => lookUp(giftSbox, input));
  return sources.map((bit) => planeAt(substituted, bit));
}

/** For each bit of the round key: whether the round flips the bit that it goes into, were it 0. */
export function giftFlips(state: Planes): Planes {
  const flips = xor(layers(state), state);
  return keyTargets.map((bit) => planeAt(flips, bit));
}

const nibbleDistance = hammingDistance(4);

/** It sees one S-box's input in two blocks, and guesses the two key bits that both lack. */
const overOther: Predictor = {
  observedBits: 8,
  guesses: 4,
  predict: (observed, guess) =>
    countOnes(at(giftSbox, (observed & 15) ^ guess) ^ at(giftSbox, (observed >> 4) ^ guess)),
};

export function giftAttack(cipher: Cipher): Attack {
  function roundsUnder(keys: bigint[]): (block: Planes) => Planes {
    const added = keys.map((key, round) =>
      constantPlanes(giftKeyMask(key) ^ giftConstantMask(at(cipher.constants, round)), 64),
    );
    return (block) => added.reduce((state, each) => xor(layers(state), each), block);
  }

  return {
    rounds: range(roundsNeeded).map((round) => ({ name: `Round ${round + 1}`, bits: 32 })),
    models: [
      {
        id: 'round',
        title: 'Round over round',
        idea: 'A round writes its result over its input, and each bit of the round key inverts one flip.',
        ...{ cycles: hardwareCycles, partBits: 4, together: [Infinity] },
        predictor: () => nibbleDistance,
        observing(keys) {
          const stateOf = roundsUnder(keys);
          return (known) => inPieces(giftFlips(stateOf(known.plain())), 4);
        },
      },
      {
        id: 'block',
        title: 'Block over block',
        idea: 'A stage of a pipeline writes each S-box’s output of the next round over that of the block before.',
        ...{ cycles: hardwareCycles, partBits: 2, together: [Infinity] },
        predictor: () => overOther,
        observing(keys) {
          const unkeyed = roundsUnder([...keys, 0n]);
          return (known) => {
            const earlier = inPieces(unkeyed(known.plain(1)), 4);
            return inPieces(unkeyed(known.plain()), 4).map((input, box) =>
              input.concat(at(earlier, box)),
            );
          };
        },
        coding: reordered(range(16).flatMap((box) => [box, 16 + box])),
      },
    ],
    roundKeysOf: (key) =>
      modelOf(cipher)
        .steps(key, 0n, false)
        .slice(0, roundsNeeded)
        .map((step) => step.key),
    keysWith: (roundKeys) => [giftKeyFrom(roundKeys, 0)],
  };
}

// DFA of GIFT. A round key reaches two bits of each S-box's output, and four of them hold the key.
import type { Cipher } from '../../../ciphers/cipher';
import {
  giftConstantMask,
  giftKeyFrom,
  giftKeyMask,
  giftKeyTarget,
  giftSbox,
  giftTarget,
} from '../../../ciphers/gift';
import { at, range } from '../../../lib/arrays';
import { bitOf } from '../../../lib/bits';
import type { Attack, Stage } from './attack';
import { lastRoundOf } from './singleBits';

// A bit keeps its place within a nibble, so the bit that differs changes with the quarter of the state.
const round = lastRoundOf({
  sbox: giftSbox,
  targets: range(64).map((place) => 63 - giftTarget(63 - place)),
  keyBits: 2,
  faultyBit: (box, pattern) => (pattern - (box >> 2)) & 3,
});

function roundKeyOf(parts: number[]): bigint {
  const added = round.permuted(parts);
  return range(32).reduce(
    (key, bit) => key | (BigInt(bitOf(added, giftKeyTarget(bit))) << BigInt(bit)),
    0n,
  );
}

export function giftAttack({ constants, rounds }: Cipher): Attack {
  const constantAt = (depth: number): bigint => giftConstantMask(at(constants, rounds - 1 - depth));

  function stage(later: bigint[]): Stage {
    const added = later.map((key, depth) => giftKeyMask(key) ^ constantAt(depth));
    const constant = constantAt(later.length);
    const peeled = (text: bigint): bigint =>
      added.reduce((state, each) => round.undo(state ^ each), text) ^ constant;
    return {
      clues: (right, faulty) => round.clues(peeled(right), peeled(faulty)),
      split: (roundKey) => round.unpermuted(giftKeyMask(roundKey)),
      join: (values, known) => ({ value: roundKeyOf(values), known: roundKeyOf(known) }),
    };
  }

  return {
    ...{ gains: [32, 32, 32, 32], parts: 16, partBits: 2, reach: 6, stage },
    keysFrom: (roundKeys) => [giftKeyFrom(roundKeys.toReversed(), rounds - roundKeys.length)],
  };
}

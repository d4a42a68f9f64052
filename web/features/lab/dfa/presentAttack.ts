// DFA of PRESENT. Two round keys hold all of the key, or all but three bits.
import type { Cipher } from '../../../ciphers/cipher';
import { cellsOf, inverseOf, joinCells } from '../../../ciphers/layers';
import { presentSbox, presentTarget } from '../../../ciphers/present';
import { at, range } from '../../../lib/arrays';
import { field, mask, rotate } from '../../../lib/bits';
import type { Attack, Stage } from './attack';
import { lastRoundOf } from './singleBits';

const inverseSbox = inverseOf(presentSbox);
const nibbles = range(16);

// All the S-boxes that a fault reaches get their difference in the same bit.
const { unpermuted, permuted, undo, clues } = lastRoundOf({
  sbox: presentSbox,
  targets: range(64).map(presentTarget),
  keyBits: 4,
  faultyBit: (_box, pattern) => pattern,
});

export function presentAttack({ keyBits, constants }: Cipher): Attack {
  const hidden = keyBits - 64;
  const [counterBit, boxes] = keyBits === 80 ? [15n, 1] : [62n, 2];

  /** The key register one round earlier. */
  function stepBack(register: bigint, counter: bigint): bigint {
    const top = cellsOf(register >> BigInt(keyBits - 4 * boxes), boxes, 4);
    const change = joinCells(
      top.map((nibble) => nibble ^ at(inverseSbox, nibble)),
      4,
    );
    const undone = register ^ (change << BigInt(keyBits - 4 * boxes)) ^ (counter << counterBit);
    return rotate(undone, -61, keyBits);
  }

  const lastCounter = at(constants, constants.length - 1);
  /** What the last round key gives of the register before: the bits `inherited`. */
  const before = (last: bigint): bigint => stepBack(last << BigInt(hidden), lastCounter);
  const inherited = rotate(mask(64) << BigInt(hidden), -61, keyBits);

  function stage([last]: bigint[]): Stage {
    const peeled = (text: bigint): bigint => (last === undefined ? text : undo(text ^ last));
    const shared: Stage = {
      clues: (right, faulty) => clues(peeled(right), peeled(faulty)),
      split: unpermuted,
      join: (values, known) => ({ value: permuted(values), known: permuted(known) }),
    };
    if (last === undefined) return shared;
    const given = unpermuted(before(last) >> BigInt(hidden));
    const isGiven = unpermuted(inherited >> BigInt(hidden));
    const open = (box: number): number[] =>
      nibbles.filter((key) => !((key ^ at(given, box)) & at(isGiven, box)));
    return { ...shared, open };
  }

  /** Two round keys leave three bits of a 128-bit register open. */
  const unseen = range(hidden).filter((bit) => !field(inherited, bit, 1));

  function keysFrom([last = 0n, earlier = 0n]: bigint[]): bigint[] {
    const seen = (earlier << BigInt(hidden)) | (before(last) & inherited & mask(hidden));
    return range(2 ** unseen.length).map((guess) => {
      const register = unseen.reduce(
        (all, bit, index) => all | (BigInt((guess >> index) & 1) << BigInt(bit)),
        seen,
      );
      return constants.slice(0, -1).reduceRight(stepBack, register);
    });
  }

  return {
    ...{ gains: [64, hidden - unseen.length], parts: 16, partBits: 4, reach: 4 },
    ...{ stage, keysFrom },
  };
}

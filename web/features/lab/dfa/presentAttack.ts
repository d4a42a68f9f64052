// DFA of PRESENT. For three rounds after a bit has flipped, each S-box that it reaches gets a difference
// of one bit, and all get the same one. Only some nibbles of the round key undo the S-box to that.
import type { Cipher } from '../../../ciphers/cipher';
import { cellsOf, inverseOf, joinCells } from '../../../ciphers/layers';
import { presentSbox, presentTarget } from '../../../ciphers/present';
import { at, range } from '../../../lib/arrays';
import { field, mask, rotate } from '../../../lib/bits';
import { type Attack, type Clue, listedClue, type Stage } from './attack';

const inverseSbox = inverseOf(presentSbox);
const nibbles = range(16);
const singleBits = [1, 2, 4, 8];
const targets = range(64).map(presentTarget);

/** The outputs of the S-boxes that the permutation turns into this, from the left. */
function unpermuted(value: bigint): number[] {
  const bits = value.toString(2).padStart(64, '0');
  return nibbles.map((box) =>
    range(4).reduce((all, bit) => 2 * all + Number(bits[at(targets, 4 * box + bit)]), 0),
  );
}

function permuted(boxes: number[]): bigint {
  const bits = new Array<number>(64);
  targets.forEach((target, bit) => (bits[target] = (at(boxes, bit >> 2) >> (3 - (bit & 3))) & 1));
  return joinCells(bits, 1);
}

const undoRound = (text: bigint, key: bigint): bigint =>
  joinCells(
    unpermuted(text ^ key).map((output) => at(inverseSbox, output)),
    4,
  );

function cluesFrom(right: number[], faulty: number[]): Clue[] {
  const active = nibbles.filter((box) => right[box] !== faulty[box]);
  const keysFor = (box: number, inputs: number[]): number[] =>
    nibbles.filter((key) =>
      inputs.includes(
        at(inverseSbox, at(right, box) ^ key) ^ at(inverseSbox, at(faulty, box) ^ key),
      ),
    );
  const inputs = singleBits.filter((bit) => active.every((box) => keysFor(box, [bit]).length));
  return inputs.length ? active.map((box) => listedClue(box, keysFor(box, inputs))) : [];
}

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
    const outputs = (text: bigint): number[] =>
      unpermuted(last === undefined ? text : undoRound(text, last));
    const shared: Stage = {
      clues: (right, faulty) => cluesFrom(outputs(right), outputs(faulty)),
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

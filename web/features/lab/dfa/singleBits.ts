// What the DFA of PRESENT and of GIFT share. For three rounds after a bit has flipped, each S-box that
// it reaches gets a difference of one bit. Only some values of the round key undo the S-box to that.
import { inverseOf, joinCells } from '../../../ciphers/layers';
import { at, range } from '../../../lib/arrays';
import { type Clue, listedClue } from './attack';

/** A round of sixteen 4-bit S-boxes and a permutation of bits. Boxes and bits count from the left. */
export interface Network {
  sbox: number[];
  /** Where the permutation moves each bit. */
  targets: number[];
  /** The round key reaches so many of the low bits of each S-box's output. */
  keyBits: number;
  /** Which bit of a box's input differs, counted from the right, in each of a fault's four patterns. */
  faultyBit: (box: number, pattern: number) => number;
}

export interface LastRound {
  /** The outputs of the S-boxes that the permutation turns into this. */
  unpermuted: (value: bigint) => number[];
  permuted: (boxes: number[]) => bigint;
  /** Undoes the permutation and the S-boxes. */
  undo: (value: bigint) => bigint;
  /** From two results of the permutation, each with the round key still added. */
  clues: (right: bigint, faulty: bigint) => Clue[];
}

const boxes = range(16);

export function lastRoundOf({ sbox, targets, keyBits, faultyBit }: Network): LastRound {
  const inverse = inverseOf(sbox);
  const keys = range(2 ** keyBits);

  function unpermuted(value: bigint): number[] {
    const bits = value.toString(2).padStart(64, '0');
    return boxes.map((box) =>
      range(4).reduce((all, bit) => 2 * all + Number(bits[at(targets, 4 * box + bit)]), 0),
    );
  }

  function permuted(outputs: number[]): bigint {
    const bits = new Array<number>(64);
    targets.forEach((to, bit) => (bits[to] = (at(outputs, bit >> 2) >> (3 - (bit & 3))) & 1));
    return joinCells(bits, 1);
  }

  function clues(rightText: bigint, faultyText: bigint): Clue[] {
    const [right, faulty] = [unpermuted(rightText), unpermuted(faultyText)];
    const active = boxes.filter((box) => right[box] !== faulty[box]);
    const keysFor = (box: number, patterns: number[]): number[] =>
      keys.filter((key) => {
        const difference = at(inverse, at(right, box) ^ key) ^ at(inverse, at(faulty, box) ^ key);
        return patterns.some((pattern) => difference === 1 << faultyBit(box, pattern));
      });
    const fitting = range(4).filter((each) => active.every((box) => keysFor(box, [each]).length));
    return fitting.length ? active.map((box) => listedClue(box, keysFor(box, fitting))) : [];
  }

  const undo = (value: bigint): bigint =>
    joinCells(
      unpermuted(value).map((output) => at(inverse, output)),
      4,
    );
  return { unpermuted, permuted, undo, clues };
}

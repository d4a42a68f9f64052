// The rounds of SIMON and SPECK, on 32 traces at once. Both XOR the round key into the new x.
import { speckRotations } from '../../../../ciphers/speck';
import { planeAt, type Planes, xor } from '../sums/known';

export interface Words {
  x: Planes;
  y: Planes;
}

/** The new x, as it is before the key is added. */
export type Unkeyed = (words: Words) => Planes;

export interface Round {
  unkeyed: Unkeyed;
  nextY: (words: Words, nextX: Planes) => Planes;
}

export const wordsOf = (block: Planes): Words => ({
  x: block.slice(block.length / 2),
  y: block.slice(0, block.length / 2),
});

/** A bit of a word that has been rotated left. */
const turned = (word: Planes, bit: number, by: number): number =>
  planeAt(word, bit < by ? bit - by + word.length : bit - by);

export const simonRound: Round = {
  unkeyed: ({ x, y }) =>
    y.map((plane, bit) => plane ^ (turned(x, bit, 1) & turned(x, bit, 8)) ^ turned(x, bit, 2)),
  nextY: ({ x }) => x,
};

export const speckRound: Round = {
  unkeyed({ x, y }) {
    const [alpha] = speckRotations(x.length);
    let carry = 0;
    return y.map((plane, bit) => {
      const other = turned(x, bit, x.length - alpha);
      const sum = plane ^ other ^ carry;
      carry = (plane & other) | (carry & (plane ^ other));
      return sum;
    });
  },
  nextY({ y }, nextX) {
    const [, beta] = speckRotations(y.length);
    return nextX.map((plane, bit) => plane ^ turned(y, bit, beta));
  },
};

export function afterRounds(round: Round, block: Planes, keys: Planes[]): Words {
  return keys.reduce((words: Words, key) => {
    const x = xor(round.unkeyed(words), key);
    return { x, y: round.nextY(words, x) };
  }, wordsOf(block));
}

/**
 * After two rounds of SIMON, bit i + 8 of x is (a ^ ka) & (b ^ kb) ^ more, where a and b are bits i
 * and i + 7 of `factors`. Leaving out constants, that is (ka & b) ^ (kb & a) ^ bit i of `rests`.
 */
export function secondRoundTerms(words: Words): { factors: Planes; rests: Planes } {
  const factors = simonRound.unkeyed(words);
  const later = simonRound.unkeyed({ x: factors, y: words.x });
  return { factors, rests: later.map((_, bit) => turned(later, bit, later.length - 8)) };
}

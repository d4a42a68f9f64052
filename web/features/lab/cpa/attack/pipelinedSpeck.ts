// In a pipeline a round's key cancels between two blocks, but it still steers the next round's carries.
// The carry out of column j agrees with an operand's bit j three times in four, and with its bit
// j - 1 five times in eight. Taking one for a block and the other for the block before leaves the
// XOR of two neighbouring key bits.
import type { Cipher } from '../../../../ciphers/cipher';
import { speckRotations } from '../../../../ciphers/speck';
import { range } from '../../../../lib/arrays';
import { countOnes } from '../../../../lib/bits';
import { modulo } from '../../../../lib/maths';
import { constantPlanes, planeAt, type Planes, xor } from '../sums/known';
import type { Predictor } from '../sums/sums';
import { differences, type Model } from './model';
import { afterRounds, speckRound } from './twoWords';

const eightFlips: Predictor = {
  observedBits: 8,
  guesses: 2,
  predict: (observed, guess) => countOnes(observed ^ (255 * guess)),
};

/** A stage has a round, and the first few are enough. */
const cycles = 16;

export function pipelinedSpeck(cipher: Cipher): Model {
  const n = cipher.blockBits / 2;
  const [alpha, beta] = speckRotations(n);

  /** What the next round adds, but for this round's key. */
  function operands(block: Planes, keys: Planes[]): { x: Planes; y: Planes } {
    const words = afterRounds(speckRound, block, keys);
    const x = speckRound.unkeyed(words);
    return { x: [...x.slice(alpha), ...x.slice(0, alpha)], y: speckRound.nextY(words, x) };
  }

  return {
    id: 'block',
    title: 'Block over block',
    idea: 'A stage of a pipeline writes the next round’s words over those of the block before, and the key steers their carries.',
    cycles,
    partBits: 1,
    together: [Infinity],
    coding: differences(n, 1),
    predictor: () => eightFlips,
    observing(keys) {
      const planes = keys.map((key) => constantPlanes(key, n));
      return (known) => {
        const [now, before] = [operands(known.plain(), planes), operands(known.plain(1), planes)];
        const [inX, inY] = [xor(now.x, before.x), xor(now.y, before.y)];
        /** Of the new x and y above a column, with the two blocks either way round. */
        const flips = (word: 'x' | 'y', column: number): Planes => {
          const ofX = planeAt(inX, column + 1) ^ planeAt(inY, column + 1);
          const ofY = ofX ^ planeAt(inY, modulo(column + 1 - beta, n));
          const one = planeAt(now[word], column) ^ (column && planeAt(before[word], column - 1));
          const other = planeAt(before[word], column) ^ (column && planeAt(now[word], column - 1));
          return [ofX ^ one, ofX ^ other, ofY ^ one, ofY ^ other];
        };
        return range(n).map((bit) => {
          const column = modulo(bit - alpha, n);
          const byX = bit && column && column < n - 1 ? flips('x', column) : flips('y', bit);
          // The top column's carry is dropped.
          return byX.concat(bit < n - 1 ? flips('y', bit) : byX);
        });
      };
    },
  };
}

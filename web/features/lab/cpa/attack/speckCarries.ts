// SPECK where no register shows a round's key directly. That key still steers the next round's carries.
// The carry out of column j agrees with an operand's bit j three times in four, and with its bit
// j - 1 five times in eight. Setting one against the other leaves the XOR of two neighbouring key bits.
import type { Cipher } from '../../../../ciphers/cipher';
import { speckRotations } from '../../../../ciphers/speck';
import { range } from '../../../../lib/arrays';
import { countOnes } from '../../../../lib/bits';
import { modulo } from '../../../../lib/maths';
import { constantPlanes, planeAt, type Planes, xor } from '../sums/known';
import { hammingDistance, type Predictor } from '../sums/sums';
import { differences, type Model } from './model';
import { afterRounds, speckRound, type Words } from './twoWords';

/** Such a core has done its first rounds within a few cycles. */
const cycles = 16;

const bitAt = (word: Planes, bit: number): number => planeAt(word, modulo(bit, word.length));

/** The bit below a column, or the carry of 0 that goes into the lowest. */
const below = (word: Planes, column: number): number => column && planeAt(word, column - 1);

/** What the next round adds, but for this round's key. */
function operandsAfter(words: Words): Words {
  const x = speckRound.unkeyed(words);
  const [alpha] = speckRotations(x.length);
  return { x: [...x.slice(alpha), ...x.slice(0, alpha)], y: speckRound.nextY(words, x) };
}

/** A key bit enters the adder twice, once in each operand. Where one way is of no use, the other counts twice. */
function forEachKeyBit(n: number, flips: (word: keyof Words, column: number) => Planes): Planes[] {
  const [alpha] = speckRotations(n);
  return range(n).map((bit) => {
    const column = modulo(bit - alpha, n);
    const byX = bit && column && column < n - 1 ? flips('x', column) : flips('y', bit);
    return byX.concat(bit < n - 1 ? flips('y', bit) : byX);
  });
}

const byBits = (n: number): Pick<Model, 'cycles' | 'partBits' | 'together' | 'coding'> => ({
  cycles,
  partBits: 1,
  together: [Infinity],
  coding: differences(n, 1),
});

const eightFlips: Predictor = {
  observedBits: 8,
  guesses: 2,
  predict: (observed, guess) => countOnes(observed ^ (255 * guess)),
};

/** All else that depends on the key cancels between two blocks. */
export function pipelinedSpeck(cipher: Cipher): Model {
  const n = cipher.blockBits / 2;
  const [, beta] = speckRotations(n);
  return {
    id: 'block',
    title: 'Block over block',
    idea: 'A stage of a pipeline writes the next round’s words over those of the block before, and the key steers their carries.',
    ...byBits(n),
    predictor: () => eightFlips,
    observing(keys) {
      const planes = keys.map((key) => constantPlanes(key, n));
      return (known) => {
        const now = operandsAfter(afterRounds(speckRound, known.plain(), planes));
        const before = operandsAfter(afterRounds(speckRound, known.plain(1), planes));
        const [inX, inY] = [xor(now.x, before.x), xor(now.y, before.y)];
        return forEachKeyBit(n, (word, column) => {
          const ofX = planeAt(inX, column + 1) ^ planeAt(inY, column + 1);
          const ofY = ofX ^ bitAt(inY, column + 1 - beta);
          const one = planeAt(now[word], column) ^ below(before[word], column);
          const other = planeAt(before[word], column) ^ below(now[word], column);
          return [ofX ^ one, ofX ^ other, ofY ^ one, ofY ^ other];
        });
      };
    },
  };
}

/** The key bit inverts the second flip of each pair. Other key bits may invert a whole pair. */
const pairsOfFlips = (pairs: number): Predictor => ({
  observedBits: 2 * pairs,
  guesses: 2 << pairs,
  predict: (observed, guess) =>
    range(pairs).reduce((flips, pair) => {
      const inverted = (3 * ((guess >> (1 + pair)) & 1)) ^ (2 * (guess & 1));
      return flips + countOnes(((observed >> (2 * pair)) & 3) ^ inverted);
    }, 0),
});

const [oneFlip, onePair, fourPairs] = [hammingDistance(1), pairsOfFlips(1), pairsOfFlips(4)];

export function unrolledSpeck(cipher: Cipher, roundsInCycle: 2 | 3): Model {
  const n = cipher.blockBits / 2;
  const [alpha, beta] = speckRotations(n);
  /** How many rounds are left until the state is stored. */
  const depthAt = (round: number): number => roundsInCycle - (round % roundsInCycle);

  /** Two flips that have the carry into a bit of the next round's sum, with that carry left out. */
  function flipsWith(bit: number, sums: Planes, y: Planes, old: Words, depth: number): Planes {
    const nextY = (place: number): number => bitAt(sums, place) ^ bitAt(y, place - beta);
    if (depth === 2) return [bitAt(sums, bit) ^ bitAt(old.x, bit), nextY(bit) ^ bitAt(old.y, bit)];
    // The third round's carry is taken for the bit below, and two neighbouring carries mostly cancel.
    const [up, down] = [bit + alpha, bit - alpha];
    return [
      nextY(bit) ^ bitAt(sums, up) ^ bitAt(sums, up - 1) ^ bitAt(old.x, bit),
      bitAt(sums, bit) ^ nextY(down) ^ nextY(down - 1) ^ bitAt(old.x, down),
    ];
  }

  return {
    id: `rounds${roundsInCycle}`,
    title: `Over ${roundsInCycle} rounds`,
    idea: `The state is written over that of ${roundsInCycle} rounds before, and the key steers the carries between.`,
    ...byBits(n),
    predictor: (part, round) => (depthAt(round) > 1 ? fourPairs : part ? onePair : oneFlip),
    observing(keys) {
      const planes = keys.map((key) => constantPlanes(key, n));
      const depth = depthAt(keys.length);
      const stored = keys.length + depth - roundsInCycle;
      return (known) => {
        const old = afterRounds(speckRound, known.plain(), planes.slice(0, stored));
        const words = afterRounds(speckRound, known.plain(), planes);
        if (depth === 1) {
          const flips = xor(speckRound.unkeyed(words), old.x);
          return flips.map((_, bit) => flips.slice(Math.max(0, bit - 1), bit + 1));
        }
        const operands = operandsAfter(words);
        const sums = xor(operands.x, operands.y);
        return forEachKeyBit(n, (word, column) => {
          const [one = 0, other = 0] = flipsWith(column + 1, sums, operands.y, old, depth);
          const [near, far] = [planeAt(operands[word], column), below(operands[word], column)];
          return [one ^ near, one ^ far, other ^ near, other ^ far];
        });
      };
    },
  };
}

import { at, range } from '../../../lib/arrays';
import { countOnes } from '../../../lib/bits';
import { modulo } from '../../../lib/maths';
import {
  secondRoundTerms,
  simonRound,
  speckRound,
  type Unkeyed,
  wordsOf,
} from '../cpa/attack/twoWords';
import type { CoreKind } from '../cpa/coreKind';
import { type Known, planeAt, type Planes, xor } from '../cpa/sums/known';
import { gather, type Hypothesis, type Target } from './hypothesis';

const overOldWord = (
  word: 'x' | 'y',
  keyBits: number[],
  unkeyed: Unkeyed,
  fits: CoreKind[],
): Hypothesis => ({
  id: 'round',
  title: 'Round over round',
  idea: `The first round’s new x is written over the plaintext’s ${word}.`,
  fits,
  observe(known) {
    const old = wordsOf(known.plain());
    const flips = xor(unkeyed(old), old[word]);
    return keyBits.map((bit) => planeAt(flips, bit));
  },
  observedBits: keyBits.length,
  predict: (observed, guess) => countOnes(observed ^ guess),
});

/**
 * The second round ANDs bits that lie seven apart, so the key bits come in two such pairs. A serial
 * core moves `stride` bits at a time, and the pairs lie that far from each other. With
 * `twoRounds` in a cycle, the first round's x has moved on to y before it is stored.
 */
export function simonTarget(n: number, stride: number, twoRounds: boolean, part: number): Target {
  const first = 2 * part;
  const second = ((first + 8) % n) + stride < n ? first + stride : first - stride;
  const keyBits = [first, second, first + 7, second + 7].map((bit) => modulo(bit, n));

  function bothTerms(known: Known, back: 0 | 1): Planes {
    const { factors, rests } = secondRoundTerms(wordsOf(known.plain(back)));
    return [0, 1].flatMap((pair) => [
      planeAt(factors, at(keyBits, pair)),
      planeAt(factors, at(keyBits, pair + 2)),
      planeAt(rests, at(keyBits, pair)),
    ]);
  }
  const bothBits = (observed: number, guess: number): number =>
    gather([0, 1], (pair) => {
      const [abc, ka, kb] = [observed >> (3 * pair), guess >> pair, guess >> (pair + 2)];
      return ((ka & (abc >> 1)) ^ (kb & abc) ^ (abc >> 2)) & 1;
    });

  return {
    keyBits,
    hypotheses: [
      twoRounds
        ? overOldWord('y', keyBits, simonRound.unkeyed, ['unrolled'])
        : overOldWord('x', keyBits, simonRound.unkeyed, ['iterative']),
      {
        id: 'shift',
        title: 'Bit over its neighbour',
        idea: 'A shift register moves one bit of the second round’s x into the place of another.',
        fits: ['serial'],
        observe: (known) => bothTerms(known, 0),
        observedBits: 6,
        predict: (observed, guess) => countOnes(bothBits(observed, guess)) & 1,
        eitherSign: true,
      },
      {
        id: 'block',
        title: 'Block over block',
        idea: 'A stage writes two bits of the second round’s x over those of the block before.',
        fits: ['pipeline'],
        observe: (known) => xor(bothTerms(known, 0), bothTerms(known, 1)),
        observedBits: 6,
        predict: (observed, guess) => countOnes(bothBits(observed, guess)),
      },
    ],
  };
}

export function speckTarget(part: number): Target {
  const keyBits = range(4).map((bit) => 4 * part + bit);
  // Our program works on x in place.
  const hypothesis = overOldWord('x', keyBits, speckRound.unkeyed, ['iterative', 'software']);
  return { keyBits, hypotheses: [hypothesis] };
}

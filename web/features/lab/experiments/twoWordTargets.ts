import { modulo } from '../../../lib/maths';
import { speckRotations } from '../../../ciphers/speck';
import { at, range } from '../../../lib/arrays';
import { countOnes } from '../../../lib/bits';
import type { CoreKind } from './coreKind';
import { gather, type Hypothesis, type Known, type Target } from './hypothesis';

/** `unkeyed` gives a bit of the first round's new x, as it is before the key is added. */
const overOldWord = (
  n: number,
  word: 'x' | 'y',
  keyBits: number[],
  unkeyed: (known: Known, bit: number) => number,
  fits: CoreKind[],
): Hypothesis => {
  const low = word === 'x' ? n : 0;
  return {
    id: 'round',
    title: 'Round over round',
    idea: `The first round’s new x is written over the plaintext’s ${word}.`,
    fits,
    observe: (known) => gather(keyBits, (bit) => unkeyed(known, bit) ^ known.plain(low + bit)),
    observedBits: keyBits.length,
    predict: (observed, guess) => countOnes(observed ^ guess),
  };
};

/**
 * The second round ANDs bits that lie seven apart, so the key bits come in two such pairs. A serial
 * core moves `stride` bits at a time, and the pairs lie that far from each other. With
 * `twoRounds` in a cycle, the first round's x has moved on to y before it is stored.
 */
export function simonTarget(n: number, stride: number, twoRounds: boolean, part: number): Target {
  const first = 2 * part;
  const second = ((first + 8) % n) + stride < n ? first + stride : first - stride;
  const keyBits = [first, second, first + 7, second + 7].map((bit) => modulo(bit, n));
  const turned = Uint8Array.from(range(3 * n), (bit) => bit % n);
  const y = (known: Known, bit: number, back: number): number =>
    known.plain(turned[n + bit] ?? 0, back);
  const x = (known: Known, bit: number, back: number): number =>
    known.plain(n + (turned[n + bit] ?? 0), back);
  const unkeyed = (known: Known, bit: number, back = 0): number =>
    y(known, bit, back) ^
    (x(known, bit - 1, back) & x(known, bit - 8, back)) ^
    x(known, bit - 2, back);

  // After two rounds, bit `low` + 8 of x is (a ^ ka) & (b ^ kb) ^ rest, where ka and kb are guessed.
  // Leaving out constants, that is (ka & b) ^ (kb & a) ^ c. This gives a, b and c.
  function terms(known: Known, low: number, back: number): number {
    const a = unkeyed(known, low, back);
    const b = unkeyed(known, low + 7, back);
    const c = (a & b) ^ x(known, low + 8, back) ^ unkeyed(known, low + 6, back);
    return a | (b << 1) | (c << 2);
  }
  const bothTerms = (known: Known, back: number): number =>
    terms(known, first, back) | (terms(known, second, back) << 3);
  const bothBits = (observed: number, guess: number): number =>
    gather([0, 1], (pair) => {
      const [abc, ka, kb] = [observed >> (3 * pair), guess >> pair, guess >> (pair + 2)];
      return ((ka & (abc >> 1)) ^ (kb & abc) ^ (abc >> 2)) & 1;
    });

  return {
    keyBits,
    hypotheses: [
      twoRounds
        ? overOldWord(n, 'y', keyBits, unkeyed, ['unrolled'])
        : overOldWord(n, 'x', keyBits, unkeyed, ['iterative']),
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
        observe: (known) => bothTerms(known, 0) ^ bothTerms(known, 1),
        observedBits: 6,
        predict: (observed, guess) => countOnes(bothBits(observed, guess)),
      },
    ],
  };
}

export function speckTarget(n: number, part: number): Target {
  const keyBits = range(4).map((bit) => 4 * part + bit);
  const alpha = at(speckRotations(n), 0);
  function sumBit(known: Known, bit: number): number {
    let sum = 0;
    for (let column = 0; column <= bit; column++) {
      sum = (sum >> 1) + known.plain(n + ((column + alpha) % n)) + known.plain(column);
    }
    return sum & 1;
  }
  // Our program works on x in place.
  return { keyBits, hypotheses: [overOldWord(n, 'x', keyBits, sumBit, ['iterative', 'software'])] };
}

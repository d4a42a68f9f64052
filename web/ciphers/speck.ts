import { modulo } from '../lib/maths';
import { at, range } from '../lib/arrays';
import { bitOf, field, mask, rotate } from '../lib/bits';
import type { BitOrigin, BitPlace, RoundValues } from './cipher';
import { speckVectors } from './speckVectors';
import { type Arithmetic, twoWordCipher, type TwoWordModel, twoWordSizes } from './twoWordCipher';

// From Beaulieu et al., ePrint 2013/404.
const roundsBySize = [22, 22, 23, 26, 27, 28, 29, 32, 33, 34];

export const speckRotations = (n: number): [alpha: number, beta: number] =>
  n === 16 ? [7, 2] : [8, 3];

function originOf(place: BitPlace, round: RoundValues, n: number, decrypt: boolean): BitOrigin {
  const [alpha, beta] = speckRotations(n);
  const of = (side: BitPlace['side'], word: string, bit: number): BitPlace => ({
    side,
    word,
    bit: modulo(bit, n),
  });
  const { bit } = place;

  if (place.word === 'y') {
    const formula = decrypt
      ? [of('before', 'y', bit + beta), ' ^ ', of('before', 'x', bit + beta)]
      : [of('before', 'y', bit - beta), ' ^ ', of('after', 'x', bit)];
    return { formula, indirect: [] };
  }

  // The column of the adder (or subtractor) that makes this bit, and its operands there.
  const column = decrypt ? modulo(bit - alpha, n) : bit;
  const operands = (index: number): BitPlace[] =>
    decrypt
      ? [of('before', 'x', index), of('key', 'k', index), of('after', 'y', index)]
      : [of('before', 'x', index + alpha), of('before', 'y', index)];
  const below = (word: bigint): bigint => word & mask(column);
  const x = field(round.before, n, n);
  const carried = decrypt
    ? { label: 'borrow', value: Number(below(x ^ round.key) < below(round.after)) }
    : { label: 'carry', value: bitOf(below(rotate(x, -alpha, n)) + below(round.before), column) };
  const terms = [...operands(column), carried, ...(decrypt ? [] : [of('key', 'k', bit)])];
  return {
    formula: terms.flatMap((term, index) => (index ? [' ^ ', term] : [term])),
    indirect: range(column).flatMap(operands),
  };
}

/** Each counter adds a round key to the first. */
function speckArithmetic(
  n: number,
  counters: bigint[],
  [alpha, beta]: [number, number],
): Arithmetic {
  function forward(x: bigint, y: bigint, k: bigint): [bigint, bigint] {
    const sum = BigInt.asUintN(n, rotate(x, -alpha, n) + y) ^ k;
    return [sum, rotate(y, beta, n) ^ sum];
  }

  return {
    expand: (words) => {
      const [k, l] = [words.slice(0, 1), words.slice(1)];
      counters.forEach((counter, i) => {
        const [nextL, nextK] = forward(at(l, i), at(k, i), counter);
        l.push(nextL);
        k.push(nextK);
      });
      return k;
    },
    forward,
    backward: (x, y, k) => {
      const oldY = rotate(y ^ x, -beta, n);
      return [rotate(BigInt.asUintN(n, (x ^ k) - oldY), alpha, n), oldY];
    },
  };
}

function speck(n: number, m: number, rounds: number): TwoWordModel {
  const constants = range(rounds - 1).map(BigInt);
  return twoWordCipher({
    family: 'SPECK',
    wordBits: n,
    rounds,
    vectors: speckVectors,
    keyWordNames: [...range(m - 1).map((word) => `l${m - 2 - word}`), 'k0'],
    ...speckArithmetic(n, constants, speckRotations(n)),
    originOf: (place, round, decrypt) => originOf(place, round, n, decrypt),
    constants,
    constantColumns: [{ name: 'i', text: String }],
    constantNote: 'The counter i in row i goes into the key of round i + 1.',
  });
}

export const speckCiphers: TwoWordModel[] = twoWordSizes.map(([n, m], size) =>
  speck(n, m, at(roundsBySize, size)),
);

import { modulo } from '../lib/maths';
import { at, range } from '../lib/arrays';
import { mask, rotate, toHex } from '../lib/bits';
import type { BitOrigin, BitPlace } from './cipher';
import { simonVectors } from './simonVectors';
import { type Arithmetic, twoWordCipher, type TwoWordModel, twoWordSizes } from './twoWordCipher';

// From Beaulieu et al., ePrint 2013/404. The leftmost character is z[0]. The RTL makes these with
// an LFSR instead, so the two share nothing.
export const zSequences = [
  '11111010001001010110000111001101111101000100101011000011100110',
  '10001110111110010011000010110101000111011111001001100001011010',
  '10101111011100000011010010011000101000010001111110010110110011',
  '11011011101011000110010111100000010010001010011100110100001111',
  '11010001111001101011011000100000010111000011001010010011101111',
];
const roundsBySize = [32, 36, 36, 42, 44, 52, 54, 68, 69, 72];
const zBySize = [0, 0, 1, 2, 3, 2, 3, 2, 3, 4];

function originOf({ word, bit }: BitPlace, n: number, decrypt: boolean): BitOrigin {
  const old = (name: string, rotation = 0): BitPlace => ({
    side: 'before',
    word: name,
    bit: modulo(bit - rotation, n),
  });
  // Decryption is the same round with the roles of the words exchanged.
  const [mixed, other] = decrypt ? ['y', 'x'] : ['x', 'y'];
  if (word !== mixed) return { formula: [old(mixed)], indirect: [] };
  const key: BitPlace = { side: 'key', word: 'k', bit };
  const f = ['(', old(mixed, 1), ' & ', old(mixed, 8), ') ^ ', old(mixed, 2)];
  return { formula: [old(other), ' ^ ', ...f, ' ^ ', key], indirect: [] };
}

const simonConstants = (n: number, count: number, z: string): bigint[] =>
  range(count).map((i) => (mask(n) - 3n) ^ BigInt(at(z, i % z.length)));

/** Each constant adds a round key to the key's own words. `left` rotates a word. */
function simonArithmetic(
  constants: bigint[],
  left: (word: bigint, amount: number) => bigint,
): Arithmetic {
  const f = (x: bigint): bigint => (left(x, 1) & left(x, 8)) ^ left(x, 2);
  return {
    expand: (k) => {
      const m = k.length;
      constants.forEach((constant, i) => {
        const t = left(at(k, i + m - 1), -3) ^ (m === 4 ? at(k, i + 1) : 0n);
        k.push(at(k, i) ^ t ^ left(t, -1) ^ constant);
      });
      return k;
    },
    forward: (x, y, k) => [y ^ f(x) ^ k, x],
    backward: (x, y, k) => [y, x ^ f(y) ^ k],
  };
}

function simon(n: number, m: number, rounds: number, z: string): TwoWordModel {
  const constants = simonConstants(n, rounds - m, z);
  return twoWordCipher({
    family: 'SIMON',
    wordBits: n,
    rounds,
    vectors: simonVectors,
    keyWordNames: range(m).map((word) => `k${m - 1 - word}`),
    ...simonArithmetic(constants, (word, amount) => rotate(word, amount, n)),
    originOf: (place, _round, decrypt) => originOf(place, n, decrypt),
    constants,
    constantColumns: [
      { name: 'c', text: (constant) => toHex(constant & ~1n, n) },
      { name: 'z', text: (constant) => String(constant & 1n) },
    ],
    constantNote: `c and z in row i go into the key of round i + ${m}.`,
  });
}

export const simonCiphers: TwoWordModel[] = twoWordSizes.map(([n, m], size) =>
  simon(n, m, at(roundsBySize, size), at(zSequences, at(zBySize, size))),
);

export const simon64_128: TwoWordModel = at(simonCiphers, 4);

/** A single round, whose key is one round key: the model of the round function as a component. */
export const simon64_128Round: TwoWordModel = {
  ...simon(32, 1, 1, ''),
  name: simon64_128.name,
  size: simon64_128.size,
  vector: {
    key: 0x03020100n,
    plaintext: 0x656b696c20646e75n,
    ciphertext: 0xfc8b8a84656b696cn,
    source: 'SIMON and SPECK Implementation Guide 1.1 (NSA, 2019), section 10, first round',
  },
  constantColumns: [],
  constantNote: '',
};

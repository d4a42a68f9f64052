// Ascon's first round, in which the nonce meets the key. With k = K0, l = K1, and the nonce's words
// m and n, the S-boxes give these, apart from terms that are the same for every nonce:
//   in S0:  m ^ (n & k)          in S1:  m ^ n ^ (m & (k ^ l ^ c))
// The linear layer then XORs three columns into each stored bit.
import { asconConstants, asconRotations } from '../../../../ciphers/ascon';
import { at, range } from '../../../../lib/arrays';
import { countOnes, reverseBytes } from '../../../../lib/bits';
import { type Known, planeAt, type Planes } from '../sums/known';
import type { Predictor } from '../sums/sums';
import type { Attack, Model } from './model';

/** Bytes enter a word lowest first, and a block's first byte is its highest. */
const nonceBit = (known: Known, word: 0 | 1, column: number): number =>
  planeAt(known.plain(), 127 - 64 * word - (column ^ 7));

/** The columns whose XOR flips a bit of a word, which holds still or shifts by so many places. */
function columnsOf(word: number, bit: number, shift = 0): number[] {
  const mixed = [0, ...at(asconRotations, word)];
  return (shift ? [...mixed, ...mixed.map((each) => each + shift)] : mixed).map(
    (each) => (bit + each) % 64,
  );
}

/** The nonce's bit that each column's key bit gates, and last the XOR of the ungated terms. */
function observedIn(known: Known, word: number, columns: number[]): Planes {
  const ungated = columns.map((column) =>
    word ? nonceBit(known, 0, column) ^ nonceBit(known, 1, column) : nonceBit(known, 0, column),
  );
  return [
    ...columns.map((column) => nonceBit(known, word ? 0 : 1, column)),
    ungated.reduce((sum, term) => sum ^ term),
  ];
}

/** A guess has a key bit for each column, and above those the sum of the constant terms. */
const flipOver = (columns: number): Predictor => ({
  observedBits: columns + 1,
  guesses: 2 << columns,
  predict: (observed, guess) =>
    (countOnes(observed & (guess | (1 << columns))) + (guess >> columns)) & 1,
});

function model(shift: number, cycles: number): Omit<Model, 'id' | 'title' | 'idea'> {
  const predictor = flipOver(columnsOf(0, 0, shift).length);
  return {
    ...{ cycles, partBits: 1, together: [Infinity], predictor: () => predictor },
    observing: ({ length: word }) => {
      const parts = range(64).map((bit) => columnsOf(word, bit, shift));
      return (known) => parts.map((columns) => observedIn(known, word, columns));
    },
  };
}

const firstConstant = at(asconConstants, 0);

export const asconAttack = (): Attack => ({
  rounds: [
    { name: 'K0', bits: 64 },
    { name: 'K0 ⊕ K1 ⊕ f0', bits: 64 },
  ],
  models: [
    {
      id: 'round',
      title: 'Round over round',
      idea: 'The first round writes S0 over the initial value, and S1 over the key.',
      ...model(0, 16),
    },
    {
      id: 'shift8',
      title: 'Shift by 8',
      idea: 'After the first round, S0 and S1 turn by a byte in each cycle.',
      ...model(8, 64),
    },
  ],
  roundKeysOf(key) {
    const [first, second] = [reverseBytes(key >> 64n, 64), reverseBytes(key, 64)];
    return [first, first ^ second ^ firstConstant];
  },
  keysWith: ([first = 0n, both = 0n]) => [
    reverseBytes(((first ^ both ^ firstConstant) << 64n) | first, 128),
  ],
});

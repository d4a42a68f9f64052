// The area formulas of Beaulieu et al. 2014, as printed. n is the word size, w the number of key
// words, T the number of rounds, and [w = 4] is 1 for a key of four words and otherwise 0.
import type { Design } from '../../designs/design';

export interface AreaFormula {
  ge: number;
  /** Where in the paper it is. */
  section: string;
  /** What it adds up, in words. */
  words: string;
  /** In symbols, and the values of those symbols for this design. */
  expression: string;
  inputs: string;
  note?: string;
}

interface Size {
  n: number;
  w: number;
  T: number;
  four: number;
}

interface Model extends Omit<AreaFormula, 'ge' | 'inputs'> {
  area: (size: Size) => number;
}

const bitsFor = (states: number): number => Math.ceil(Math.log2(states));

const unconstrained = 'It assumes no clock constraint, whereas Table 2 was built for speed.';

const simonKeyAgile: Model = {
  section: '4',
  words: 'Flip-flops for block and key in every stage, and the NANDs and XORs of all rounds.',
  expression: '4.25 ((w + 2)(T + 1)n − w(w − 1)n/2) + nT + 2 (3nT + (2 + [w = 4])(T − w + 1)n)',
  note: `${unconstrained} It counts one key step more than the cipher needs.`,
  area: ({ n, w, T, four }) =>
    4.25 * ((w + 2) * (T + 1) * n - (w * (w - 1) * n) / 2) +
    n * T +
    2 * (3 * n * T + (2 + four) * (T - w + 1) * n),
};

const simonStoredKeys: Model = {
  section: '4',
  words:
    'Flip-flops for the block in every stage, enable flip-flops for the keys, the NANDs and XORs ' +
    'of all rounds and one key step, and 100 GE of control.',
  expression: '4.25 · 2n(T + 1) + 6n(T + w) + nT + 2 (3nT + (2 + [w = 4])n) + 100',
  note: `${unconstrained} The paper’s own sum for 128/128, 90884 GE, leaves out the NANDs.`,
  area: ({ n, w, T, four }) =>
    4.25 * 2 * n * (T + 1) + 6 * n * (T + w) + n * T + 2 * (3 * n * T + (2 + four) * n) + 100,
};

const simonBitSerial: Model = {
  section: '5.3',
  words: 'Flip-flops for block and key, a cycle counter, and a fixed sum for logic and the LFSR.',
  expression: '4.25 n(w + 2) + 8.5 [w = 4] + 6.25 ⌈log₂(n(T + 2)/31)⌉ + 83.5',
  area: ({ n, w, T, four }) =>
    4.25 * n * (w + 2) + 8.5 * four + 6.25 * bitsFor((n * (T + 2)) / 31) + 83.5,
};

const speckBitSerial: Model = {
  section: '6.4',
  words:
    'Flip-flops for block and key; an XOR, a full adder and two muxes for each; and a counter of ' +
    'C bits with its gates.',
  expression:
    '6.25 (w + 14) + 4.25 ((w + 2)n − w − 14) + 2 (2 + 5.75 + 2 · 2.25) + 6.25 C + 3 (2C − 2), ' +
    'with C = ⌈log₂(2n(T + 2))⌉',
  area: ({ n, w, T }) => {
    const path = (bits: number, large: number): number =>
      6.25 * large + 4.25 * (bits - large) + 2 + 5.75 + 2 * 2.25;
    const C = bitsFor(2 * n * (T + 2));
    return path(2 * n, 8) + path(w * n, 8 + w - 2) + 6.25 * C + 3 * (2 * C - 2);
  },
};

/** By the paper's name for the design. It has no formula for a SPECK pipeline. */
const models: Record<string, Model> = {
  'SIMON Table 2 kap': simonKeyAgile,
  'SIMON Table 2 nkap': simonStoredKeys,
  'SIMON Table 1 b=1': simonBitSerial,
  'SPECK Table 1 b=1': speckBitSerial,
};

/** The paper's estimate for a design, if it has one. All assume one round in a pipeline's stage. */
export function areaFormulaOf(design: Design): AreaFormula | undefined {
  const { cipher, nameInPaper, parameters } = design;
  const model = models[`${cipher.family} ${nameInPaper}`];
  if (!model || (parameters.RoundsPerStage ?? 1) > 1) return undefined;
  const { area, ...described } = model;
  const [n, w, T] = [cipher.blockBits / 2, cipher.keyWords.length, cipher.rounds];
  return {
    ...described,
    ge: area({ n, w, T, four: Number(w === 4) }),
    inputs: `n = ${n}, w = ${w}, T = ${T}`,
  };
}

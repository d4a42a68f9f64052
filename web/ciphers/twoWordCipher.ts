import { at, range } from '../lib/arrays';
import { field } from '../lib/bits';
import { type Cipher, equalWords, type CipherModel, type RoundValues } from './cipher';

/** The designers' test vectors, by the cipher's name. */
export type PrintedVectors = Record<string, [key: bigint, plaintext: bigint, ciphertext: bigint]>;

const source = 'Beaulieu et al., ePrint 2013/404, Appendices B and C';

/** The ten sizes that SIMON and SPECK share, as word bits and key words. */
export const twoWordSizes = [
  [16, 4],
  [24, 3],
  [24, 4],
  [32, 3],
  [32, 4],
  [48, 2],
  [48, 3],
  [64, 2],
  [64, 3],
  [64, 4],
] as const;

export interface TwoWordCipher extends Cipher {
  wordBits: number;
}

export type TwoWordModel = TwoWordCipher & CipherModel;

type Round = (x: bigint, y: bigint, key: bigint) => [x: bigint, y: bigint];

/** What a cipher of two words computes. */
export interface Arithmetic {
  /** From the key's words, rightmost first. */
  expand: (keyWords: bigint[]) => bigint[];
  forward: Round;
  backward: Round;
}

interface Definition
  extends
    Arithmetic,
    Pick<
      CipherModel,
      'family' | 'rounds' | 'originOf' | 'constants' | 'constantColumns' | 'constantNote'
    > {
  wordBits: number;
  /** Left to right. */
  keyWordNames: string[];
  vectors: PrintedVectors;
}

/** For m key words of n bits. */
function twoWordSteps(n: number, m: number, arithmetic: Arithmetic): CipherModel['steps'] {
  const { expand, forward, backward } = arithmetic;
  return (key, block, decrypt) => {
    const keys = expand(range(m).map((word) => field(key, word * n, n)));
    let state = block;
    return (decrypt ? keys.reverse() : keys).map((roundKey): RoundValues => {
      const before = state;
      const [x, y] = (decrypt ? backward : forward)(
        field(state, n, n),
        field(state, 0, n),
        roundKey,
      );
      state = (x << BigInt(n)) | y;
      return { before, key: roundKey, after: state };
    });
  };
}

/** What SIMON and SPECK have in common: a block of two words x and y, and one key word a round. */
export function twoWordCipher(definition: Definition): TwoWordModel {
  const { keyWordNames, expand, forward, backward, vectors, ...shared } = definition;
  const n = shared.wordBits;
  const keyBits = n * keyWordNames.length;
  const name = `${shared.family.toLowerCase()}${2 * n}_${keyBits}`;
  const printed = vectors[name];
  const steps = twoWordSteps(n, keyWordNames.length, { expand, forward, backward });

  return {
    ...shared,
    name,
    size: `${2 * n}/${keyBits}`,
    blockBits: 2 * n,
    keyBits,
    blockWords: equalWords(['x', 'y'], n),
    keyWords: equalWords(keyWordNames, n),
    roundKeyWords: equalWords(['k'], n),
    vector: printed && { key: printed[0], plaintext: printed[1], ciphertext: printed[2], source },
    storedOrder: {
      name: 'bytes',
      label: 'Byte order',
      note: 'lowest byte first, as in the designers’ implementation guide and Crypto++',
      pieceBits: 8,
    },
    steps,
    crypt: (key, block, decrypt) => at(steps(key, block, decrypt), shared.rounds - 1).after,
  };
}

import { range } from '../lib/arrays';
import { field } from '../lib/bits';
import { type Cipher, equalWords, type CipherModel, type RoundValues } from './cipher';
import { keptSchedule } from './keySchedule';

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

type Pair = [x: bigint, y: bigint];
type Round = (x: bigint, y: bigint, key: bigint) => Pair;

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
function twoWordModel(
  n: number,
  m: number,
  { expand, forward, backward }: Arithmetic,
): Pick<CipherModel, 'steps' | 'crypt'> {
  const keysOf = keptSchedule((key) => expand(range(m).map((word) => field(key, word * n, n))));
  const split = (block: bigint): Pair => [field(block, n, n), field(block, 0, n)];
  const join = ([x, y]: Pair): bigint => (x << BigInt(n)) | y;
  return {
    steps(key, block, decrypt) {
      let state = block;
      return keysOf(key, decrypt).map((roundKey): RoundValues => {
        const before = state;
        state = join((decrypt ? backward : forward)(...split(state), roundKey));
        return { before, key: roundKey, after: state };
      });
    },
    crypt(key, block, decrypt) {
      const round = decrypt ? backward : forward;
      let pair = split(block);
      for (const roundKey of keysOf(key, decrypt)) pair = round(pair[0], pair[1], roundKey);
      return join(pair);
    },
  };
}

/** What SIMON and SPECK have in common: a block of two words x and y, and one key word a round. */
export function twoWordCipher(definition: Definition): TwoWordModel {
  const { keyWordNames, expand, forward, backward, vectors, ...shared } = definition;
  const n = shared.wordBits;
  const keyBits = n * keyWordNames.length;
  const name = `${shared.family.toLowerCase()}${2 * n}_${keyBits}`;
  const printed = vectors[name];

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
    ...twoWordModel(n, keyWordNames.length, { expand, forward, backward }),
  };
}

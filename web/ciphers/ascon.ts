// Ascon-AEAD128, from NIST SP 800-232.
import { at, range } from '../lib/arrays';
import { mask, reverseBytes, rotate } from '../lib/bits';
import { bytesOfLabel, kindOfLabel, rateBytes } from './bytes/frames';
import {
  type BitOrigin,
  type BitPlace,
  type CipherModel,
  equalWords,
  type LabelledBlock,
  type RoundValues,
} from './cipher';

export type AsconState = [bigint, bigint, bigint, bigint, bigint];

export const asconIv = 0x00001000808c0001n;
export const asconConstants = range(12).map((round) => BigInt(0xf0 - 0x0f * round));

/** Each word is XORed with itself rotated right by these two amounts. */
export const asconRotations: [number, number][] = [
  [19, 28],
  [61, 39],
  [1, 6],
  [10, 17],
  [7, 41],
];

const stateWords = equalWords(['S0', 'S1', 'S2', 'S3', 'S4'], 64);

/** All 64 S-boxes at once. */
export const asconSboxes = ([a, b, c, d, e]: AsconState): AsconState => [
  a ^ b ^ c ^ d ^ (b & (a ^ c ^ e)),
  a ^ b ^ c ^ d ^ e ^ (b & c) ^ (b & d) ^ (c & d),
  mask(64) ^ b ^ c ^ e ^ (d & e),
  a ^ b ^ c ^ d ^ e ^ (a & (d ^ e)),
  b ^ d ^ e ^ (b & (a ^ e)),
];

export const asconRound = ([a, b, c, d, e]: AsconState, constant: bigint): AsconState =>
  asconSboxes([a, b, c ^ constant, d, e]).map((word, index) =>
    at(asconRotations, index).reduce((sum, amount) => sum ^ rotate(word, -amount, 64), word),
  ) as AsconState;

export const joinState = (state: AsconState): bigint =>
  state.reduce((joined, word) => (joined << 64n) | word);

/** Sixteen bytes as two words, each lowest byte first. */
const wordsOf = (block: bigint): [bigint, bigint] => [
  reverseBytes(block >> 64n, 64),
  reverseBytes(block, 64),
];

class Sponge {
  /** The rounds since the last block. */
  steps: RoundValues[] = [];
  private state: AsconState = [0n, 0n, 0n, 0n, 0n];
  private key = 0n;
  private separated = false;

  /** The sixteen bytes from a word on. */
  private blockAt(word: number): bigint {
    const [first, second] = [at(this.state, word), at(this.state, word + 1)];
    return reverseBytes((second << 64n) | first, 128);
  }

  private add(word: number, block: bigint): void {
    wordsOf(block).forEach((each, index) => {
      this.state[word + index] = at(this.state, word + index) ^ each;
    });
  }

  private permute(rounds: number): void {
    for (const constant of asconConstants.slice(-rounds)) {
      const before = joinState(this.state);
      this.state = asconRound(this.state, constant);
      this.steps.push({ before, key: constant, after: joinState(this.state) });
    }
  }

  start(key: bigint, nonce: bigint): void {
    this.state = [asconIv, ...wordsOf(key), ...wordsOf(nonce)];
    this.key = key;
    this.separated = false;
    this.permute(12);
    this.add(3, key);
  }

  /** Gives the bytes XOR the rate. What stays in the rate is the ciphertext, and the padding. */
  private exchange(block: bigint, bytes: number, decrypt: boolean): bigint {
    const unused = 8 * (rateBytes - bytes);
    const used = mask(128) ^ mask(unused);
    const other = (block ^ this.blockAt(0)) & used;
    const padding = unused ? 1n << BigInt(unused - 8) : 0n;
    this.add(0, (decrypt ? other : block & used) | padding);
    return other;
  }

  associate(block: bigint, bytes: number): void {
    this.exchange(block, bytes, false);
    this.permute(8);
  }

  crypt(block: bigint, bytes: number, decrypt: boolean): bigint {
    if (!this.separated) this.state[4] ^= 1n << 63n;
    this.separated = true;
    const other = this.exchange(block, bytes, decrypt);
    if (bytes === rateBytes) this.permute(8);
    return other;
  }

  finish(): bigint {
    this.add(2, this.key);
    this.permute(12);
    return this.blockAt(3) ^ this.key;
  }

  /** What a core gives for a block, and 0 if it gives nothing. */
  answer({ key, value, label }: LabelledBlock, decrypt: boolean): bigint {
    const [kind, bytes] = [kindOfLabel(label), bytesOfLabel(label)];
    if (kind === 'text') return this.crypt(value, bytes, decrypt);
    if (kind === 'tag') return decrypt ? BigInt(this.finish() === value) : this.finish();
    if (kind === 'ad') this.associate(value, bytes);
    else this.start(key, value);
    if (kind !== 'nonce alone') return 0n;
    this.crypt(0n, 0, false);
    return this.finish();
  }
}

const absorb: NonNullable<CipherModel['absorb']> = (blocks, decrypt) => {
  const sponge = new Sponge();
  return blocks.map((block) => {
    sponge.steps = [];
    const result = sponge.answer(block, decrypt);
    return { result, steps: sponge.steps };
  });
};

const nonceAlone = (key: bigint, value: bigint): ReturnType<typeof absorb>[number] =>
  at(absorb([{ key, value }], false), 0);

/** The S-box's outputs for S2 and S4 each ignore one input. */
const ignoredInputs: Record<string, string> = { S2: 'S0', S4: 'S2' };

/** A bit is the XOR of three S-box outputs, each of which reads its column. */
function originOf({ word, bit }: BitPlace, round: RoundValues): BitOrigin {
  const index = stateWords.findIndex(({ name }) => name === word);
  const words = stateWords.map(({ offset }) => BigInt.asUintN(64, round.before >> BigInt(offset)));
  words[2] = at(words, 2) ^ round.key;
  const substituted = at(asconSboxes(words as AsconState), index);
  const columns = [0, ...at(asconRotations, index)].map((amount) => (bit + amount) % 64);
  const operands = columns.map((column) => ({
    label: `sbox.${word}[${column}]`,
    value: Number((substituted >> BigInt(column)) & 1n),
  }));
  const inputs = stateWords.map(({ name }) => name).filter((name) => name !== ignoredInputs[word]);
  return {
    formula: operands.flatMap((operand, place) => (place ? [' ^ ', operand] : [operand])),
    indirect: columns.flatMap((column): BitPlace[] => [
      ...inputs.map((name): BitPlace => ({ side: 'before', word: name, bit: column })),
      ...(column < 8 && inputs.includes('S2')
        ? [{ side: 'key' as const, word: 'c', bit: column }]
        : []),
    ]),
  };
}

export const asconAead128: CipherModel = {
  name: 'ascon_aead128',
  family: 'Ascon',
  size: 'AEAD128',
  aead: true,
  blockBits: 128,
  keyBits: 128,
  rounds: 24,
  blockWords: equalWords(['B0', 'B1'], 64),
  keyWords: equalWords(['K0', 'K1'], 64),
  roundKeyWords: equalWords(['c'], 8),
  stateWords,
  permutations: [
    { name: 'initialisation', short: 'init', firstStep: 0, firstRound: 0 },
    { name: 'finalisation', short: 'final', firstStep: 12, firstRound: 0 },
    { name: 'p8', short: 'p8', firstStep: 24, firstRound: 4 },
  ],
  vector: {
    key: 0x000102030405060708090a0b0c0d0e0fn,
    plaintext: 0x101112131415161718191a1b1c1d1e1fn,
    ciphertext: 0x4f9c278211bec9316bf68f46ee8b2ec6n,
    source: 'The designers’ known answers, count 1',
  },
  messageVector: {
    nonce: '101112131415161718191a1b1c1d1e1f',
    ad: '303132',
    plaintext: '202122232425262728292a2b2c2d2e2f30',
    ciphertext: '66d0d52bf401c6dc1c0ad4dacd1d94c4f3',
    tag: '4845e7276e49bf721c3fc7a2f85f0945',
    source: 'The designers’ known answers, count 565',
  },
  constants: [],
  constantColumns: [],
  constantNote: 'Ascon has no key schedule. A round adds only its constant c.',
  steps: (key, nonce) => nonceAlone(key, nonce).steps,
  crypt: (key, nonce) => nonceAlone(key, nonce).result,
  absorb,
  originOf,
};

// Ascon with every choice open that people get wrong, and with each state on the way.
import {
  asconConstants,
  asconIv,
  asconRotations,
  asconSboxes,
  type AsconState,
} from '../../../../ciphers/ascon';
import { at, range } from '../../../../lib/arrays';
import { reverseBytes, toHex } from '../../../../lib/bits';
import type { Inputs, Outputs } from '../records';

type Words = bigint[];

export const standard = {
  iv: asconIv,
  /** Whether the first byte of a word is its highest. */
  bigKey: false,
  bigNonce: false,
  bigData: false,
  bigTag: false,
  rateBytes: 16,
  blockRounds: 8,
  outerRounds: 12,
  padding: '01',
  /** The padding byte's place is counted from the other end of its word. */
  mirrorsPadding: false,
  separator: { word: 4, bit: 63 } as { word: number; bit: number } | undefined,
  separatesWithoutAd: true,
  /** The words that take the key's halves: at the start, after initialisation, before and after finalisation. */
  loadedKey: [1, 2],
  loadedNonce: [3, 4],
  firstKey: [3, 4],
  finalKey: [2, 3],
  tagKey: [3, 4],
  tagWords: [3, 4],
  padsEmptyAd: false,
  padsFullAd: true,
  padsFullText: true,
  permutesLastAd: true,
  permutesLastText: false,
  /** Decryption puts the ciphertext in the rate. */
  overwrites: true,
  constant: (round: number, rounds: number): bigint => at(asconConstants, 12 - rounds + round),
  constantWord: 2,
  substitute: (words: Words): Words => asconSboxes(words as AsconState),
  rotations: asconRotations.map((amounts) => amounts.map(BigInt)),
  turn: (word: bigint, amount: bigint): bigint =>
    (word >> amount) | BigInt.asUintN(64, word << (64n - amount)),
  keepsWord: true,
};
export type Recipe = typeof standard;

export interface Moment {
  /** A `permutation` is the last round of one. */
  kind: 'addition' | 'constant' | 'S-box' | 'round' | 'permutation';
  title: string;
  /** The round that it is in or before, counted from 0 through the whole message. */
  step: number;
  /** The round that it is in or after, numbered by its constant as in the Rounds tab. */
  round: number;
  words: Words;
}

const halves = (digits: string, big: boolean): Words =>
  (digits.match(/.{1,16}/g) ?? []).map((half) => {
    const word = BigInt(`0x${half.padEnd(16, '0')}`);
    return big ? word : reverseBytes(word, 64);
  });

export const digitsOf = (words: Words, big: boolean): string =>
  words.map((word) => toHex(big ? word : reverseBytes(word, 64), 64)).join('');

export class Sponge {
  private step = 0;
  private round = 0;

  constructor(
    readonly recipe: Recipe,
    public words: Words,
    private readonly moments?: Moment[],
  ) {}

  note(title: string, kind: Moment['kind'] = 'addition'): void {
    this.moments?.push({ kind, title, step: this.step, round: this.round, words: this.words });
  }

  add(places: number[], values: Words): void {
    this.words = this.words.map((word, index) => word ^ (values[places.indexOf(index)] ?? 0n));
  }

  permute(rounds: number, phase: string): void {
    const { constant, constantWord, substitute, rotations, turn, keepsWord } = this.recipe;
    for (let round = 0; round < rounds; round++) {
      this.round = 12 - rounds + round;
      const name = `round ${this.round} of ${phase}`;
      this.words = this.words.with(
        constantWord,
        at(this.words, constantWord) ^ constant(round, rounds),
      );
      this.note(`the state after the constant of ${name}`, 'constant');
      this.words = substitute(this.words);
      this.note(`the state after the S-box of ${name}`, 'S-box');
      this.words = this.words.map((word, index) => {
        const [first = 0n, second = 0n] = at(rotations, index);
        return turn(word, first) ^ turn(word, second) ^ (keepsWord ? word : 0n);
      });
      this.note(`the state after ${name}`, round === rounds - 1 ? 'permutation' : 'round');
      this.step++;
    }
  }

  separate(hasAd: boolean): void {
    const { separator, separatesWithoutAd } = this.recipe;
    if (separator && (hasAd || separatesWithoutAd))
      this.add([separator.word], [1n << BigInt(separator.bit)]);
  }

  get rate(): string {
    return digitsOf(this.words.slice(0, this.recipe.rateBytes / 8), this.recipe.bigData);
  }

  absorb(block: string, name: string): void {
    const { rateBytes, bigData, padding, mirrorsPadding } = this.recipe;
    const bytes = block.length / 2;
    this.add([0, 1], halves(block, bigData));
    if (bytes < rateBytes) {
      if (bytes) this.note(`the state with ${name}, before padding`);
      this.add([0, 1], halves('00'.repeat(mirrorsPadding ? bytes ^ 7 : bytes) + padding, bigData));
    }
    this.note(`the state with ${name} added`);
  }
}

function blocksOf(digits: string, { rateBytes }: Recipe, padsFull: boolean): string[] {
  const size = 2 * rateBytes;
  const count = padsFull ? Math.floor(digits.length / size) + 1 : Math.ceil(digits.length / size);
  return range(Math.max(1, count)).map((index) => digits.slice(size * index, size * (index + 1)));
}

const xor = (digits: string, stream: string): string =>
  digits &&
  toHex(BigInt(`0x${digits}`) ^ BigInt(`0x${stream.slice(0, digits.length)}`), 4 * digits.length);

/** It adds each state to `moments`, if it is given them. */
export function seal(inputs: Inputs, recipe: Recipe, moments?: Moment[]): Outputs {
  const key = halves(inputs.key, recipe.bigKey);
  const sponge = new Sponge(recipe, [recipe.iv, 0n, 0n, 0n, 0n], moments);
  sponge.add(recipe.loadedKey, key);
  sponge.add(recipe.loadedNonce, halves(inputs.nonce, recipe.bigNonce));
  sponge.note('the loaded state');
  sponge.permute(recipe.outerRounds, 'initialisation');
  sponge.add(recipe.firstKey, key);
  sponge.note('the state with the key added after initialisation');

  const adBlocks =
    inputs.ad || recipe.padsEmptyAd ? blocksOf(inputs.ad, recipe, recipe.padsFullAd) : [];
  adBlocks.forEach((block, index) => {
    const name = `block ${index + 1} of the associated data`;
    sponge.absorb(block, name);
    if (index < adBlocks.length - 1 || recipe.permutesLastAd)
      sponge.permute(recipe.blockRounds, name);
  });
  sponge.separate(inputs.ad !== '');
  sponge.note('the state after domain separation');

  const blocks = blocksOf(inputs.text, recipe, recipe.padsFullText);
  const text = blocks.map((block, index) => {
    const name = `block ${index + 1} of the text`;
    const output = xor(block, sponge.rate);
    sponge.absorb(inputs.decrypt && recipe.overwrites ? output : block, name);
    if (index < blocks.length - 1 || recipe.permutesLastText)
      sponge.permute(recipe.blockRounds, name);
    return output;
  });

  sponge.add(recipe.finalKey, key);
  sponge.note('the state with the key added before finalisation');
  sponge.permute(recipe.outerRounds, 'finalisation');
  sponge.add(recipe.tagKey, key);
  sponge.note('the state that holds the tag');
  const tag = recipe.tagWords.map((index) => at(sponge.words, index));
  return { text: text.join(''), tag: digitsOf(tag, recipe.bigTag) };
}

/** The permutation alone, on any state. */
export function permutationOf(words: Words, rounds: number, recipe: Recipe): Moment[] {
  const moments: Moment[] = [];
  const sponge = new Sponge(recipe, words, moments);
  sponge.note('the input');
  sponge.permute(rounds, `p${rounds}`);
  return moments;
}

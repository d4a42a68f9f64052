import { at, range } from '../lib/arrays';
import { toHex } from '../lib/bits';
import { type CipherModel, equalWords, type Word } from './cipher';
import { layeredCipher, roundNames } from './layeredCipher';
import {
  addKey,
  cellsOf,
  type Grid,
  inverseOf,
  joinCells,
  type Layer,
  mixColumns,
  multiply,
  shiftRows,
  substitute,
} from './layers';

// From NIST FIPS 197.
const grid: Grid = { bits: 8, polynomial: 0x11b, cellAt: (row, column) => 4 * column + row };

function powers(base: number, count: number): number[] {
  const list = [1];
  while (list.length < count) list.push(multiply(at(list, list.length - 1), base, grid.polynomial));
  return list;
}

/** The field's inverse, then an affine map. Every byte but 0 is a power of 3. */
function computeSbox(): number[] {
  const cycle = powers(3, 255);
  return range(256).map((byte) => {
    const inverse = byte && at(cycle, (255 - cycle.indexOf(byte)) % 255);
    const spread = range(5).reduce((sum, shift) => sum ^ (inverse << shift), 0);
    return (spread ^ (spread >> 8) ^ 0x63) & 0xff;
  });
}

let forwardTable: number[] | undefined;
let inverseTable: number[] | undefined;
export const aesSbox = (byte: number): number => at((forwardTable ??= computeSbox()), byte);
const inverseSbox = (byte: number): number =>
  at((inverseTable ??= inverseOf(range(256).map(aesSbox))), byte);

const rcon = powers(2, 10);

const subWord = (word: number): number =>
  Number(joinCells(cellsOf(BigInt(word >>> 0), 4, 8).map(aesSbox), 8));

function expand(key: bigint, keyWords: number, rounds: number): bigint[] {
  const words = cellsOf(key, keyWords, 32);
  for (let i = keyWords; i < 4 * (rounds + 1); i++) {
    let word = at(words, i - 1);
    if (i % keyWords === 0) {
      word = subWord((word << 8) | (word >>> 24)) ^ (at(rcon, i / keyWords - 1) << 24);
    } else if (keyWords === 8 && i % 4 === 0) word = subWord(word);
    words.push((at(words, i - keyWords) ^ word) >>> 0);
  }
  return range(rounds + 1).map((round) => joinCells(words.slice(4 * round, 4 * round + 4), 32));
}

/** SubBytes and ShiftRows, which start every round, and MixColumns. */
export function aesLayers(inverse: boolean): { start: Layer[]; mix: Layer } {
  const name = (cell: number): string => `${inverse ? 'InvS' : 'S'}box${cell}`;
  return {
    start: [substitute(inverse ? inverseSbox : aesSbox, 8, name), shiftRows(grid, inverse)],
    mix: mixColumns(grid, inverse ? 'ebd99ebdd9ebbd9e' : '2311123111233112'),
  };
}

function plan(rounds: number, decrypt: boolean): Layer[][] {
  const { start, mix } = aesLayers(decrypt);
  const end = decrypt ? [addKey, mix] : [mix, addKey];
  return [[addKey], ...range(rounds - 1).map(() => [...start, ...end]), [...start, addKey]];
}

const columns = (letter: string, count = 4): Word[] =>
  equalWords(
    range(count).map((column) => `${letter}${column}`),
    32,
  );

/** The vectors of Appendix C share their block, and their keys count up from 00. */
function aes(keyBits: number, appendix: string, ciphertext: bigint): CipherModel {
  const keyWords = keyBits / 32;
  const rounds = keyWords + 6;
  return layeredCipher({
    family: 'AES',
    blockBits: 128,
    keyBits,
    rounds,
    blockWords: columns('c'),
    keyWords: columns('w', keyWords),
    roundKeyWords: columns('k'),
    vector: {
      key: joinCells(range(keyBits / 8), 8),
      plaintext: 0x00112233445566778899aabbccddeeffn,
      ciphertext,
      source: `NIST FIPS 197 (2001), Appendix ${appendix}`,
    },
    gridByColumns: true,
    stepNames: ['first key', ...roundNames(rounds)],
    plan: (decrypt) => plan(rounds, decrypt),
    expand: (key) => expand(key, keyWords, rounds),
    constants: rcon.slice(0, Math.floor((4 * rounds + 3) / keyWords)).map(BigInt),
    constantColumns: [{ name: 'Rcon', text: (constant) => toHex(constant, 8) }],
    constantNote: `Each word is a column. Rcon goes into ${
      keyWords === 4 ? 'the key of the next row' : `one word in ${keyWords} of the round keys`
    }.`,
  });
}

export const aes128: CipherModel = aes(128, 'C.1', 0x69c4e0d86a7b0430d8cdb78070b4c55an);
export const aes192: CipherModel = aes(192, 'C.2', 0xdda97ca4864cdfe06eaf70a0ec0d7191n);
export const aes256: CipherModel = aes(256, 'C.3', 0x8ea2b7ca516745bfeafc49904b496089n);

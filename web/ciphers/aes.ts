import { at, range } from '../lib/arrays';
import { toHex } from '../lib/bits';
import { type Cipher, equalWords } from './cipher';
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
const rounds = 10;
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

const rcon = powers(2, rounds);

function expand(key: bigint): bigint[] {
  const bytes = cellsOf(key, 16, 8);
  const later = rcon.map((constant) => {
    const first = [13, 14, 15, 12].map((i, row) => aesSbox(at(bytes, i)) ^ (row ? 0 : constant));
    for (const i of range(16)) bytes[i] = at(bytes, i) ^ (i < 4 ? at(first, i) : at(bytes, i - 4));
    return joinCells(bytes, 8);
  });
  return [key, ...later];
}

/** SubBytes and ShiftRows, which start every round, and MixColumns. */
export function aesLayers(inverse: boolean): { start: Layer[]; mix: Layer } {
  const name = (cell: number): string => `${inverse ? 'InvS' : 'S'}box${cell}`;
  return {
    start: [substitute(inverse ? inverseSbox : aesSbox, 8, name), shiftRows(grid, inverse)],
    mix: mixColumns(grid, inverse ? 'ebd99ebdd9ebbd9e' : '2311123111233112'),
  };
}

function plan(decrypt: boolean): Layer[][] {
  const { start, mix } = aesLayers(decrypt);
  const end = decrypt ? [addKey, mix] : [mix, addKey];
  return [[addKey], ...range(rounds - 1).map(() => [...start, ...end]), [...start, addKey]];
}

const columns = (letter: string): string[] => range(4).map((column) => `${letter}${column}`);

export const aes128: Cipher = layeredCipher({
  family: 'AES',
  blockBits: 128,
  keyBits: 128,
  rounds,
  blockWords: equalWords(columns('c'), 32),
  keyWords: equalWords(columns('w'), 32),
  roundKeyWords: equalWords(columns('k'), 32),
  vector: {
    key: 0x000102030405060708090a0b0c0d0e0fn,
    plaintext: 0x00112233445566778899aabbccddeeffn,
    ciphertext: 0x69c4e0d86a7b0430d8cdb78070b4c55an,
    source: 'NIST FIPS 197 (2001), Appendix C.1',
  },
  gridByColumns: true,
  stepNames: ['first key', ...roundNames(rounds)],
  plan,
  expand,
  constants: rcon.map(BigInt),
  constantColumns: [{ name: 'Rcon', text: (constant) => toHex(constant, 8) }],
  constantNote: 'Each word is a column. Rcon goes into the key of the next row.',
});

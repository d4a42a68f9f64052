import { at, range } from '../lib/arrays';
import { bitOf, field, rotate, toHex } from '../lib/bits';
import { type CipherModel, equalWords, type Word, wordOf } from './cipher';
import { layeredCipher } from './layeredCipher';
import { addKey, hexDigits, inverseOf, type Layer, operand, permute, substitute } from './layers';

// From Zhang et al., ePrint 2014/084, revised version. The RTL has the S-box as Boolean logic and
// the constants from an LFSR, so the two share nothing.
export const rectangleSbox = hexDigits('65ca1e79b03d8f42');
const roundConstants = '01 02 04 09 12 05 0b 16 0c 19 13 07 0f 1f 1e 1c 18 11 03 06 0d 1b 17 0e 1d'
  .split(' ')
  .map((constant) => BigInt(`0x${constant}`));

/** How far ShiftRow turns each row to the left. */
export const rowRotations = [0, 1, 12, 13];

const rowsNamed = (letter: string, count: number, bits: number): Word[] =>
  equalWords(
    range(count).map((row) => `${letter}${row}`),
    bits,
  );

const blockWords = rowsNamed('a', 4, 16);

const split = (value: bigint, words: Word[]): bigint[] => words.map((word) => wordOf(value, word));

const join = (rows: bigint[], bits: number): bigint =>
  rows.reduce((value, row) => (value << BigInt(bits)) | row, 0n);

/** Puts the rightmost columns of the first four rows through a table. Row 0 is the lowest bit. */
function substituteColumns(rows: bigint[], columns: number, table: number[]): bigint[] {
  const flips = range(columns).map((column) => {
    const nibble = range(4).reduce((sum, row) => sum | (bitOf(at(rows, row), column) << row), 0);
    return nibble ^ at(table, nibble);
  });
  return rows.map((value, row) =>
    flips.reduce((sum, flip, column) => sum ^ BigInt(((flip >> row) & 1) << column), value),
  );
}

function subColumn(inverse: boolean): Layer {
  const table = inverse ? inverseOf(rectangleSbox) : rectangleSbox;
  // With each column as a nibble, the S-boxes stand side by side as in other ciphers.
  const sources = range(64).map((place) => 16 * (3 - (place % 4)) + (place >> 2));
  const layers = [
    permute(sources, 1),
    substitute((cell) => at(table, cell), 4, String),
    permute(inverseOf(sources), 1),
  ];
  return {
    name: 'SubColumn',
    apply: (state) => layers.reduce((value, { apply }) => apply(value, 0n), state),
    explain: (bit, { input, after }) => {
      const [row, column] = [3 - Math.floor(bit / 16), bit % 16];
      const inputs = blockWords.map(({ offset }) => input(offset + column));
      return operand(`${inverse ? 'InvS' : 'S'}box${column}[${row}]`, bitOf(after, bit), inputs);
    },
  };
}

function plan(rounds: number, decrypt: boolean): Layer[][] {
  const sources = rowRotations.flatMap((amount, row) =>
    range(16).map((place) => 16 * row + ((place + amount) % 16)),
  );
  const layers = decrypt
    ? [permute(inverseOf(sources), 1, 'ShiftRow'), subColumn(true)]
    : [subColumn(false), permute(sources, 1, 'ShiftRow')];
  return [...range(rounds).map(() => [addKey, ...layers]), [addKey]];
}

type Row = (index: number) => bigint;

interface Size {
  rows: number;
  rowBits: number;
  /** The generalised Feistel step of the key schedule. */
  mix: (r: Row) => bigint[];
  /** Of the all-zero key and block. */
  ciphertext: bigint;
}

const size80: Size = {
  rows: 5,
  rowBits: 16,
  mix: (r) => [rotate(r(0), 8, 16) ^ r(1), r(2), r(3), rotate(r(3), 12, 16) ^ r(4), r(0)],
  ciphertext: 0x2d96e354e8b10874n,
};

const size128: Size = {
  rows: 4,
  rowBits: 32,
  mix: (r) => [rotate(r(0), 8, 32) ^ r(1), r(2), rotate(r(2), 16, 32) ^ r(3), r(0)],
  ciphertext: 0xaee6361344a499een,
};

/** It has a round for each constant. */
export function rectangle(keyBits: number, constants: bigint[] = roundConstants): CipherModel {
  const { rows, rowBits, mix, ciphertext } = keyBits === 80 ? size80 : size128;
  const rounds = constants.length;
  const keyWords = rowsNamed('r', rows, rowBits);

  function expand(key: bigint, onRegister?: (value: bigint) => void): bigint[] {
    const registers = [split(key, keyWords)];
    constants.forEach((constant, step) => {
      const substituted = substituteColumns(at(registers, step), rowBits / 4, rectangleSbox);
      const mixed = mix((index) => at(substituted, index));
      registers.push(mixed.map((row, index) => (index ? row : row ^ constant)));
    });
    for (const register of registers) onRegister?.(join(register, rowBits));
    return registers.map((register) =>
      join(
        register.slice(0, 4).map((row) => field(row, 0, 16)),
        16,
      ),
    );
  }

  return {
    ...layeredCipher({
      family: 'RECTANGLE',
      blockBits: 64,
      keyBits,
      rounds,
      blockWords,
      keyWords,
      roundKeyWords: rowsNamed('k', 4, 16),
      vector: {
        key: 0n,
        plaintext: 0n,
        ciphertext,
        source: 'Zhang et al., ePrint 2014/084 (revised), Table 10',
      },
      stepNames: [...range(rounds).map(String), 'final key'],
      plan: (decrypt) => plan(rounds, decrypt),
      expand,
      constants,
      constantColumns: [{ name: 'RC', text: (constant) => toHex(constant, 5) }],
      constantNote: 'RC in row i goes into the key of the next row.',
    }),
    storedOrder: {
      name: 'bytes',
      label: 'Byte order',
      note: 'rows in order, each with its lowest byte first, as in the designers’ code',
      pieceBits: 8,
      groupBits: { key: rowBits, block: 16 },
    },
  };
}

export const rectangle80: CipherModel = rectangle(80);
export const rectangle128: CipherModel = rectangle(128);

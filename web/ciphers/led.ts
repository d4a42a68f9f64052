import { at, range } from '../lib/arrays';
import { bitOf, toHex } from '../lib/bits';
import { type CipherModel, equalWords, type Vector } from './cipher';
import { layeredCipher } from './layeredCipher';
import {
  addKey,
  cellsOf,
  type Grid,
  joinCells,
  type Layer,
  mixColumns,
  operand,
  shiftRows,
  xorOf,
} from './layers';
import { presentSboxes } from './present';

/** Other revisions differ in their constants and subkeys, and so give other ciphertexts. */
export const ledRevision = 'ePrint 2012/600';

const grid: Grid = { bits: 4, polynomial: 0x13, cellAt: (row, column) => 4 * row + column };

export function ledConstants(rounds: number): number[] {
  let rc = 0;
  return range(rounds).map(() => (rc = ((rc << 1) & 0x3f) | (((rc >> 5) ^ (rc >> 4) ^ 1) & 1)));
}

/** The key's length goes into column 0 and the round constant into column 1. */
function addConstants(keyBits: number, rc: number): Layer {
  const rows = range(4).map((row) => {
    const length = row < 2 ? keyBits >> 4 : keyBits & 15;
    return ((length ^ row) << 12) | ((row % 2 ? rc & 7 : rc >> 3) << 8);
  });
  const constant = joinCells(rows, 16);
  return {
    name: 'AddConstants',
    apply: (state) => state ^ constant,
    explain: (bit, { input }) => xorOf([input(bit), operand('constant', bitOf(constant, bit))]),
  };
}

/** All rounds share these, and so their tables. */
const sharedLayers: Layer[][] = [];

/** A round's layers in the order of encryption. `length` is the key length in its constants. */
export const ledRound = (length: number, rc: number, inverse: boolean): Layer[] => [
  addConstants(length, rc),
  ...(sharedLayers[Number(inverse)] ??= [
    presentSboxes(inverse, (cell) => cell),
    shiftRows(grid, inverse),
    mixColumns(grid, inverse ? 'ccd43845762ed99d' : '41228656bea922fb'),
  ]),
];

const rowWords = (letter: string): string[] => range(4).map((row) => `${letter}${row}`);

function led(keyBits: number, vector?: Vector): CipherModel {
  const rounds = keyBits === 64 ? 32 : 48;
  const constants = ledConstants(rounds);
  // A subkey comes first, and after every four rounds. The rounds themselves have no key.
  const overSteps = <T>(subkey: (index: number) => T, round: (index: number) => T): T[] => [
    subkey(0),
    ...range(rounds).flatMap((i) => (i % 4 === 3 ? [round(i), subkey((i + 1) / 4)] : [round(i)])),
  ];

  function plan(decrypt: boolean): Layer[][] {
    const steps = overSteps(
      () => [addKey],
      (round) => ledRound(keyBits, at(constants, round), decrypt),
    );
    return decrypt ? steps.reverse().map((step) => step.reverse()) : steps;
  }

  function expand(key: bigint): bigint[] {
    const nibbles = cellsOf(key, keyBits / 4, 4);
    const subkey = (index: number): number[] =>
      range(16).map((cell) => at(nibbles, (16 * index + cell) % nibbles.length));
    return overSteps(
      (index) => joinCells(subkey(index), 4),
      () => 0n,
    );
  }

  return layeredCipher({
    family: 'LED',
    blockBits: 64,
    keyBits,
    rounds,
    blockWords: equalWords(rowWords('r'), 16),
    keyWords: equalWords(['K'], keyBits),
    roundKeyWords: equalWords(rowWords('k'), 16),
    vector,
    stepNames: overSteps(
      (index) => `subkey ${index}`,
      (round) => String(round + 1),
    ),
    plan,
    expand,
    keyless: overSteps(
      () => false,
      () => true,
    ),
    constants: constants.map(BigInt),
    constantColumns: [{ name: 'rc', text: (constant) => toHex(constant, 6) }],
    constantNote: `Each word is a row. A round adds its constant rc and no key (LED of ${ledRevision}).`,
  });
}

const source = `Guo et al., ${ledRevision}, Appendix`;
const plaintext = 0x0123456789abcdefn;

export const led64: CipherModel = led(64, {
  key: plaintext,
  plaintext,
  ciphertext: 0xa003551e3893fc58n,
  source,
});

/** The paper prints no vector for this size, but the designers' code has some. */
export const led80: CipherModel = led(80, {
  key: 0x2f7ff2b38c6d48d01e48n,
  plaintext: 0xf021e9b1b78ccbd8n,
  ciphertext: 0xdf23b497b0f9b013n,
  source: `the vector file of Guo’s reference code for ${ledRevision}`,
});

export const led128: CipherModel = led(128, {
  key: 0x0123456789abcdef0123456789abcdefn,
  plaintext,
  ciphertext: 0xd6b824587f014fc2n,
  source,
});

import { at, range } from '../lib/arrays';
import { bitOf } from '../lib/bits';
import { bytewise } from './bytewise';
import type { BitOrigin, BitPlace, Stage } from './cipher';

/** What a layer may ask when it explains one bit of its output. */
interface Tracer {
  input: (bit: number) => BitOrigin;
  key: (bit: number) => BitOrigin;
  before: bigint;
  after: bigint;
}

/** One layer of a round. Bits count from the right of the whole block. */
export interface Layer extends Stage {
  explain: (bit: number, tracer: Tracer) => BitOrigin;
}

/** A table of hex digits, such as a 4-bit S-box. */
export const hexDigits = (digits: string): number[] =>
  Array.from(digits, (digit) => parseInt(digit, 16));

export const inverseOf = (table: number[]): number[] =>
  table.map((_, value) => table.indexOf(value));

/** A value cut into cells, leftmost first. */
export function cellsOf(value: bigint, count: number, bits: number): number[] {
  const [cells, step] = [new Array<number>(count), BigInt(bits)];
  for (let cell = count - 1; cell >= 0; cell--, value >>= step)
    cells[cell] = Number(BigInt.asUintN(bits, value));
  return cells;
}

export const joinCells = (cells: number[], bits: number): bigint =>
  cells.reduce((value, cell) => (value << BigInt(bits)) | BigInt(cell), 0n);

/** The product in the field of a polynomial, which includes its highest term. */
export function multiply(a: number, b: number, polynomial: number): number {
  let product = 0;
  for (; b; b >>= 1) {
    if (b & 1) product ^= a;
    a = Math.min(a << 1, (a << 1) ^ polynomial);
  }
  return product;
}

export const xorOf = (terms: BitOrigin[]): BitOrigin => ({
  formula: terms.flatMap(({ formula }, index) => (index ? [' ^ ', ...formula] : formula)),
  indirect: terms.flatMap(({ indirect }) => indirect),
});

const isPlace = (term: BitOrigin['formula'][number]): term is BitPlace =>
  typeof term === 'object' && 'side' in term;

/** An operand that is not a stored bit, and the operands that act through it. */
export const operand = (label: string, value: number, from: BitOrigin[] = []): BitOrigin => ({
  formula: [{ label, value }],
  indirect: from.flatMap(({ formula, indirect }) => [...formula.filter(isPlace), ...indirect]),
});

export const addKey: Layer = {
  name: 'the key addition',
  apply: (state, key) => state ^ key,
  explain: (bit, { input, key }) => xorOf([input(bit), key(bit)]),
};

/** Sixteen S-boxes side by side. `name` gets a box's place from the left. */
export function substitute(
  sbox: (cell: number) => number,
  bits: number,
  name: (cell: number) => string,
): Layer {
  return {
    name: 'the S-box layer',
    apply: bytewise(
      16 * bits,
      (state) => joinCells(cellsOf(state, 16, bits).map(sbox), bits),
      bits,
    ),
    explain: (bit, { input, after }) => {
      const low = bit - (bit % bits);
      const inputs = range(bits).map((index) => input(low + index));
      return operand(`${name(15 - low / bits)}[${bit - low}]`, bitOf(after, bit), inputs);
    },
  };
}

/** A layer in which each output bit is the XOR of some input bits. */
function linear(name: string, blockBits: number, map: (state: bigint) => bigint): Layer {
  const apply = bytewise(blockBits, map);
  return {
    name,
    apply,
    explain: (bit, { input }) =>
      xorOf(
        range(blockBits)
          .filter((source) => bitOf(apply(1n << BigInt(source)), bit))
          .reverse()
          .map(input),
      ),
  };
}

/** Cell i of the output is cell `sources[i]` of the input, both counted from the left. */
export const permute = (sources: number[], bits: number, name = 'the permutation'): Layer =>
  linear(name, sources.length * bits, (state) => {
    const cells = cellsOf(state, sources.length, bits);
    return joinCells(
      sources.map((source) => at(cells, source)),
      bits,
    );
  });

/** A state of 4 × 4 field elements. */
export interface Grid {
  bits: number;
  polynomial: number;
  /** The place of a cell in the block, from the left. */
  cellAt: (row: number, column: number) => number;
}

function mapGrid({ cellAt }: Grid, make: (row: number, column: number) => number): number[] {
  const cells: number[] = [];
  for (const row of range(4)) {
    for (const column of range(4)) cells[cellAt(row, column)] = make(row, column);
  }
  return cells;
}

/** Row r turns left by r cells, or right for the inverse. */
export const shiftRows = (grid: Grid, inverse: boolean): Layer =>
  permute(
    mapGrid(grid, (row, column) => grid.cellAt(row, (column + (inverse ? 4 - row : row)) % 4)),
    grid.bits,
    'ShiftRows',
  );

/** Multiplies each column by a matrix, given row by row as hex digits. */
export function mixColumns(grid: Grid, matrix: string): Layer {
  const { bits, polynomial, cellAt } = grid;
  const factors = hexDigits(matrix);
  return linear('MixColumns', 16 * bits, (state) => {
    const cells = cellsOf(state, 16, bits);
    const mixed = mapGrid(grid, (row, column) =>
      range(4).reduce(
        (sum, k) =>
          sum ^ multiply(at(cells, cellAt(k, column)), at(factors, 4 * row + k), polynomial),
        0,
      ),
    );
    return joinCells(mixed, bits);
  });
}

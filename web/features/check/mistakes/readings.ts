// All the ways to make values of one width from the pasted numbers. Comparing then picks one.
import { groups, zip } from 'd3-array';
import { at, range } from '../../../lib/arrays';
import { type Cell, columnsOf, type Table } from './pasted';

export interface Value {
  /** Missing if a digit is unknown or unreadable. */
  value?: bigint;
  cells: Cell[];
}

export interface Reading {
  values: Value[];
  radix: 2 | 10 | 16;
  /** Whether it takes one value from each line of a table, and not all numbers in a stream. */
  byLine: boolean;
  padded: boolean;
}

const prefixes = { 2: '0b', 10: '', 16: '0x' };

/** Whether a cell can be a piece of so many bits. A `strict` one must look like it by itself. */
function fits({ digits, prefixed }: Cell, bits: number, radix: number, strict: boolean): boolean {
  if (radix === 2) return !prefixed && digits.length === bits && /^[01]+$/.test(digits);
  if (radix === 10)
    return !prefixed && /^\d{1,80}$/.test(digits) && BigInt(digits) >> BigInt(bits) === 0n;
  const missing = bits / 4 - digits.length;
  return missing >= 0 && (!strict || missing <= (bits > 16 ? 2 : 1) || prefixed);
}

function readingOf(
  rows: Cell[][],
  bits: number,
  radix: Reading['radix'],
  byLine: boolean,
): Reading {
  const pieceBits = bits / at(rows, 0).length;
  const values = rows.map((cells): Value => {
    if (cells.some(({ digits }) => /[^\da-f]/.test(digits))) return { cells };
    const pieces = cells.map(({ digits, negative }) => {
      const piece = BigInt(prefixes[radix] + digits);
      return negative && radix === 10 ? BigInt.asUintN(pieceBits, -piece) : piece;
    });
    return { cells, value: pieces.reduce((all, piece) => (all << BigInt(pieceBits)) | piece) };
  });
  const padded = radix === 16 && rows.flat().some(({ digits }) => 4 * digits.length < pieceBits);
  return { values, radix, byLine, padded };
}

/** With a wider table, the lines are a stream of values and not columns. */
const mostColumns = 50;

function byColumns(table: Table, bits: number, pieces: number, radix: Reading['radix']): Reading[] {
  const first = at(table, 0);
  const columns = columnsOf(table);
  if (columns.length > mostColumns) return [];
  const usable = columns.map(
    (column) =>
      column.every((cell) => fits(cell, bits / pieces, radix, false)) &&
      column.some((cell) =>
        fits({ ...cell, prefixed: cell.prefixed && radix !== 16 }, bits / pieces, radix, true),
      ),
  );
  // On a line of its own, a value must not be cut out of the middle of a longer one.
  const runsOn = (index: number): boolean =>
    table.length === 1 &&
    Boolean(usable[index - 1] && usable[index]) &&
    first[index - 1]?.label === first[index]?.label;

  return range(Math.max(0, columns.length - pieces + 1))
    .filter((start) => usable.slice(start, start + pieces).every(Boolean))
    .filter((start) => !runsOn(start) && !runsOn(start + pieces))
    .map((start) => table.map((row) => row.slice(start, start + pieces)))
    .map((rows) => readingOf(rows, bits, radix, true));
}

function asStream(all: Cell[], bits: number, pieces: number, radix: Reading['radix']): Reading[] {
  const cells = all.filter((cell) => fits(cell, bits / pieces, radix, true));
  const longest = Math.max(0, ...cells.map(({ digits }) => digits.length));
  if (!cells.length || cells.length % pieces || 4 * longest < bits / pieces - 4) return [];
  const rows = range(cells.length / pieces).map((row) =>
    cells.slice(row * pieces, (row + 1) * pieces),
  );
  return [readingOf(rows, bits, radix, false)];
}

const rightHalves = new Map([
  ['x', 'y'],
  ['l', 'r'],
  ['left', 'right'],
  ['hi', 'lo'],
  ['high', 'low'],
]);

export const nameOf = ({ label }: Cell): string => label.replace(/.* /, '');

/** Halves that go by name, such as `x_q` and `y_q`, wherever they stand. */
function byHalves(all: Cell[], bits: number, radix: Reading['radix']): Reading[] {
  const named = new Map(groups(all, nameOf));
  return [...named].flatMap(([name, lefts]) => {
    const partner = name.replace(/[a-z]+/g, (part) => rightHalves.get(part) ?? part);
    const rights = named.get(partner) ?? [];
    const halves = [...lefts, ...rights];
    const paired =
      partner !== name &&
      lefts.length === rights.length &&
      new Set(lefts.map(({ line }) => line)).size === lefts.length &&
      halves.every((cell) => fits(cell, bits / 2, radix, false)) &&
      halves.some((cell) => fits(cell, bits / 2, radix, true));
    return paired ? readingOf(zip(lefts, rights), bits, radix, true) : [];
  });
}

/** A value may be whole, or in equal pieces down to nibbles. */
export function readingsOf(tables: Table[], bits: number): Reading[] {
  const everything = tables.flat().sort((a, b) => (a[0]?.line ?? 0) - (b[0]?.line ?? 0));
  const streams = [everything, ...(tables.length > 1 ? tables : [])].map((rows) => rows.flat());
  const divisors = range(bits / 4 + 1).filter((pieces) => (bits / 4) % pieces === 0);
  return ([16, 2, 10] as const).flatMap((radix) => [
    ...byHalves(at(streams, 0), bits, radix),
    ...divisors.flatMap((pieces) => [
      ...tables.flatMap((table) => byColumns(table, bits, pieces, radix)),
      ...streams.flatMap((cells) => asStream(cells, bits, pieces, radix)),
    ]),
  ]);
}

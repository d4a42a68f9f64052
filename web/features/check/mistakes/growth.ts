// Python's integers never overflow, so a word that is not masked grows from round to round.
import type { Cipher } from '../../../ciphers/cipher';
import { at } from '../../../lib/arrays';
import { type Cell, columnsOf, type Table } from './pasted';

/** Leading zeros make a number shorter by about so many digits. */
const jitter = 2;

/** `known` are cells that the core or a mistake accounts for. */
export function growthIn(tables: Table[], known: Set<Cell>, cipher: Cipher): string | undefined {
  const { bits } = at(cipher.blockWords, 0);
  function grows(cells: Cell[]): boolean {
    const lengths = cells.map(({ digits }) => digits.length);
    const longest = Math.max(...lengths);
    return (
      new Set(lengths).size > jitter + 1 &&
      longest > bits / 4 + jitter &&
      // Whole states grow too, from a key and a block that are mostly zeros.
      longest !== cipher.blockBits / 4 &&
      lengths.every((length, row) => length + jitter >= (lengths[row - 1] ?? 0)) &&
      cells.some(({ digits }) => /[a-f]/.test(digits)) &&
      !cells.some((cell) => known.has(cell))
    );
  }
  const last = tables.flatMap(columnsOf).find(grows)?.at(-1);
  return (
    last &&
    `The numbers grow, to ${last.digits.length} digits on line ${last.line}. A word has ${bits} bits, so mask the result of each left shift and each sum.`
  );
}

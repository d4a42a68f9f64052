// The ways in which programs and ports lay out a value. Each is its own inverse.
import { sum } from 'd3-array';
import type { Cipher, Word } from '../../../ciphers/cipher';
import { cellsOf, joinCells } from '../../../ciphers/layers';
import { at, range } from '../../../lib/arrays';
import type { Mistake } from './variant';

export interface Order {
  name: string;
  /** Reads on from "It takes the key with". */
  how: string;
  apply: (value: bigint, words: Word[]) => bigint;
}

export const widthOf = (words: Word[]): number => sum(words, ({ bits }) => bits);

/** Reverses the cells inside each group, both given in bits. */
function mirrored(value: bigint, bits: number, group: number, cell: number): bigint {
  const [cells, each] = [cellsOf(value, bits / cell, cell), group / cell];
  return joinCells(
    cells.map((_, index) => at(cells, index + each - 1 - 2 * (index % each))),
    cell,
  );
}

const reversed =
  (cell: number): Order['apply'] =>
  (value, words) =>
    mirrored(value, widthOf(words), widthOf(words), cell);

const bytesInWords: Order['apply'] = (value, words) =>
  mirrored(value, widthOf(words), at(words, 0).bits, 8);

/** Sixteen cells by rows for sixteen by columns. Anything but a block's width stays. */
const transposed =
  (blockBits: number): Order['apply'] =>
  (value, words) => {
    if (widthOf(words) !== blockBits) return value;
    const cells = cellsOf(value, 16, blockBits / 16);
    const turned = range(16).map((cell) => at(cells, 4 * (cell % 4) + (cell >> 2)));
    return joinCells(turned, blockBits / 16);
  };

const order = (name: string, how: string, apply: Order['apply']): Order => ({ name, how, apply });

export const paperOrder: Order = order(
  'Byte order',
  'the paper’s order of bytes, but the page is set to byte order',
  (value) => value,
);

export function ordersOf({ family, blockBits, blockWords }: Cipher): Order[] {
  const exchanged = blockWords.length === 2 ? ' (for a block, x and y exchanged)' : '';
  const inWords = [
    order('Word order', `the words in reverse order${exchanged}`, (value, words) =>
      reversed(8)(bytesInWords(value, words), words),
    ),
    order('Byte order', 'the bytes of each word in reverse order', bytesInWords),
  ];
  const inNibbles = [
    order('Nibble order', 'the two digits of each byte exchanged', (value, words) =>
      mirrored(value, widthOf(words), 8, 4),
    ),
    order('Nibble order', 'the digits in reverse order', reversed(4)),
  ];
  const inGrid = order(
    'Rows and columns exchanged',
    'the 4 × 4 grid transposed',
    transposed(blockBits),
  );
  return [
    paperOrder,
    order('Byte order', 'the bytes in reverse order', reversed(8)),
    ...(blockWords.length > 1 ? inWords : []),
    ...(['LED', 'TWINE', 'PRESENT'].includes(family) ? inNibbles : []),
    ...(['LED', 'AES'].includes(family) ? [inGrid] : []),
    order('Bit order', 'the bits in reverse order', reversed(1)),
  ];
}

const listOf = (parts: string[]): string => new Intl.ListFormat('en-GB').format(parts);

/** One mistake for each order, however many values it applies to. */
export function orderMistakes(
  taken: [part: string, order: Order][],
  given: [part: string, order: Order][],
): Mistake[] {
  return [...new Set([...taken, ...given].map(([, each]) => each))].map((wrong) => {
    const deed = (verb: string, parts: typeof taken): string[] => {
      const names = parts.filter(([, each]) => each === wrong).map(([part]) => part);
      return names.length ? [`${verb} ${listOf(names)}`] : [];
    };
    const deeds = [...deed('takes', taken), ...deed('gives', given)].join(', and ');
    return { name: wrong.name, detail: `It ${deeds} with ${wrong.how}.` };
  });
}

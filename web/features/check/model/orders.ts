// The ways in which programs and ports lay out a value. Each is its own inverse.
import { type ByteOrder, type Cipher, reorder } from '../../../ciphers/cipher';
import { at } from '../../../lib/arrays';
import { field, toHex } from '../../../lib/bits';

export interface Order {
  name: string;
  /** Reads on from "It takes the key with". */
  how: string;
  apply: (value: bigint, bits: number) => bigint;
}

export const paperOrder: Order = {
  name: 'Byte order',
  how: 'its bytes in the paper’s order',
  apply: (value) => value,
};

/** Reverses the cells inside each group, both given in bits. */
function mirrored(value: bigint, bits: number, group: number, cell: number): bigint {
  if (bits % group || group % cell || group === cell) return value;
  const [prefix, digitBits] = cell % 4 ? ['0b', 1] : ['0x', 4];
  const digits = value.toString(2 ** digitBits).padStart(bits / digitBits, '0');
  let text = prefix;
  for (let start = 0; start < bits; start += group) {
    for (let from = start + group - cell; from >= start; from -= cell)
      text += digits.slice(from / digitBits, (from + cell) / digitBits);
  }
  return BigInt(text);
}

/** Sixteen cells by rows for sixteen by columns. */
function transposed(value: bigint, bits: number): bigint {
  const cells = toHex(value, bits).match(bits === 128 ? /../g : /./g) ?? [];
  return BigInt(`0x${cells.map((_, cell) => cells[4 * (cell % 4) + (cell >> 2)]).join('')}`);
}

export const hasNibbles = ({ family }: Cipher): boolean =>
  ['LED', 'TWINE', 'PRESENT', 'GIFT'].includes(family);

export const hasGrid = ({ family }: Cipher): boolean => ['LED', 'AES'].includes(family);

/** The paper's comes first. */
export function ordersOf(cipher: Cipher): Order[] {
  const { blockBits, keyBits, blockWords, keyWords } = cipher;
  const word = (bits: number): number => at(bits === keyBits ? keyWords : blockWords, 0).bits;
  const when = (holds: boolean, name: string, how: string, apply: Order['apply']): Order[] =>
    holds ? [{ name, how, apply }] : [];
  const reversed = (cell: number) => (value: bigint, bits: number) =>
    mirrored(value, bits, bits, cell);
  const hasWords = blockWords.length > 1;
  const exchanged = blockWords.length === 2 ? ' (for a block, x and y exchanged)' : '';
  return [
    paperOrder,
    ...when(true, 'Byte order', 'the bytes in reverse order', reversed(8)),
    ...when(hasWords, 'Word order', `the words in reverse order${exchanged}`, (value, bits) =>
      mirrored(value, bits, bits, word(bits)),
    ),
    ...when(hasWords, 'Byte order', 'the bytes of each word in reverse order', (value, bits) =>
      mirrored(value, bits, word(bits), 8),
    ),
    ...when(
      hasNibbles(cipher),
      'Nibble order',
      'the two digits of each byte exchanged',
      (value, bits) => mirrored(value, bits, 8, 4),
    ),
    ...when(hasNibbles(cipher), 'Nibble order', 'the digits in reverse order', reversed(4)),
    ...when(
      hasGrid(cipher),
      'Rows and columns exchanged',
      'the 4 × 4 grid transposed',
      (value, bits) => (bits === blockBits ? transposed(value, bits) : value),
    ),
    ...when(true, 'Bit order', 'the bits in reverse order', reversed(1)),
  ];
}

/** Which of the orders has that name on the page and the command line. */
export function orderNamed(cipher: Cipher, orders: Order[], name: ByteOrder = 'paper'): Order {
  const telltale = field(0x0f1e2d3c4b5a69780123456789abcdefn, 0, cipher.blockBits);
  const meant = reorder(telltale, cipher, 'block', name);
  return orders.find(({ apply }) => apply(telltale, cipher.blockBits) === meant) ?? paperOrder;
}

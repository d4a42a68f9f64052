// CMAC with every choice open that people get wrong.
import { doubled } from '../../../ciphers/bytes/cmac';
import { range } from '../../../lib/arrays';
import { reverseBytes, toHex } from '../../../lib/bits';
import type { Task } from './records';
import { combinations, type Variation, variation } from './variations';

export const standardCmac = {
  double: doubled,
  littleEndian: false,
  /** How often L is doubled for a last block that is whole, and for one that is padded. */
  doublings: [1, 2] as (number | undefined)[],
  padding: '80',
  padsFull: false,
  emptyIsWhole: false,
  /** What is taken for the empty message. */
  empty: '',
  chains: true,
  keepsRight: false,
};
export type CmacRecipe = typeof standardCmac;

export function tagWith(
  encrypt: (block: bigint) => bigint,
  bits: number,
  task: Task,
  recipe: CmacRecipe,
): string {
  const size = bits / 4;
  const turned = (value: bigint): bigint =>
    recipe.littleEndian ? reverseBytes(value, bits) : value;
  const double = (value: bigint): bigint => recipe.double(value, bits);

  const text = task.text || recipe.empty;
  const isWhole = text ? text.length % size === 0 && !recipe.padsFull : recipe.emptyIsWhole;
  const padded = text && isWhole ? text : text + recipe.padding;
  const doublings = recipe.doublings[isWhole ? 0 : 1];
  const subkey =
    doublings === undefined ? 0n : turned(range(doublings).reduce(double, turned(encrypt(0n))));

  const blocks = padded.match(new RegExp(`.{1,${size}}`, 'g')) ?? [];
  const last = blocks.reduce((before, block, index) => {
    const input =
      BigInt(`0x${block.padEnd(size, '0')}`) ^ (index === blocks.length - 1 ? subkey : 0n);
    return encrypt(recipe.chains ? input ^ before : input);
  }, 0n);
  return toHex(last, bits).slice(recipe.keepsRight ? -(task.shown.tag?.length ?? 0) : 0);
}

const slip = variation<CmacRecipe>;
const subkeys = 'A whole last block takes `K1 = double(E(0))`, and a padded one `K2 = double(K1)`.';
const constant = 'It is `87` for blocks of 128 bits, and `1b` for blocks of 64.';
const padding = 'It should be the byte `80`, and then zeros.';

const usual = [
  slip('Doubling has the constant of the other block size', constant, {
    double: (value, bits) => doubled(value, bits) ^ ((value >> BigInt(bits - 1)) * (0x87n ^ 0x1bn)),
  }),
  slip(
    'Doubling never adds its constant',
    `It should when the highest bit falls out. ${constant}`,
    { double: (value, bits) => BigInt.asUintN(bits, value << 1n) },
  ),
  slip(
    'Doubling takes the first byte for the lowest',
    'The first byte of a block is its highest.',
    { littleEndian: true },
  ),
  slip(
    'A padding block follows a full one',
    'Ascon does that, but CMAC adds K1 to the full block.',
    { padsFull: true },
  ),
  slip('The empty message takes K1', 'It is one padded block, and so takes K2.', {
    emptyIsWhole: true,
  }),
  slip(
    'The empty message is taken for the byte 00',
    'NIST’s files write `Msg = 00` where `Mlen` is 0.',
    { empty: '00' },
  ),
  slip('The padding byte is 01, as in Ascon', padding, { padding: '01' }),
  slip('The padding is only zeros', padding, { padding: '00' }),
  slip('K1 and K2 have changed places', subkeys, { doublings: [2, 1] }),
  slip('Every last block takes K1', subkeys, { doublings: [1, 1] }),
  slip('Every last block takes K2', subkeys, { doublings: [2, 2] }),
  slip('The subkeys are doubled once too seldom', subkeys, { doublings: [0, 1] }),
  slip('No subkey is added, as in plain CBC-MAC', subkeys, { doublings: [] }),
  slip('The blocks are not chained', 'Each should be XORed with the result of the one before.', {
    chains: false,
  }),
  slip('A short tag keeps the last bytes', 'It should keep the first.', { keepsRight: true }),
];

export const cmacMistakes = (): Variation<CmacRecipe>[][] => [
  ...combinations(usual, 1),
  ...combinations(usual, 2),
];

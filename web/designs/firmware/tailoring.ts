import { aes128 } from '../../ciphers/aes';
import type { Cipher } from '../../ciphers/cipher';
import { led80 } from '../../ciphers/led';
import { present80 } from '../../ciphers/present';
import { simonCiphers } from '../../ciphers/simon';
import { speckCiphers } from '../../ciphers/speck';
import { twine80 } from '../../ciphers/twine';
import { at } from '../../lib/arrays';
import type { Mnemonic } from './instructions';

/** One copy of the processor, trimmed for a cipher. Sizes are in bytes, and powers of two. */
export interface Tailoring {
  cipher: Cipher;
  programBytes: number;
  dataBytes: number;
  /** Up to four tables, the largest first. */
  tableBytes: number[];
  kept: Mnemonic[];
  /** Where the loader puts them in data RAM, and takes the result from. */
  keyAt: number;
  blockAt: number;
  /** `paired` takes turns between two words, from their lowest bytes up, the left word first. */
  order: 'highFirst' | 'lowFirst' | 'paired';
}

/** Every copy has these, so that a user's program has something to work with. */
const basic: Mnemonic[] = [
  ...(['LDS', 'STS', 'MOV', 'MVI', 'INC', 'DEC', 'NOT', 'ADD', 'SUB', 'AND', 'XOR'] as const),
  ...(['JMP', 'BCI', 'BNI', 'BZI'] as const),
];

/** SIMON and SPECK 96/96. */
const size96 = 5;

export const tailorings = {
  aes128: {
    cipher: aes128,
    programBytes: 256,
    dataBytes: 64,
    tableBytes: [256],
    kept: [...basic, 'TRF', 'JSR', 'RET', 'GF2', 'GF3'],
    keyAt: 16,
    blockAt: 0,
    order: 'highFirst',
  },
  simon96_96: {
    cipher: at(simonCiphers, size96),
    programBytes: 256,
    dataBytes: 64,
    tableBytes: [],
    // It has the most area to spare, so it also keeps the five that no program of ours needs.
    kept: [...basic, 'SRL', 'SLL', 'LDL', 'STL', 'LOR', 'ROL', 'BZX'],
    keyAt: 0,
    blockAt: 52,
    order: 'paired',
  },
  speck96_96: {
    cipher: at(speckCiphers, size96),
    programBytes: 256,
    dataBytes: 64,
    tableBytes: [],
    kept: [...basic, 'SRL', 'SLL', 'STR', 'LSR'],
    keyAt: 34,
    blockAt: 50,
    order: 'paired',
  },
  present80: {
    cipher: present80,
    programBytes: 256,
    dataBytes: 32,
    tableBytes: [16, 16],
    kept: [...basic, 'TRF', 'SRL', 'PRW', 'PRR', 'PRP', 'PRS'],
    keyAt: 16,
    blockAt: 0,
    order: 'lowFirst',
  },
  led80: {
    cipher: led80,
    programBytes: 512,
    dataBytes: 32,
    tableBytes: [64, 16, 16],
    kept: [...basic, 'TRF', 'SRL', 'GF4'],
    keyAt: 22,
    blockAt: 0,
    order: 'highFirst',
  },
  twine80: {
    cipher: twine80,
    programBytes: 256,
    dataBytes: 64,
    tableBytes: [32, 16, 16, 8],
    kept: [...basic, 'TRF', 'ROR', 'BCX', 'BNX'],
    keyAt: 0,
    blockAt: 36,
    order: 'highFirst',
  },
} satisfies Record<string, Tailoring>;

export type TailoredCipher = keyof typeof tailorings;

export function tailoringFor({ name }: Cipher): Tailoring {
  if (!Object.hasOwn(tailorings, name)) throw new Error(`No processor is tailored for ${name}.`);
  return tailorings[name as TailoredCipher];
}

export const roundKeyBits = ({ roundKeyWords }: Cipher): number =>
  roundKeyWords.reduce((sum, { bits }) => sum + bits, 0);

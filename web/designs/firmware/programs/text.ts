// The assembler has no macros, so these write out what a program repeats.
import { range } from '../../../lib/arrays';
import { toHex } from '../../../lib/bits';

export const repeated = (times: number, lines: string): string =>
  range(times)
    .map(() => lines)
    .join('\n');

/** The lines that fill a table, eight entries to each. */
export const tableLines = (name: string, entries: number[]): string =>
  range(Math.ceil(entries.length / 8))
    .map((row) => entries.slice(8 * row, 8 * row + 8))
    .map((row) => row.map((entry) => `0x${toHex(BigInt(entry), 8)}`))
    .map((row) => `  .table ${name}, ${row.join(', ')}`)
    .join('\n');

/** The S-box of PRESENT and LED, once for each half of a byte. */
export const nibbleSboxLines = `\
  .table SBOX_LOW, 0x0c, 0x05, 0x06, 0x0b, 0x09, 0x00, 0x0a, 0x0d
  .table SBOX_LOW, 0x03, 0x0e, 0x0f, 0x08, 0x04, 0x07, 0x01, 0x02
  .table SBOX_HIGH, 0xc0, 0x50, 0x60, 0xb0, 0x90, 0x00, 0xa0, 0xd0
  .table SBOX_HIGH, 0x30, 0xe0, 0xf0, 0x80, 0x40, 0x70, 0x10, 0x20`;

/** A loop that XORs key bytes into a block at address 0, from the given ones downwards. */
export const addKeyLines = (lastKeyByte: number, lastBlockByte: number): string => `\
  MVI r0, KEY + ${lastKeyByte}
  MVI r1, BLOCK + ${lastBlockByte}
_add:
  LDS r2, [r0]
  LDS r3, [r1]
  XOR r3, r2
  STS [r1], r3
  DEC r0
  DEC r1            ; sets the carry unless r1 was 0
  BCI _add`;

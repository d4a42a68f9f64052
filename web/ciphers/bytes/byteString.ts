// Strings of bytes. As a number, a string has its first byte highest, so its hex reads the same.
import { at, range } from '../../lib/arrays';
import { toHex } from '../../lib/bits';

export const noBytes = new Uint8Array();

const pairs = range(256).map((byte) => byte.toString(16).padStart(2, '0'));

export const hexOfBytes = (bytes: Uint8Array): string =>
  bytes.reduce((digits, byte) => digits + at(pairs, byte), '');

/** For clean digits. `readBytes` reads what people type. */
export const bytesOfHex = (digits: string): Uint8Array =>
  new Uint8Array(digits.length >> 1).map((_, place) =>
    parseInt(digits.slice(2 * place, 2 * place + 2), 16),
  );

export const numberOfBytes = (bytes: Uint8Array): bigint => BigInt(`0x0${hexOfBytes(bytes)}`);

export const bytesOfBlocks = (blocks: bigint[], blockBits: number): Uint8Array =>
  bytesOfHex(blocks.map((block) => toHex(block, blockBits)).join(''));

/** So many blocks, by default as few as hold the bytes. Zeros fill the rest. */
export function blocksOfBytes(
  bytes: Uint8Array,
  blockBits: number,
  count = Math.ceil((8 * bytes.length) / blockBits),
): bigint[] {
  const size = blockBits / 8;
  return range(count).map((block) => {
    const piece = bytes.subarray(block * size, (block + 1) * size);
    return numberOfBytes(piece) << BigInt(8 * (size - piece.length));
  });
}

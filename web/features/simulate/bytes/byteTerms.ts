// What the mode strip shows of a call in a message of bytes.
import { blocksOfBytes } from '../../../ciphers/bytes/byteString';
import { doubled } from '../../../ciphers/bytes/cmac';
import { reorder } from '../../../ciphers/cipher';
import type { Role } from '../../../ciphers/message';
import { at } from '../../../lib/arrays';
import { toHex } from '../../../lib/bits';
import { type Passage, type Terms, veiled } from '../panes/modeTerms';
import type { ByteResult } from '../session';
import { callAt } from './calls';

const partNames: Partial<Record<Role, string>> = { nonce: 'nonce', ad: 'AD', chain: 'ciphertext' };

export function byteTerms(passage: Passage, { message: bytes }: ByteResult): Terms {
  const { cipher, message, passing, state } = passage;
  const { block, input, result } = passing;
  const { role, index, count } = callAt(message, block);
  const bits = cipher.blockBits;
  const turn = (value: bigint): bigint => reorder(value, cipher, 'block', message.order);
  const hex = (value: bigint): string => toHex(value, bits);
  const later = (value: bigint): string => veiled(hex(value), state);

  if (role === 'subkey') {
    const first = doubled(turn(result), bits);
    return {
      shape: 'doubling',
      port: ['zero block', hex(input)],
      sum: ['L', later(result)],
      left: ['K1', later(turn(first))],
      right: ['K2', later(turn(doubled(first, bits)))],
    };
  }

  if (role === 'counter') {
    const piece = bytes.text.subarray((index * bits) / 8, ((index + 1) * bits) / 8);
    const blockOf = (part: Uint8Array): bigint => turn(at(blocksOfBytes(part, bits), 0));
    const used = hex(blockOf(piece.map(() => 0xff)));
    const cut = (digits: string): string =>
      digits.replace(/./g, (digit, place: number) => (used[place] === 'f' ? digit : '-'));
    const [given, made] = bytes.decrypt ? ['ciphertext', 'plaintext'] : ['plaintext', 'ciphertext'];
    return {
      shape: 'after',
      port: ['counter', hex(input)],
      left: ['keystream', later(result)],
      right: [given, cut(hex(blockOf(piece)))],
      sum: [made, cut(later(blockOf(piece) ^ result))],
    };
  }

  const isCmac = bytes.mode === 'cmac';
  const part = isCmac ? 'message' : partNames[role];
  const { length } = bytes[role === 'nonce' || role === 'ad' ? role : 'text'];
  // In CTR + CMAC each chain starts with a block that tells it from the others.
  const isPrefix = !isCmac && index === 0;
  const isWhole = (8 * length) % bits === 0 && (length > 0 || !isCmac);
  const name = isPrefix ? `${part}’s prefix` : `${part} ${index + Number(isCmac)}`;
  const isLast = index === count - 1;
  const chain = index ? (at(message.blocks, block).after ?? 0n) : 0n;
  return {
    shape: 'before',
    left: [isLast ? (isWhole ? `${name} ^ K1` : `padded ${name} ^ K2`) : name, hex(input ^ chain)],
    right: [index ? 'chain value' : 'start', hex(chain)],
    sum: ['XORed block', hex(input)],
    port: [isLast ? (isCmac ? 'tag' : `MAC of the ${part}`) : 'new chain value', later(result)],
  };
}

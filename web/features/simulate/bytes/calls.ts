// What each call of the core is for, in a message of bytes. Pure.
import type { ByteMessage, ByteOutput } from '../../../ciphers/bytes/byteMessage';
import { hexOfBytes } from '../../../ciphers/bytes/byteString';
import { type Message, type Role, roleTitle } from '../../../ciphers/message';
import { at } from '../../../lib/arrays';

export interface Call {
  role: Role;
  /** Its place among the calls of its role, from 0, and how many those are. */
  index: number;
  count: number;
}

export function callAt({ blocks }: Message, block: number): Call {
  const { role } = at(blocks, block);
  const first = blocks.findIndex((each) => each.role === role);
  const count = blocks.findLastIndex((each) => each.role === role) + 1 - first;
  // Plain CTR has only one kind of call, and so names none.
  return { role: role ?? 'counter', index: block - first, count };
}

export function callName({ role, index, count }: Call): string {
  const name = roleTitle(role);
  return count > 1 ? `${name} ${index + 1}` : name;
}

export const madeName = ({ decrypt }: ByteMessage): string =>
  decrypt ? 'Plaintext' : 'Ciphertext';

const inOneLine = ({ text, tag, authentic }: ByteOutput): string =>
  [text && hexOfBytes(text), tag && hexOfBytes(tag), authentic].join();

export const isSameOutput = (one: ByteOutput, other: ByteOutput): boolean =>
  inOneLine(one) === inOneLine(other);

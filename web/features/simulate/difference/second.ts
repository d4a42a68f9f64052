// The second input of Difference. Pure.
import { bitsOf, type Cipher, type Kind } from '../../../ciphers/cipher';
import type { Message } from '../../../ciphers/message';
import { at } from '../../../lib/arrays';

/** One bit of the first block or key, counted in the paper's order; or another key, as typed. */
export type Second = Flip | { key: string };

export interface Flip {
  kind: Kind;
  bit: number;
}

export const secondFits = (second: Second, cipher: Cipher): boolean =>
  'key' in second || second.bit < bitsOf(cipher, second.kind);

/** Replaces the first key, wherever it is used. */
export function withOtherKey(message: Message, key: bigint): Message {
  const first = at(message.blocks, 0).key;
  const blocks = message.blocks.map((block) => (block.key === first ? { ...block, key } : block));
  return { ...message, blocks };
}

/** In CTR the block never enters the core, so the counter's bit is flipped. */
export function withFlip(message: Message, { kind, bit }: Flip): Message {
  const [first, mask] = [at(message.blocks, 0), 1n << BigInt(bit)];
  if (kind === 'key') return withOtherKey(message, first.key ^ mask);
  if (message.mode === 'ctr') return { ...message, iv: message.iv ^ mask };
  return { ...message, blocks: message.blocks.with(0, { ...first, value: first.value ^ mask }) };
}

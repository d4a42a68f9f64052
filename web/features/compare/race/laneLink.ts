import { toHex } from '../../../lib/bits';
import { bytesLink } from '../bytesLink';
import { simulateLink } from '../looks';
import type { Lane } from './lane';

/** The same message at the same cycle, in the simulator. */
export function linkAt(
  { design, message, bytes }: Pick<Lane, 'design' | 'message' | 'bytes'>,
  cycle: number,
): string {
  if (bytes) return `${bytesLink(design, bytes)}&cycle=${cycle}`;
  const { keyBits, blockBits } = design.cipher;
  const query = new URLSearchParams();
  message.blocks.forEach(({ key, value }, index) => {
    const changed = key !== message.blocks[index - 1]?.key;
    if (changed) query.set(index ? `key${index + 1}` : 'key', toHex(key, keyBits));
    query.append('block', toHex(value, blockBits));
  });
  if (message.decrypt) query.set('decrypt', '1');
  if (message.mode !== 'ecb') {
    query.set('mode', message.mode);
    query.set('iv', toHex(message.iv, blockBits));
  }
  query.set('cycle', String(cycle));
  return `${simulateLink(design)}?${query}`;
}

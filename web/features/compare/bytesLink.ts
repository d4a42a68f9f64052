import { type ByteMessage, hasAd, hasNonce } from '../../ciphers/bytes/byteMessage';
import { blocksOfBytes, hexOfBytes } from '../../ciphers/bytes/byteString';
import type { Design } from '../../designs/design';
import { toHex } from '../../lib/bits';
import { simulateLink } from './looks';

/** A message of bytes in Simulate. ECB and CBC take it as blocks, the last filled with zeros. */
export function bytesLink(design: Design, message: ByteMessage): string {
  const { mode, key, nonce, ad, text, decrypt, tag } = message;
  const { keyBits, blockBits } = design.cipher;
  const query = new URLSearchParams({ mode, key: toHex(key, keyBits) });
  if (hasNonce(mode)) query.set(hasAd(mode) ? 'nonce' : 'iv', hexOfBytes(nonce));
  if (ad.length) query.set('ad', hexOfBytes(ad));
  if (mode === 'ecb' || mode === 'cbc') {
    for (const block of blocksOfBytes(text, blockBits))
      query.append('block', toHex(block, blockBits));
  } else query.set('message', hexOfBytes(text));
  if (decrypt) query.set('decrypt', '1');
  if (tag) query.set('tag', hexOfBytes(tag));
  return `${simulateLink(design)}?${query}`;
}

// A message of bytes as typed, and in a link. The rest of this folder loads on demand.
import type { Cipher } from '../../../ciphers/cipher';
import type { Parameters } from '../../../ui/address/parameters';
import type { Pair } from '../waves/waveLink';

/** ECB and CBC take whole blocks alone, which have a form of their own. */
export const messageModes = ['ctr', 'cmac', 'ctr-cmac', 'aead'] as const;
export type MessageMode = (typeof messageModes)[number];

export interface Typed {
  typed: string;
  /** UTF-8, not hex. */
  isText?: boolean;
}

/** The key, the direction, the order and CTR's counter are those of the form round it. */
export interface ByteForm {
  mode: MessageMode;
  nonce: string;
  ad: Typed;
  text: Typed;
  tag: string;
}

export const firstMode = ({ aead, blockBits }: Cipher): MessageMode =>
  aead ? 'aead' : blockBits % 64 ? 'ctr' : 'ctr-cmac';

/** The designers' message, or else one that ends within a block of any size. */
export function exampleBytes(cipher: Cipher, mode = firstMode(cipher), decrypt = false): ByteForm {
  const vector = cipher.messageVector;
  return vector
    ? {
        mode,
        nonce: vector.nonce,
        ad: { typed: vector.ad },
        text: { typed: decrypt ? vector.ciphertext : vector.plaintext },
        tag: decrypt ? vector.tag : '',
      }
    : {
        mode,
        nonce: '1'.padStart(cipher.blockBits / 4, '0'),
        ad: { typed: 'pump 3', isText: true },
        text: { typed: 'Open valve 7 for 90 min', isText: true },
        tag: '',
      };
}

/** Nothing if the link is one of blocks. */
export function readByteLink(
  parameters: Parameters,
  cipher: Cipher,
  { mode, decrypt, hasBlocks }: { mode?: string; decrypt: boolean; hasBlocks: boolean },
): ByteForm | undefined {
  function either(hexName: string, textName: string): Typed | undefined {
    const [hex, text] = [parameters.text(hexName), parameters.text(textName)];
    if (hex === undefined) return text === undefined ? undefined : { typed: text, isText: true };
    if (text !== undefined)
      parameters.problems.push(`It gives ${hexName} and ${textName}; the first is used.`);
    return { typed: hex };
  }

  const text = either('message', 'text');
  const named = messageModes.find((each) => each === mode);
  if (!text && (cipher.aead ? hasBlocks : !named || named === 'ctr')) return undefined;
  if (mode && !named) parameters.refuse('mode', mode, 'one that takes a message of any length');
  if (hasBlocks) parameters.problems.push('It gives blocks, but this mode takes a message.');
  const example = exampleBytes(cipher, named, decrypt);
  return {
    mode: example.mode,
    nonce: parameters.text('nonce') ?? example.nonce,
    ad: either('ad', 'adtext') ?? (text ? { typed: '' } : example.ad),
    text: text ?? example.text,
    tag: parameters.text('tag') ?? (text ? '' : example.tag),
  };
}

export function bytePairs({ mode, nonce, ad, text, tag }: ByteForm, decrypt: boolean): Pair[] {
  const hasAd = mode === 'aead' || mode === 'ctr-cmac';
  return [
    ['mode', mode !== 'aead' && mode],
    ['nonce', hasAd && nonce],
    [ad.isText ? 'adtext' : 'ad', hasAd && ad.typed !== '' && ad.typed],
    [text.isText ? 'text' : 'message', text.typed],
    ['tag', decrypt && mode !== 'ctr' && tag],
  ];
}

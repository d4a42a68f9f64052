// A message of any whole number of bytes, and what each cipher can do with one.
import { count } from '../../lib/text';
import { type ByteOrder, type Cipher, cipherTitle } from '../cipher';
import { type ByteMode, type Mode, modes } from '../message';

export const modeTitles: Record<ByteMode, string> = {
  ecb: 'ECB',
  ctr: 'CTR',
  cbc: 'CBC',
  cmac: 'CMAC',
  'ctr-cmac': 'CTR + CMAC',
  aead: 'AEAD',
};

/** For each of the text, the associated data and the nonce. */
export const mostBytes = 65_536;

export interface ByteMessage {
  mode: ByteMode;
  /** In the paper's order. The strings of bytes are as the user wrote them, in `order`. */
  key: bigint;
  /** In CBC it is the initial value, and in CTR the first counter. */
  nonce: Uint8Array;
  /** Associated data: it is authenticated, but not encrypted. */
  ad: Uint8Array;
  text: Uint8Array;
  /** In a mode with a tag, this includes verifying `tag`. */
  decrypt: boolean;
  tag?: Uint8Array;
  order: ByteOrder;
}

export interface ByteOutput {
  /** The other text. CMAC has none, and none is released after a wrong tag. */
  text?: Uint8Array;
  /** Only when encrypting, so that a forger never learns the right one. */
  tag?: Uint8Array;
  /** Whether the tag that was given is right. */
  authentic?: boolean;
}

export const isBlockMode = (mode: ByteMode): mode is Mode => modes.some((each) => each === mode);
export const hasTag = (mode: ByteMode): boolean => !isBlockMode(mode);
export const hasAd = (mode: ByteMode): boolean => mode === 'ctr-cmac' || mode === 'aead';
export const hasNonce = (mode: ByteMode): boolean => mode !== 'ecb' && mode !== 'cmac';

/** CMAC's constant is defined for two sizes of block alone. */
export function modesOf({ aead, blockBits }: Cipher): ByteMode[] {
  if (aead) return ['aead'];
  return blockBits === 64 || blockBits === 128 ? [...modes, 'cmac', 'ctr-cmac'] : [...modes];
}

export function modeProblem(cipher: Cipher, mode: ByteMode): string | undefined {
  if (modesOf(cipher).includes(mode)) return undefined;
  const title = cipherTitle(cipher);
  if (cipher.aead) return `${title} is no block cipher, so it has no mode ${modeTitles[mode]}.`;
  if (mode === 'aead') return `${title} is a block cipher. Its answer to AEAD is CTR + CMAC.`;
  return `CMAC needs blocks of 64 or 128 bits, and ${title} has ${cipher.blockBits}.`;
}

/** Why the cipher cannot work on this message, if it cannot. */
export function byteProblem(cipher: Cipher, message: ByteMessage): string | undefined {
  const { mode, nonce, text, decrypt, tag } = message;
  const size = cipher.blockBits / 8;
  const unsized = (name: string, { length }: Uint8Array): string | undefined =>
    length === size ? undefined : `The ${name} has ${count(length, 'byte')}; ${size} are needed.`;
  const unknown = modeProblem(cipher, mode);
  if (unknown) return unknown;
  if ((mode === 'ecb' || mode === 'cbc') && text.length % size) {
    return (
      `${modeTitles[mode]} takes whole blocks of ${size} bytes, and the message has ` +
      `${count(text.length, 'byte')}. CTR takes any length.`
    );
  }
  // EAX takes a nonce of any length.
  const hasFixedNonce = hasNonce(mode) && mode !== 'ctr-cmac';
  const nonceProblem = hasFixedNonce ? unsized(mode === 'aead' ? 'nonce' : 'IV', nonce) : undefined;
  if (nonceProblem || !decrypt || !hasTag(mode)) return nonceProblem;
  // A shorter tag is refused, or a forger would send a single byte.
  return tag ? unsized('tag', tag) : 'There is no tag to verify.';
}

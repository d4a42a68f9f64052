// CMAC (NIST SP 800-38B), and EAX, which joins it with CTR (Bellare, Rogaway and Wagner, FSE 2004).
import type { Mode, Role } from '../message';
import type { ByteMessage, ByteOutput } from './byteMessage';
import { blocksOfBytes, bytesOfBlocks, numberOfBytes } from './byteString';

/** Encrypts blocks in a mode, and gives the mode's outputs. */
export interface Encrypter {
  blockBits: number;
  encrypt: (role: Role, mode: Mode, blocks: bigint[], iv?: bigint) => bigint[];
}

/** Multiplies by x in the field of the block's size. */
export function doubled(value: bigint, bits: number): bigint {
  const reduction = bits === 64 ? 0x1bn : 0x87n;
  return BigInt.asUintN(bits, value << 1n) ^ (value >> BigInt(bits - 1) ? reduction : 0n);
}

/** The blocks that CMAC chains. `secret` is the encrypted zero block, from which the subkeys come. */
export function maskedBlocks(bytes: Uint8Array, bits: number, secret: bigint): bigint[] {
  const isWhole = bytes.length > 0 && (8 * bytes.length) % bits === 0;
  const blocks = blocksOfBytes(isWhole ? bytes : Uint8Array.from([...bytes, 0x80]), bits);
  const first = doubled(secret, bits);
  blocks.push((blocks.pop() ?? 0n) ^ (isWhole ? first : doubled(first, bits)));
  return blocks;
}

/** CMAC under one key, whose secret is worked out once. */
function macOf({ blockBits, encrypt }: Encrypter): (role: Role, bytes: Uint8Array) => bigint {
  const [secret = 0n] = encrypt('subkey', 'ecb', [0n]);
  return (role, bytes) => encrypt(role, 'cbc', maskedBlocks(bytes, blockBits, secret)).at(-1) ?? 0n;
}

const verifies = (tag: bigint, given?: Uint8Array): boolean =>
  given !== undefined && numberOfBytes(given) === tag;

export function cmac(cipher: Encrypter, { text, decrypt, tag }: ByteMessage): ByteOutput {
  const computed = macOf(cipher)('chain', text);
  if (decrypt) return { authentic: verifies(computed, tag) };
  return { tag: bytesOfBlocks([computed], cipher.blockBits) };
}

export function eax(cipher: Encrypter, message: ByteMessage): ByteOutput {
  const { blockBits, encrypt } = cipher;
  const mac = macOf(cipher);
  // A first block of 0, 1 or 2 keeps the three uses apart, which is what makes one key safe.
  const tweaked = (role: Role, tweak: bigint, bytes: Uint8Array): bigint =>
    mac(role, Uint8Array.from([...bytesOfBlocks([tweak], blockBits), ...bytes]));

  const counter = tweaked('nonce', 0n, message.nonce);
  const header = counter ^ tweaked('ad', 1n, message.ad);
  const otherText = (): Uint8Array => {
    const blocks = encrypt('counter', 'ctr', blocksOfBytes(message.text, blockBits), counter);
    return bytesOfBlocks(blocks, blockBits).slice(0, message.text.length);
  };
  if (message.decrypt) {
    const authentic = verifies(header ^ tweaked('chain', 2n, message.text), message.tag);
    return authentic ? { text: otherText(), authentic } : { authentic };
  }
  const text = otherText();
  return { text, tag: bytesOfBlocks([header ^ tweaked('chain', 2n, text)], blockBits) };
}

/** The cipher's calls for one message. Each key takes one more, for the subkeys. */
export function callsPerMessage(
  mode: 'cmac' | 'ctr-cmac',
  blockBits: number,
  bytes: Record<'nonce' | 'ad' | 'text', number>,
): number {
  const blocks = (length: number): number => Math.ceil((8 * length) / blockBits);
  if (mode === 'cmac') return Math.max(1, blocks(bytes.text));
  return 3 + blocks(bytes.nonce) + blocks(bytes.ad) + 2 * blocks(bytes.text);
}

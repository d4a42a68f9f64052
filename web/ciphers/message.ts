import { at } from '../lib/arrays';
import {
  type ByteOrder,
  type Cipher,
  type CipherModel,
  type LabelledBlock,
  reorder,
} from './cipher';

export const modes = ['ecb', 'ctr', 'cbc'] as const;
export type Mode = (typeof modes)[number];

/** A message of bytes can also have a tag. */
export const byteModes = [...modes, 'cmac', 'ctr-cmac', 'aead'] as const;
export type ByteMode = (typeof byteModes)[number];

/** What a block is for, in a message of bytes that takes more than one kind of call. */
export type Role = 'subkey' | 'nonce' | 'ad' | 'counter' | 'chain' | 'text' | 'tag';

export const roleTitle = <Given extends Role | undefined>(role: Given): Given | 'AD' =>
  role === 'ad' ? 'AD' : role;

export interface MessageBlock extends LabelledBlock {
  /** Idle cycles before the block is offered. */
  gap: number;
  role?: Role;
  /** The core gives no result for it. */
  silent?: boolean;
  /** The result before it, if the block must wait for that. */
  after?: bigint;
}

/** Blocks to encrypt or decrypt. All values are in the paper's order. */
export interface Message {
  blocks: MessageBlock[];
  decrypt: boolean;
  mode: Mode;
  /** CBC's initial value, or CTR's first counter. */
  iv: bigint;
  /** CTR counts up the number as the user wrote it. */
  order: ByteOrder;
  /** For a processor: assembly source to run in place of its own. */
  program?: string;
  /** For a core that can be stalled: how often, from 0 to 1, each of its streams pauses. */
  stallRate?: number;
  /** What registers hold before the reset, by name. */
  powerUp?: [name: string, value: bigint][];
  /** Blocks that follow the listed ones under the last key. They are drawn when needed, never stored. */
  seeded?: { count: number; seed: number };
}

/** What decides the direction in which a core works. */
export interface CoreUse {
  decrypt: boolean;
  mode: ByteMode;
}

/** Whether the core itself works backwards. CTR and CMAC receive by encrypting. */
export const usesDecryption = ({ decrypt, mode }: CoreUse): boolean =>
  decrypt && (mode === 'ecb' || mode === 'cbc' || mode === 'aead');

/** Only CBC encryption needs one result before the next block can start. */
export const feedsBack = ({ decrypt, mode }: Message): boolean => mode === 'cbc' && !decrypt;

export const blockCount = ({ blocks, seeded }: Message): number =>
  blocks.length + (seeded?.count ?? 0);

/** SplitMix64 by position, as noise() in wasm/harness/bits.h. */
function noise(seed: number, position: number): bigint {
  const times = (one: bigint, other: bigint): bigint => BigInt.asUintN(64, one * other);
  let z = times((BigInt(seed) << 40n) + BigInt(position + 1), 0x9e3779b97f4a7c15n);
  z = times(z ^ (z >> 30n), 0xbf58476d1ce4e5b9n);
  z = times(z ^ (z >> 27n), 0x94d049bb133111ebn);
  return z ^ (z >> 31n);
}

/** A listed block, or beyond those a seeded one. */
export function blockAt({ blocks, seeded }: Message, cipher: Cipher, index: number): MessageBlock {
  if (!seeded || index < blocks.length) return at(blocks, index);
  // The positions are those of seededLimb() in wasm/harness/driver.h.
  let drawn = 0n;
  for (let limb = Math.ceil(cipher.blockBits / 64) - 1; limb >= 0; limb--) {
    drawn = (drawn << 64n) | noise(seeded.seed, 8 * index + (limb % 2) + (limb >> 1) * 2 ** 35);
  }
  const { key } = at(blocks, blocks.length - 1);
  return { value: BigInt.asUintN(cipher.blockBits, drawn), key, gap: 0 };
}

/** What goes into the cipher for a block, apart from any result that is fed back. */
export function inputAt(message: Message, cipher: Cipher, index: number): bigint {
  const { iv, order } = message;
  if (message.mode === 'ctr') {
    const counter = reorder(iv, cipher, 'block', order) + BigInt(index);
    return reorder(BigInt.asUintN(cipher.blockBits, counter), cipher, 'block', order);
  }
  const { value } = blockAt(message, cipher, index);
  return feedsBack(message) && index === 0 ? value ^ iv : value;
}

/** For the listed blocks. */
export const cipherInputs = (message: Message, cipher: Cipher): bigint[] =>
  message.blocks.map((_, index) => inputAt(message, cipher, index));

/** What the mode XORs onto the cipher's result. */
function outputMask(
  message: Message,
  index: number,
  block: (index: number) => MessageBlock,
): bigint {
  if (message.mode === 'ctr') return block(index).value;
  if (message.mode === 'ecb' || feedsBack(message)) return 0n;
  return index ? block(index - 1).value : message.iv;
}

/** The mode's output for a block, from what came out of the cipher. */
export const outputAt = (message: Message, cipher: Cipher, index: number, result: bigint): bigint =>
  result ^ outputMask(message, index, (each) => blockAt(message, cipher, each));

/** The same for the listed blocks. */
export const modeOutputs = (message: Message, results: bigint[]): bigint[] =>
  results.map(
    (result, index) => result ^ outputMask(message, index, (each) => at(message.blocks, each)),
  );

/** What the reference model gives for each listed block, before the mode's XOR. */
export function expectedResults(cipher: CipherModel, message: Message): bigint[] {
  const decrypt = usesDecryption(message);
  if (cipher.absorb) return cipher.absorb(message.blocks, decrypt).map(({ result }) => result);
  let previous = 0n;
  return cipherInputs(message, cipher).map((input, index) => {
    const chained = feedsBack(message) ? input ^ previous : input;
    return (previous = cipher.crypt(at(message.blocks, index).key, chained, decrypt));
  });
}

/** The output that the reference model gives. */
export const expectedOutputs = (cipher: CipherModel, message: Message): bigint[] =>
  modeOutputs(message, expectedResults(cipher, message));

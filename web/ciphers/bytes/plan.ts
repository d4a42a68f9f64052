// A message of bytes as calls of a cipher. The same code runs on a reference model and on a core.
import { at } from '../../lib/arrays';
import { InputError } from '../../lib/errors';
import { type Cipher, type CipherModel, reorder } from '../cipher';
import {
  cipherInputs,
  expectedResults,
  feedsBack,
  type Message,
  type MessageBlock,
  type Mode,
  modeOutputs,
} from '../message';
import { type ByteMessage, type ByteOutput, byteProblem, isBlockMode } from './byteMessage';
import { blocksOfBytes, bytesOfBlocks, noBytes, numberOfBytes } from './byteString';
import { cmac, eax, type Encrypter } from './cmac';
import { framesOf } from './frames';

/** What the cipher gives for each block of a message, before the mode's XOR. */
export type Answerer = (message: Message) => bigint[];

export interface Plan {
  /** Every call of the cipher, in order. In a mode with a tag they are ECB blocks with roles. */
  message: Message;
  output: ByteOutput;
}

/** Blocks as the user wrote them, through one of the plain modes. */
function throughMode(
  cipher: Cipher,
  answer: Answerer,
  { key, order }: ByteMessage,
  { mode, blocks, iv, decrypt }: { mode: Mode; blocks: bigint[]; iv: bigint; decrypt: boolean },
): { message: Message; results: bigint[]; outputs: bigint[] } {
  const turned = (value: bigint): bigint => reorder(value, cipher, 'block', order);
  const message: Message = {
    blocks: blocks.map((value) => ({ value: turned(value), key, gap: 0 })),
    ...{ mode, decrypt, order, iv: turned(iv) },
  };
  const results = blocks.length ? answer(message) : [];
  return { message, results, outputs: modeOutputs(message, results).map(turned) };
}

function plainPlan(cipher: Cipher, answer: Answerer, bytes: ByteMessage, mode: Mode): Plan {
  const { text, nonce, decrypt } = bytes;
  const blocks = blocksOfBytes(text, cipher.blockBits);
  const work = { mode, blocks, iv: numberOfBytes(nonce), decrypt };
  const { message, outputs } = throughMode(cipher, answer, bytes, work);
  return {
    message,
    output: { text: bytesOfBlocks(outputs, cipher.blockBits).slice(0, text.length) },
  };
}

/** One block is in the core at a time, as in the simplest hardware for these modes. */
function macPlan(cipher: Cipher, answer: Answerer, bytes: ByteMessage): Plan {
  const calls: MessageBlock[] = [];
  let after = 0n;
  const encrypt: Encrypter['encrypt'] = (role, mode, blocks, iv = 0n) => {
    const work = { mode, blocks, iv, decrypt: false };
    const { message, results, outputs } = throughMode(cipher, answer, bytes, work);
    cipherInputs(message, cipher).forEach((input, index) => {
      const value = feedsBack(message) && index ? input ^ after : input;
      calls.push({ value, key: bytes.key, gap: 0, role, after });
      after = at(results, index);
    });
    return outputs;
  };
  const mode = bytes.mode === 'cmac' ? cmac : eax;
  return {
    output: mode({ blockBits: cipher.blockBits, encrypt }, bytes),
    message: { blocks: calls, decrypt: false, mode: 'ecb', iv: 0n, order: bytes.order },
  };
}

function aeadPlan({ blockBits }: Cipher, answer: Answerer, bytes: ByteMessage): Plan {
  const { key, nonce, ad, text, decrypt, tag = noBytes, order } = bytes;
  const frames = framesOf(ad.length, text.length);
  const values = Object.entries({ nonce, ad, text, tag: decrypt ? tag : noBytes }).flatMap(
    ([role, part]) =>
      blocksOfBytes(part, blockBits, frames.filter((each) => each.role === role).length),
  );
  const blocks = frames.map((frame, index) => ({
    ...frame,
    value: at(values, index),
    key,
    gap: 0,
  }));
  const message: Message = { blocks, decrypt, mode: 'ecb', iv: 0n, order };

  const results = answer(message);
  const last = at(results, frames.length - 1);
  if (decrypt && last !== 1n) return { message, output: { authentic: false } };
  const texts = results.filter((_, index) => frames[index]?.role === 'text');
  return {
    message,
    output: {
      text: bytesOfBlocks(texts, blockBits).slice(0, text.length),
      ...(decrypt ? { authentic: true } : { tag: bytesOfBlocks([last], blockBits) }),
    },
  };
}

/** Throws an InputError if the cipher cannot work on the message. */
export function planOf(cipher: Cipher, bytes: ByteMessage, answer: Answerer): Plan {
  const problem = byteProblem(cipher, bytes);
  if (problem) throw new InputError(problem);
  if (isBlockMode(bytes.mode)) return plainPlan(cipher, answer, bytes, bytes.mode);
  return (bytes.mode === 'aead' ? aeadPlan : macPlan)(cipher, answer, bytes);
}

/** What the reference model makes of the message. */
export const expectedPlan = (cipher: CipherModel, bytes: ByteMessage): Plan =>
  planOf(cipher, bytes, (message) => expectedResults(cipher, message));

// The values that the mode strip shows, with their names.
import type { Cipher } from '../../../ciphers/cipher';
import { blockAt, feedsBack, type Message, usesDecryption } from '../../../ciphers/message';
import type { BlockResult } from '../../../engine/runs/seeded';
import { toHex } from '../../../lib/bits';
import { inputName, resultName } from '../../../ui/diagrams/terms';

export type Term = [name: string, digits: string];

/** `left` XOR `right` gives `sum`. `port` is the core's other end. */
export interface Terms {
  /** Whether the XOR is before the core or after it. In `doubling`, `left` and `right` come of `sum`. */
  shape: 'before' | 'after' | 'doubling';
  left: Term;
  right: Term;
  sum: Term;
  port: Term;
}

/** A result is `awaited` until its last word is out, and `hidden` from a room that guesses. */
export type ResultState = 'awaited' | 'hidden' | 'out';

export interface Passage {
  cipher: Cipher;
  message: Message;
  passing: BlockResult;
  state: ResultState;
}

export const veiled = (digits: string, state: ResultState): string =>
  state === 'out' ? digits : digits.replace(/./g, state === 'hidden' ? '?' : '·');

export function blockTerms({ cipher, message, passing, state }: Passage): Terms {
  const { block, input, result, output } = passing;
  const hex = (value: bigint): string => toHex(value, cipher.blockBits);
  const later = (value: bigint): string => veiled(hex(value), state);

  const use = { mode: message.mode, decrypt: usesDecryption(message) };
  const [given, made] = message.decrypt ? ['ciphertext', 'plaintext'] : ['plaintext', 'ciphertext'];
  const { value } = blockAt(message, cipher, block);
  const chained = block ? `ciphertext ${block}` : 'IV';
  const leaving: Term = [resultName(use), later(result)];
  if (feedsBack(message)) {
    const sum: Term = [inputName(use), hex(input)];
    return {
      shape: 'before',
      left: [given, hex(value)],
      right: [chained, hex(input ^ value)],
      sum,
      port: leaving,
    };
  }
  const counts = message.mode === 'ctr';
  return {
    shape: 'after',
    left: leaving,
    right: [counts ? given : chained, hex(result ^ output)],
    sum: [made, later(output)],
    port: [counts ? inputName(use) : given, hex(input)],
  };
}

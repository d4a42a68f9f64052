// What goes into the core and what comes out. Only in ECB are those the block and its output.
import type { Moment } from './view';

/** `decrypt` is the core's direction. In CTR the core always encrypts. */
type Use = Pick<Moment, 'mode' | 'decrypt'>;

/** Blocks are counted from 1 on screen. */
export const blockName = (block: number): string => `block ${block + 1}`;

const chainsInput = ({ mode, decrypt }: Use): boolean => mode === 'cbc' && !decrypt;

export function inputName(use: Use): string {
  if (use.mode === 'ctr') return 'counter';
  return chainsInput(use) ? 'XORed block' : 'block';
}

export function resultName({ mode, decrypt }: Use): string {
  if (mode === 'ctr') return 'keystream';
  if (!decrypt) return 'ciphertext';
  return mode === 'cbc' ? 'value yet to be XORed' : 'plaintext';
}

export function inputOf(use: Use, block: number): string {
  if (use.mode === 'ctr') return `the counter for ${blockName(block)}`;
  if (!chainsInput(use)) return blockName(block);
  return `${blockName(block)} XOR ${block ? `ciphertext ${block}` : 'the IV'}`;
}

export function resultOf(use: Use, block: number): string {
  const name = resultName(use);
  return `the ${name} ${name.endsWith('text') ? 'of' : 'for'} ${blockName(block)}`;
}

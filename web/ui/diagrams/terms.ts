// What goes into the core and what comes out. Only in ECB are those the block and its output.
import type { Moment } from './view';

/** `decrypt` is the core's direction. In CTR the core always encrypts. */
type Use = Pick<Moment, 'mode' | 'decrypt'> & Partial<Pick<Moment, 'roles' | 'segment'>>;

/** Blocks are counted from 1 on screen. */
export const blockName = (block: number): string => `block ${block + 1}`;

/** Under a MAC, a block's role decides. Only one is in the core, so it is the one in focus. */
function namesOf(use: Use, block = use.segment?.block ?? 0): [input: string, result: string] {
  const { mode, decrypt, roles } = use;
  const role = roles?.[block];
  if (mode === 'ctr' || role === 'counter') return ['counter', 'keystream'];
  if (role === 'subkey') return ['zero block', 'secret L'];
  if (role) return ['XORed block', role === roles[block + 1] ? 'chain value' : 'MAC'];
  if (mode === 'ecb') return ['block', decrypt ? 'plaintext' : 'ciphertext'];
  return decrypt ? ['block', 'value yet to be XORed'] : ['XORed block', 'ciphertext'];
}

export const inputName = (use: Use): string => namesOf(use)[0];

export const resultName = (use: Use): string => namesOf(use)[1];

export function inputOf(use: Use, block: number): string {
  const [name] = namesOf(use, block);
  if (name === 'block') return blockName(block);
  if (name === 'counter') return `the counter for ${blockName(block)}`;
  if (use.mode !== 'cbc') return `the ${name}`;
  return `${blockName(block)} XOR ${block ? `ciphertext ${block}` : 'the IV'}`;
}

export function resultOf(use: Use, block: number): string {
  const [, name] = namesOf(use, block);
  if (use.roles?.[block]) return `the ${name}`;
  return `the ${name} ${name.endsWith('text') ? 'of' : 'for'} ${blockName(block)}`;
}

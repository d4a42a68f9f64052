// What run, trace and export share: a design, its core, and a message from the options.
import { readFile } from 'node:fs/promises';
import {
  type ByteOrder,
  type Cipher,
  type Kind,
  orderIn,
  orderProblem,
  reorder,
} from '../ciphers/cipher';
import { readTyped } from '../ciphers/hex';
import type { ByteMode, CoreUse, Message, Mode } from '../ciphers/message';
import { findDesign } from '../designs/registry';
import { type Design, directionProblem } from '../designs/design';
import { suggestDesigns } from '../designs/search';
import type { Core } from '../engine/machine';
import { compileCore, corePath } from '../engine/verilated/core';
import { InputError } from '../lib/errors';
import { decryptAdvice } from './decryptAdvice';
import { siteFile } from './site';

export interface BlockOptions {
  key?: string[];
  block?: string[];
  decrypt?: boolean;
  order: ByteOrder;
  iv?: string;
}

export function readDesign(id: string): Design {
  const design = findDesign(id);
  if (design) return design;
  const typed = id.slice(0, 60);
  const [similar] = suggestDesigns(typed);
  const example = similar ? `, such as ${similar.id}` : '';
  throw new InputError(`There is no design "${typed}". \`roundscope list\` names them${example}.`);
}

export const loadCore = async (design: Design): Promise<Core> =>
  compileCore(design, await readFile(siteFile(corePath(design))));

/** `name` starts the sentence about a mistake: "The key". */
export function readValue(name: string, text: string, cipher: Cipher, kind: Kind): bigint {
  const reading = readTyped(text, cipher, kind);
  if (!reading.ok) throw new InputError(`${name} ${reading.problem}.`);
  if (reading.note) console.error(`${name}: ${reading.note}`);
  return reading.value;
}

export function onlyValue(option: string, values: string[] = []): string | undefined {
  if (values.length > 1) throw new InputError(`${option} is given more than once.`);
  return values[0];
}

/** In the paper's order. If it is left out, it is the published vector's, or zero if there is none. */
export function readKey({ key, order }: BlockOptions, cipher: Cipher): bigint {
  const unknownOrder = orderProblem(cipher, order);
  if (unknownOrder) throw new InputError(unknownOrder);
  if (cipher.storedOrder && orderIn(cipher, order) !== order) {
    const { name, note } = cipher.storedOrder;
    console.error(`For ${cipher.family}, bytes is the paper’s order. --order ${name} has ${note}.`);
  }
  const text = onlyValue('--key', key);
  if (text === undefined) return cipher.vector?.key ?? 0n;
  return reorder(readValue('The key', text, cipher, 'key'), cipher, 'key', order);
}

/** As it was typed. */
export function readIv(iv: string | undefined, mode: ByteMode, cipher: Cipher): bigint {
  const isNeeded = mode === 'ctr' || mode === 'cbc';
  if (isNeeded && iv === undefined) throw new InputError(`--mode ${mode} needs --iv.`);
  if (!isNeeded && iv !== undefined) throw new InputError('--iv needs --mode cbc or ctr.');
  return iv === undefined ? 0n : readValue('The IV', iv, cipher, 'block');
}

export function refuseDirection(design: Design, message: CoreUse): void {
  const problem = directionProblem(design, message);
  if (!problem) return;
  throw new InputError(message.decrypt ? `${problem} ${decryptAdvice(design)}` : problem);
}

/** A block that is left out is that of the published vector, or zero if there is none. */
export function readBlocks(options: BlockOptions, mode: Mode, design: Design): Message {
  const { cipher } = design;
  const { order, decrypt = false } = options;
  const turned = (value: bigint): bigint => reorder(value, cipher, 'block', order);
  const key = readKey(options, cipher);
  const iv = turned(readIv(options.iv, mode, cipher));
  const values = options.block?.map((text, index, all) =>
    turned(readValue(all.length > 1 ? `Block ${index + 1}` : 'The block', text, cipher, 'block')),
  ) ?? [cipher.vector?.[decrypt ? 'ciphertext' : 'plaintext'] ?? 0n];
  refuseDirection(design, { decrypt, mode });
  return { blocks: values.map((value) => ({ value, key, gap: 0 })), decrypt, mode, order, iv };
}

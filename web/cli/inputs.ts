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
import type { Message, Mode } from '../ciphers/message';
import { findDesign } from '../designs/registry';
import { type Design, directionProblem } from '../designs/design';
import { searchDesigns } from '../designs/search';
import type { Core } from '../engine/machine';
import { compileCore, corePath } from '../engine/verilated/core';
import { InputError } from '../lib/errors';
import { decryptAdvice } from './decryptAdvice';
import { siteFile } from './site';

export interface MessageOptions {
  key?: string[];
  block?: string[];
  decrypt?: boolean;
  order: ByteOrder;
  mode: Mode;
  iv?: string;
}

export function readDesign(id: string): Design {
  const design = findDesign(id);
  if (design) return design;
  const typed = id.slice(0, 60);
  const [similar] = searchDesigns(typed);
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

/** A key or block that is left out is that of the published vector, or zero if there is none. */
export function readMessage(options: MessageOptions, design: Design): Message {
  const { cipher } = design;
  const { order, mode, iv, decrypt = false } = options;

  const read = (name: string, text: string, kind: Kind): bigint =>
    reorder(readValue(name, text, cipher, kind), cipher, kind, order);

  const unknownOrder = orderProblem(cipher, order);
  if (unknownOrder) throw new InputError(unknownOrder);
  if (cipher.storedOrder && orderIn(cipher, order) !== order) {
    const { name, note } = cipher.storedOrder;
    console.error(`For ${cipher.family}, bytes is the paper’s order. --order ${name} has ${note}.`);
  }

  const [keyText, another] = options.key ?? [];
  if (another !== undefined) throw new InputError('--key is given more than once.');
  if (mode !== 'ecb' && iv === undefined) throw new InputError(`--mode ${mode} needs --iv.`);
  if (mode === 'ecb' && iv !== undefined) throw new InputError('--iv needs --mode cbc or ctr.');
  const key = keyText === undefined ? (cipher.vector?.key ?? 0n) : read('The key', keyText, 'key');
  const values = options.block?.map((text, index, all) =>
    read(all.length > 1 ? `Block ${index + 1}` : 'The block', text, 'block'),
  ) ?? [cipher.vector?.[decrypt ? 'ciphertext' : 'plaintext'] ?? 0n];
  const message = {
    blocks: values.map((value) => ({ value, key, gap: 0 })),
    decrypt,
    mode,
    order,
    iv: iv === undefined ? 0n : read('The IV', iv, 'block'),
  };
  const problem = directionProblem(design, message);
  if (problem) throw new InputError(decrypt ? `${problem} ${decryptAdvice(design)}` : problem);
  return message;
}

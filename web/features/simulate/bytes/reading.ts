// What the form of a message of bytes means. Pure.
import {
  type ByteMessage,
  byteProblem,
  hasAd,
  hasTag,
  modeProblem,
} from '../../../ciphers/bytes/byteMessage';
import { bytesOfBlocks, noBytes } from '../../../ciphers/bytes/byteString';
import { type BytesReading, readBytes } from '../../../ciphers/bytes/readBytes';
import { type Kind, reorder } from '../../../ciphers/cipher';
import { type Design, directionProblem } from '../../../designs/design';
import type { RunSettings } from '../../../engine/runs/byteRun';
import { at } from '../../../lib/arrays';
import { count } from '../../../lib/text';
import { coreUse, type Form, readValue, settingsOf } from '../form';
import type { ByteForm, Typed } from './byteForm';

/** Of each field. Every call of the core is listed and can be stepped, and the link holds it all. */
export const mostPageBytes = 1024;

const tooLong = `is longer than ${count(mostPageBytes, 'byte')}, which is the most on this page`;

export function readField({ typed, isText }: Typed): BytesReading {
  // No way to write a byte takes so many characters, and reading them would cost a frame.
  if (typed.length > 16 * mostPageBytes) return { ok: false, problem: tooLong };
  const reading = readBytes(typed, isText ? 'text' : 'hex');
  return reading.ok && reading.bytes.length > mostPageBytes
    ? { ok: false, problem: tooLong }
    : reading;
}

export const takesCiphertext = ({
  mode,
  decrypt,
}: Pick<ByteMessage, 'mode' | 'decrypt'>): boolean => decrypt && mode !== 'cmac';

export interface ByteTask {
  bytes: ByteMessage;
  secondBytes?: ByteMessage;
  settings: RunSettings;
}

export type ByteReading =
  { task: ByteTask; problem?: undefined } | { task?: undefined; problem: string; idle?: boolean };

/** Where the second run's flipped bit is, if not in the key. */
export const flippedPart = (mode: ByteMessage['mode']): 'counter' | 'message' | 'nonce' =>
  mode === 'ctr' ? 'counter' : mode === 'cmac' ? 'message' : 'nonce';

export function readByteForm(design: Design, form: Form, typed: ByteForm): ByteReading {
  const { cipher } = design;
  const { decrypt, order, second } = form;
  const { mode } = typed;
  const problems: string[] = [];

  function value(name: string, text: string, kind: Kind): bigint {
    const reading = readValue(text, cipher, kind, order);
    if (!reading.ok) problems.push(`The ${name} ${reading.problem}.`);
    return reading.ok ? reading.value : 0n;
  }

  function field(name: string, given: Typed): Uint8Array {
    const reading = readField(given);
    if (!reading.ok) problems.push(`The ${name} ${reading.problem}.`);
    return reading.ok ? reading.bytes : noBytes;
  }

  const counter = (flip = 0n): Uint8Array =>
    bytesOfBlocks(
      [reorder(value('counter', form.iv, 'block') ^ flip, cipher, 'block', order)],
      cipher.blockBits,
    );
  const nonce = (): Uint8Array => (hasAd(mode) ? field('nonce', { typed: typed.nonce }) : noBytes);
  const bytes: ByteMessage = {
    ...{ mode, decrypt, order },
    key: value('key', at(form.blocks, 0).key ?? '', 'key'),
    nonce: mode === 'ctr' ? counter() : nonce(),
    ad: hasAd(mode) ? field('associated data', typed.ad) : noBytes,
    text: field(takesCiphertext({ mode, decrypt }) ? 'ciphertext' : 'message', typed.text),
    tag: decrypt && hasTag(mode) ? field('tag', { typed: typed.tag }) : undefined,
  };

  function changed(): Partial<ByteMessage> | undefined {
    if (!second) return undefined;
    if ('key' in second) return { key: value('second key', second.key, 'key') };
    const mask = 1n << BigInt(second.bit);
    if (second.kind === 'key') return { key: bytes.key ^ mask };
    if (mode === 'ctr') return { nonce: counter(mask) };
    const part = mode === 'cmac' ? 'text' : 'nonce';
    const place = bytes[part].length - 1 - (second.bit >> 3);
    if (place < 0) problems.push(`The ${flippedPart(mode)} has no bit ${second.bit} to flip.`);
    const flip = (byte: number, index: number): number =>
      index === place ? byte ^ (1 << (second.bit % 8)) : byte;
    return { [part]: bytes[part].map(flip) };
  }

  const change = changed();
  const problem =
    modeProblem(cipher, mode) ??
    problems[0] ??
    byteProblem(cipher, bytes) ??
    directionProblem(design, coreUse(form));
  if (problem) return { problem };
  if (mode === 'ctr' && !bytes.text.length) {
    const [given, made] = decrypt ? ['ciphertext', 'plaintext'] : ['message', 'ciphertext'];
    return { idle: true, problem: `In CTR an empty ${given} gives an empty ${made}, in 0 cycles.` };
  }
  const secondBytes = change && { ...bytes, ...change };
  return { task: { bytes, secondBytes, settings: settingsOf(design, form) } };
}

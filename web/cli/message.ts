// The message of run, trace and export: either whole blocks, or bytes.
import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import {
  type ByteMessage,
  byteProblem,
  hasAd,
  hasTag,
  isBlockMode,
  modeProblem,
  mostBytes,
} from '../ciphers/bytes/byteMessage';
import { bytesOfBlocks, noBytes } from '../ciphers/bytes/byteString';
import { type Encoding, readBytes } from '../ciphers/bytes/readBytes';
import type { Cipher } from '../ciphers/cipher';
import type { ByteMode, Message } from '../ciphers/message';
import type { Design } from '../designs/design';
import type { Core } from '../engine/machine';
import { planOnCore } from '../engine/runs/byteRun';
import { InputError } from '../lib/errors';
import { count } from '../lib/text';
import {
  type BlockOptions,
  onlyValue,
  readBlocks,
  readIv,
  readKey,
  refuseDirection,
} from './inputs';
import { cannotRead } from './paths';

export interface MessageOptions extends BlockOptions {
  mode?: ByteMode;
  message?: string[];
  text?: string[];
  messageFile?: string[];
  nonce?: string[];
  ad?: string[];
  adText?: string[];
  tag?: string[];
}

function readOption(
  option: string,
  values?: string[],
  encoding: Encoding = 'hex',
): Uint8Array | undefined {
  const typed = onlyValue(option, values);
  if (typed === undefined) return undefined;
  const reading = readBytes(typed, encoding);
  if (!reading.ok) throw new InputError(`${option} ${reading.problem}.`);
  if (reading.note) console.error(`${option}: ${reading.note}`);
  return reading.bytes;
}

/** A system limits the length of an argument: Linux to just under the longest message in hex. */
async function readFileOption(paths?: string[]): Promise<Uint8Array | undefined> {
  const path = onlyValue('--message-file', paths);
  if (path === undefined) return undefined;
  // It stops one byte past the limit, also in a pipe that never ends.
  const start = await buffer(createReadStream(path, { end: mostBytes })).catch(cannotRead(path));
  const bytes = new Uint8Array(start);
  if (bytes.length > mostBytes)
    throw new InputError(`${path} is longer than ${count(mostBytes, 'byte')}.`);
  return bytes;
}

function modeOf({ mode, nonce }: MessageOptions, cipher: Cipher): ByteMode {
  const chosen = mode ?? (cipher.aead ? 'aead' : nonce ? 'ctr-cmac' : 'ecb');
  const problem = modeProblem(cipher, chosen);
  if (problem) throw new InputError(problem);
  return chosen;
}

/** Nothing that was given may go unused, or a user would think it protected. */
function refuseUnused(options: MessageOptions, mode: ByteMode): void {
  const { nonce, ad, adText, tag, block, decrypt } = options;
  const unless = (isUsed: boolean, given: unknown, problem: string): void => {
    if (given && !isUsed) throw new InputError(problem);
  };
  unless(hasAd(mode), nonce, `--mode ${mode} takes no --nonce; ctr-cmac and Ascon do.`);
  unless(hasAd(mode), ad ?? adText, 'Associated data needs Ascon, or --mode ctr-cmac and --nonce.');
  unless(hasTag(mode), tag, '--tag needs Ascon, or --mode cmac or ctr-cmac.');
  unless(!hasAd(mode) || Boolean(decrypt), tag, '--tag needs --decrypt.');
  unless(isBlockMode(mode), block, `--mode ${mode} takes --message or --text, and no --block.`);
}

/** Only `export` has a message of its own. An Ascon message may be empty, and needs only its nonce. */
export function refuseNoMessage(options: MessageOptions, { cipher }: Design): void {
  const mode = modeOf(options, cipher);
  const given = options.block ?? options.message ?? options.text ?? options.messageFile;
  if (hasAd(mode) ? options.nonce : given) return;
  refuseUnused(options, mode);
  if (hasAd(mode)) throw new InputError('--nonce is missing.');
  throw new InputError(`There is no ${isBlockMode(mode) ? '--block, ' : ''}--message or --text.`);
}

export async function readMessage(
  options: MessageOptions,
  design: Design,
): Promise<Message | ByteMessage> {
  const { cipher } = design;
  const mode = modeOf(options, cipher);
  refuseUnused(options, mode);
  const text =
    readOption('--message', options.message) ??
    readOption('--text', options.text, 'text') ??
    (await readFileOption(options.messageFile));
  if (isBlockMode(mode) && !text) return readBlocks(options, mode, design);

  const iv = readIv(options.iv, mode, cipher);
  const usualNonce = isBlockMode(mode) ? iv : (cipher.vector?.plaintext ?? 0n);
  const tag = readOption('--tag', options.tag);
  const message: ByteMessage = {
    mode,
    order: options.order,
    key: readKey(options, cipher),
    nonce: readOption('--nonce', options.nonce) ?? bytesOfBlocks([usualNonce], cipher.blockBits),
    ad:
      readOption('--ad', options.ad) ?? readOption('--ad-text', options.adText, 'text') ?? noBytes,
    text: text ?? noBytes,
    decrypt: Boolean(options.decrypt ?? tag),
    tag,
  };
  if (message.decrypt && hasTag(mode) && !tag) throw new InputError('--decrypt needs --tag.');
  const problem = byteProblem(cipher, message);
  if (problem) throw new InputError(problem);
  refuseDirection(design, message);
  return message;
}

/** The blocks that the core gets. */
export function callsOf(core: Core, typed: Message | ByteMessage): Message {
  if ('blocks' in typed) return typed;
  const { message, output } = planOnCore(core, typed);
  if (!message.blocks.length)
    throw new InputError('An empty message gives the core nothing to do.');
  if (output.authentic === false)
    console.error('The tag is wrong. Trust no text in these signals.');
  return message;
}

// Messages of bytes on a core.
import { type ByteMessage, isBlockMode } from '../../ciphers/bytes/byteMessage';
import { callsPerMessage } from '../../ciphers/bytes/cmac';
import { framesOf } from '../../ciphers/bytes/frames';
import { type Plan, planOf } from '../../ciphers/bytes/plan';
import { type ByteMode, type Message, usesDecryption } from '../../ciphers/message';
import type { Design } from '../../designs/design';
import { range } from '../../lib/arrays';
import { cuesFor, type Job, jobFor, type Outcome } from '../job';
import type { Core } from '../machine';
import { allOutcomes } from './measure';

/** What a run may have beyond its bytes. */
export type RunSettings = Pick<Message, 'program' | 'stallRate' | 'powerUp'>;

const outcomesOf = (core: Core, message: Message): Outcome[] =>
  allOutcomes(core.start('bulk', jobFor(core.design, message)), message.blocks.length);

/** Every value that a later call depends on, such as CMAC's subkey, is the core's own result. */
export function planOnCore(core: Core, bytes: ByteMessage, settings: RunSettings = {}): Plan {
  const { message, output } = planOf(core.design.cipher, bytes, (part) =>
    outcomesOf(core, { ...part, ...settings }).map(({ result }) => result),
  );
  return { message: { ...message, ...settings }, output };
}

export interface ByteRun extends Plan {
  /** From an idle core without a key to the last result. */
  cycles: number;
}

export function runBytes(core: Core, bytes: ByteMessage): ByteRun {
  const plan = planOnCore(core, bytes);
  const last = plan.message.blocks.length ? outcomesOf(core, plan.message).at(-1) : undefined;
  return { ...plan, cycles: last ? last.lastOut + 1 : 0 };
}

/** All that a message's cycles depend on. Its nonce is one block, and its tag is right. */
export interface MessageShape {
  mode: ByteMode;
  textBytes: number;
  adBytes: number;
  decrypt: boolean;
}

/** So many messages in a row under one key, with seeded blocks. Only its timing means anything. */
export function timingJob(design: Design, shape: MessageShape, messages = 1): Job {
  const { mode, textBytes, adBytes } = shape;
  const { blockBits } = design.cipher;
  const common = { key: 1n, gap: 0, decrypt: shape.decrypt };
  if (mode === 'aead') {
    const frames = framesOf(adBytes, textBytes).map((frame) => ({ ...common, ...frame }));
    const blocks = range(messages).flatMap(() => frames);
    return { blocks: blocks.length, cues: cuesFor(design, blocks), seed: 1 };
  }
  const decrypt = usesDecryption(shape);
  const cues = [{ ...common, block: 0, decrypt }];
  if (isBlockMode(mode)) {
    const blocks = messages * Math.ceil((8 * textBytes) / blockBits);
    return { blocks, cues, seed: 1, feedback: mode === 'cbc' && !decrypt };
  }
  const bytes = { nonce: blockBits / 8, ad: adBytes, text: textBytes };
  return {
    blocks: 1 + messages * callsPerMessage(mode, blockBits, bytes),
    cues,
    seed: 1,
    feedback: true,
  };
}

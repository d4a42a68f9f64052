import { cipherInputs, feedsBack, type Message, usesDecryption } from '../ciphers/message';
import type { Design } from '../designs/design';

/** A change that comes with a block and lasts until the next. */
export interface Cue {
  block: number;
  /** Left out if the key stays. */
  key?: bigint;
  decrypt: boolean;
  /** Idle cycles before this one block. */
  gap?: number;
  /** For a core with data_label_i: what the blocks are, such as a nonce, data or a tag. */
  label?: number;
  /** Such a core gives no result for these blocks. */
  silent?: boolean;
}

/** Work for the stream driver. wasm/harness/job.h is its counterpart. */
export interface Job {
  /** The blocks, or how many to draw from the seed. Seeded blocks are never stored. */
  blocks: bigint[] | number;
  cues: Cue[];
  seed?: number;
  /** Draw a new key from the seed for every so many blocks. */
  blocksPerKey?: number;
  /** XOR each block with the result before it. */
  feedback?: boolean;
  /** How often, from 0 to 1, the streams of a core that can be stalled pause. */
  stallRate?: number;
  /** Keep only a digest of the results, so that memory does not grow with the job. */
  digestOnly?: boolean;
  /** Contents of registers before the reset, by signal name. */
  preload?: Map<string, bigint>;
  /** Replaces a processor's own program. ROMs that hold a key take that of the first cue. */
  program?: string;
  /**
   * With a number of blocks and `digestOnly`: gives the blocks as they are needed, until the driver
   * can draw them from the seed. A Run keeps outcomes and a timeline for the first `listed`.
   */
  source?: { inputAt: (block: number) => bigint; drawnFrom: number; listed: number };
}

export interface Outcome {
  /**
   * The cycles of the block's first word in and last word out. A silent block ends when it is in and
   * those before it are out, and its result is 0.
   */
  firstIn: number;
  lastOut: number;
  result: bigint;
}

/** The block in which an edited program or a user's core was given up. `lastOut` is the last cycle of the run. */
export interface Unended extends Omit<Outcome, 'result'> {
  block: number;
}

export const blockCountOf = ({ blocks }: Job): number =>
  typeof blocks === 'number' ? blocks : blocks.length;

/** Cues for a run of blocks. A key is sent only when the core needs it. */
export function cuesFor(
  design: Design,
  blocks: { key: bigint; decrypt: boolean; gap: number; label?: number; silent?: boolean }[],
): Cue[] {
  return blocks.flatMap(({ key, decrypt, gap, label, silent }, block) => {
    const before = blocks[block - 1];
    const turns = decrypt !== before?.decrypt;
    const newKey = key !== before?.key || (turns && design.ports.directionWithKey);
    if (!newKey && !turns && !gap && label === before?.label) return [];
    return [{ block, decrypt, gap, ...(newKey && { key }), ...(label && { label, silent }) }];
  });
}

/** For the message's listed blocks. */
export function jobFor(design: Design, message: Message): Job {
  const decrypt = usesDecryption(message);
  const { blocks } = message;
  return {
    // The driver waits for a result only to XOR it in, so that XOR is undone beforehand.
    blocks: cipherInputs(message, design.cipher).map(
      (input, index) => input ^ (blocks[index]?.after ?? 0n),
    ),
    cues: cuesFor(
      design,
      blocks.map((block) => ({ ...block, decrypt })),
    ),
    feedback: feedsBack(message) || blocks.some(({ after }) => after !== undefined),
    program: message.program,
    stallRate: message.stallRate,
    preload: new Map(message.powerUp),
  };
}

// One design's part in a race, and where it stands at any moment.
import { bisector } from 'd3-array';
import { bytesOfBlocks, noBytes } from '../../../ciphers/bytes/byteString';
import type { ByteMessage } from '../../../ciphers/bytes/byteMessage';
import { expectedPlan } from '../../../ciphers/bytes/plan';
import type { CipherModel } from '../../../ciphers/cipher';
import { loadModel } from '../../../ciphers/loadModel';
import type { Message } from '../../../ciphers/message';
import { type Design, keyFor } from '../../../designs/design';
import type { Outcome } from '../../../engine/job';
import type { RoundRow } from '../../../engine/runs/rounds';
import type { Segment } from '../../../engine/runs/timeline';
import { at, range } from '../../../lib/arrays';
import type { Pace } from '../entries/pace';
import type { Alignment } from '../view';
import type { BlockWorkload } from '../workload/workload';

export interface Lane {
  design: Design;
  message: Message;
  /** For a cipher with its own mode: what the blocks of `message` carry. */
  bytes?: ByteMessage;
  cycles: number;
  segments: Segment[];
  blocks: (Outcome & { rounds: RoundRow[]; output: bigint; correct: boolean })[];
}

/** The blocks count up from the first. A narrower cipher takes the low bits. */
export function raceMessage(
  design: Design,
  key: bigint,
  block: bigint,
  { length, mode, decrypt, perKey }: BlockWorkload,
): Message {
  const { cipher } = design;
  const blocks = range(length).map((index) => ({
    value: BigInt.asUintN(cipher.blockBits, block + BigInt(index)),
    key: keyFor(
      design,
      BigInt.asUintN(cipher.keyBits, key + BigInt(Math.floor(index / (perKey ?? length)))),
    ),
    gap: 0,
  }));
  return { blocks, mode, decrypt, iv: 0n, order: 'paper' };
}

/** The same blocks as the text of a cipher's own mode. It decrypts what it would have made of them. */
export function inOwnMode(model: CipherModel, { blocks, decrypt, order }: Message): ByteMessage {
  const { blockBits } = model;
  const sent: ByteMessage = {
    ...{ mode: 'aead', key: at(blocks, 0).key, ad: noBytes, decrypt: false, order },
    nonce: bytesOfBlocks([0n], blockBits),
    text: bytesOfBlocks(
      blocks.map(({ value }) => value),
      blockBits,
    ),
  };
  return decrypt ? { ...sent, ...expectedPlan(model, sent).output, decrypt } : sent;
}

/** What a core is given for a message, which differs for a cipher with its own mode. */
export async function asGivenTo(
  { cipher }: Design,
  plain: Message,
): Promise<Pick<Lane, 'message' | 'bytes'>> {
  if (!cipher.aead) return { message: plain };
  const model = await loadModel(cipher);
  const bytes = inOwnMode(model, plain);
  return { message: expectedPlan(model, bytes).message, bytes };
}

export interface Standing {
  stage: 'waiting' | 'in' | 'rounds' | 'done';
  /** How many are complete, and the last of those. */
  rounds: number;
  last?: RoundRow;
  /** Its state, once it has entered the core. */
  value?: bigint;
}

/** A link has a time to the picosecond, which may fall just short of a clock edge. */
const slackNs = 1e-3;

/** The cycles before which a new key stands still, if the lane's pace asks for that. */
export const keyStarts = ({ message, blocks }: Lane): number[] =>
  blocks
    .filter((_, index) => at(message.blocks, index).key !== message.blocks[index - 1]?.key)
    .map(({ firstIn }) => firstIn);

/** The wait for each key, in periods of the lane's clock. */
export const waitOf = (pace?: Pace): number => (pace ? pace.keyWait * pace.hertz : 0);

/** The periods that have passed when a lane has completed so many cycles. */
export const periodsUntil = (lane: Lane, cycles: number, wait: number): number =>
  cycles + wait * keyStarts(lane).filter((start) => start < cycles).length;

/** The cycles that a lane has completed. By round, it follows the first block. */
export function cyclesAt(lane: Lane, align: Alignment, position: number, pace?: Pace): number {
  if (align === 'round') {
    const { rounds } = at(lane.blocks, 0);
    return (rounds[Math.min(position, rounds.length) - 1]?.cycle ?? -1) + 1;
  }
  if (align === 'cycle') return Math.min(Math.floor(position), lane.cycles);
  let periods = (position + slackNs) * 1e-9 * (pace?.hertz ?? 0);
  for (const start of keyStarts(lane)) {
    if (periods > start) periods = Math.max(start, periods - waitOf(pace));
  }
  return Math.min(Math.floor(periods), lane.cycles);
}

const byCycle = bisector((row: RoundRow) => row.cycle);

export function standings(lane: Lane, align: Alignment, position: number, pace?: Pace): Standing[] {
  const cycles = cyclesAt(lane, align, position, pace);
  return lane.blocks.map(({ rounds: rows, firstIn, lastOut, output }): Standing => {
    const rounds = align === 'round' ? Math.min(position, rows.length) : byCycle.left(rows, cycles);
    const last = rows[rounds - 1];
    if (align !== 'round' && lastOut < cycles)
      return { stage: 'done', rounds, last, value: output };
    if (last) return { stage: 'rounds', rounds, last, value: last.after };
    const entered = align === 'round' || firstIn < cycles;
    return entered ? { stage: 'in', rounds, value: rows[0]?.before } : { stage: 'waiting', rounds };
  });
}

/** Where a lane ends, in the unit of an alignment. In time, one without a pace has no length. */
export function lengthOf(lane: Lane, align: Alignment, pace?: Pace): number {
  if (align === 'round') return at(lane.blocks, 0).rounds.length;
  if (align === 'cycle') return lane.cycles;
  return pace ? (1e9 * periodsUntil(lane, lane.cycles, waitOf(pace))) / pace.hertz : 0;
}

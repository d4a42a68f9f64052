// One design's part in a race, and where it stands at any moment.
import { bisector } from 'd3-array';
import type { Design } from '../../../catalog/design';
import { at, range } from '../../../ciphers/bits';
import type { Message } from '../../../ciphers/message';
import type { Outcome } from '../../../sim/job';
import type { RoundRow } from '../../../sim/run';
import type { Segment } from '../../../sim/timeline';
import type { Alignment, View } from '../view';

export interface Lane {
  design: Design;
  message: Message;
  cycles: number;
  segments: Segment[];
  blocks: (Outcome & { rounds: RoundRow[]; output: bigint; correct: boolean })[];
}

/** The blocks count up from the first. A narrower cipher takes the low bits. */
export function raceMessage(
  { cipher }: Design,
  key: bigint,
  block: bigint,
  { count, mode, decrypt, perKey }: Pick<View, 'count' | 'mode' | 'decrypt' | 'perKey'>,
): Message {
  const blocks = range(count).map((index) => ({
    value: BigInt.asUintN(cipher.blockBits, block + BigInt(index)),
    key: BigInt.asUintN(cipher.keyBits, key + BigInt(Math.floor(index / (perKey ?? count)))),
    gap: 0,
  }));
  return { blocks, mode, decrypt, iv: 0n, order: 'paper' };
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

/** The cycles that a lane has completed. By round, it follows the first block. */
export function cyclesAt(lane: Lane, align: Alignment, position: number, hertz = 0): number {
  if (align === 'round') {
    const { rounds } = at(lane.blocks, 0);
    return (rounds[Math.min(position, rounds.length) - 1]?.cycle ?? -1) + 1;
  }
  const cycles = align === 'cycle' ? position : (position + slackNs) * 1e-9 * hertz;
  return Math.min(Math.floor(cycles), lane.cycles);
}

const byCycle = bisector((row: RoundRow) => row.cycle);

export function standings(
  lane: Lane,
  align: Alignment,
  position: number,
  hertz?: number,
): Standing[] {
  const cycles = cyclesAt(lane, align, position, hertz);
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

/** Where a lane ends, in the unit of an alignment. */
export function lengthOf(lane: Lane, align: Alignment, hertz = Infinity): number {
  if (align === 'round') return at(lane.blocks, 0).rounds.length;
  return align === 'cycle' ? lane.cycles : (1e9 * lane.cycles) / hertz;
}

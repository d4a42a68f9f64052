import { bisector } from 'd3-array';
import type { Mode, Role } from '../../ciphers/message';
import { at } from '../../lib/arrays';
import type { Outcome } from '../job';
import { blockAtProbe, type RoundProbe } from '../probes';
import type { Frame } from '../samples';
import { type Segment, segmentIndexAt } from './timeline';

/** The instant under the cursor. */
export interface Moment {
  frame: Frame;
  /** What the oldest block in the rounds, or else the next block, is doing. */
  segment: Segment;
  /** Only in cores with falling-edge registers: the clock's level in this half of the cycle. */
  half?: 'high' | 'low';
  /** Whether the core decrypts in this run. */
  decrypt: boolean;
  mode: Mode;
  /** What each block is for, in CMAC and in CTR + CMAC. */
  roles?: (Role | undefined)[];
  /** How many results are complete. So it is also the block whose result comes out next. */
  finished: number;
  /** The block, counted from 0, and the round that a round unit works on, if it is busy. */
  workAt: (unit: number) => { block: number; round: number } | undefined;
}

export interface RunFacts {
  samplesPerCycle: number;
  segments: Segment[];
  outcomes: Outcome[];
  probes: RoundProbe[];
  decrypt: boolean;
  mode: Mode;
  roles?: Moment['roles'];
}

/** How many results were complete before a cycle. */
const finishedBefore = (outcomes: Outcome[], cycle: number): number =>
  bisector((outcome: Outcome) => outcome.lastOut).left(outcomes, cycle);

/** `finishedNow` is needed only beyond the blocks of `run.outcomes`. */
export function momentAt(run: RunFacts, frame: Frame, finishedNow?: number): Moment {
  const cycle = Math.floor(frame.sample / run.samplesPerCycle);
  const finished = finishedNow ?? finishedBefore(run.outcomes, cycle);
  return {
    frame,
    segment: at(run.segments, segmentIndexAt(run.segments, cycle)),
    half: run.samplesPerCycle === 1 ? undefined : frame.sample % 2 ? 'low' : 'high',
    decrypt: run.decrypt,
    mode: run.mode,
    roles: run.roles,
    finished,
    workAt: (unit) => {
      const probe = run.probes[unit];
      if (!probe || !frame.readSmall(probe.busy)) return undefined;
      return { block: blockAtProbe(frame, probe, finished), round: frame.readSmall(probe.round) };
    },
  };
}

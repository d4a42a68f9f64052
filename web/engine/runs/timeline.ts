import { bisector } from 'd3-array';
import { contractSignal, type Design } from '../../designs/design';
import { blockAtProbe, type KeyProbe, keyProbes, type RoundProbe, roundProbes } from '../probes';
import type { Frame } from '../samples';
import {
  finishedSignal,
  offeredSignal,
  type Signal,
  signalNamed,
  type SignalTable,
} from '../signals';

/** `work` takes the place of `round` in a core that has no probes to tell its rounds apart. */
export type Phase = 'wait' | 'key' | 'load' | 'round' | 'work' | 'out';

/** A stretch of cycles in which the oldest block in the rounds, or else the next, does one thing. */
export interface Segment {
  start: number;
  phase: Phase;
  block: number;
  /** In the `round` phase: the first round in progress, how many are, and the unit of the first. */
  round: number;
  rounds: number;
  unit: number;
}

export const handshakes = [
  'key_valid_i',
  'key_ready_o',
  'data_valid_i',
  'data_ready_o',
  'result_valid_o',
];

/** The names of the signals that a TimelineBuilder needs. */
export function timelineSignals(design: Design, signals: SignalTable): string[] {
  const rounds = roundProbes(signals).flatMap(({ busy, block, round }) => [busy, block, round]);
  const probed = [...rounds, ...keyProbes(signals).map(({ busy }) => busy)].map(({ name }) => name);
  const ports = handshakes.map((port) => contractSignal(design, port));
  const isTold = rounds.length && !design.built;
  return [...ports, ...probed, finishedSignal, ...(isTold ? [] : [offeredSignal])];
}

/** Works out phases from the handshakes and the probes, so that no core has to name them. */
export class TimelineBuilder {
  private readonly rounds: RoundProbe[];
  private readonly keys: KeyProbe[];
  private readonly handshakes: Signal[];
  private readonly keyResent: boolean;
  /** Only for a core whose probes, if it has any, need not cover all of its work. */
  private readonly offered?: Signal;

  /** `signals` places the signals of timelineSignals() as the frames do, and may hold others. */
  constructor(design: Design, signals: SignalTable) {
    this.keyResent = design.ports.keyLifetime === 'resent';
    this.rounds = roundProbes(signals);
    this.keys = keyProbes(signals);
    this.handshakes = handshakes.map((port) => signalNamed(signals, contractSignal(design, port)));
    if (!this.rounds.length || design.built) this.offered = signalNamed(signals, offeredSignal);
  }

  /** `finished` counts the blocks whose result was complete before this cycle. */
  add(segments: Segment[], frame: Frame, cycle: number, finished: number): void {
    let [block, round, rounds, unit] = [Infinity, 0, 0, 0];
    this.rounds.forEach((probe, index) => {
      if (!frame.readSmall(probe.busy)) return;
      const held = blockAtProbe(frame, probe, finished);
      const itsRound = frame.readSmall(probe.round);
      if (held < block) [block, round, rounds, unit] = [held, itsRound, 1, index];
      // The second copy in a duplicated core is in the same round as the first.
      else if (held === block && itsRound !== round) rounds++;
    });
    const phase = rounds ? 'round' : this.phaseOutsideRounds(frame, finished);
    if (!rounds) block = finished;

    const last = segments.at(-1);
    if (last?.phase !== phase || last.block !== block || last.round !== round) {
      segments.push({ start: cycle, phase, block, round, rounds, unit });
    }
  }

  private phaseOutsideRounds(frame: Frame, finished: number): Phase {
    const [keyValid, keyReady, dataValid, dataReady, resultValid] = this.handshakes.map((signal) =>
      frame.readSmall(signal),
    );
    if (resultValid) return 'out';
    if (this.offered && frame.readSmall(this.offered) > finished) return 'work';
    if (dataValid && dataReady) return 'load';
    if (keyValid && keyReady) return this.keyResent ? 'load' : 'key';
    // With no probe to ask, an empty core that keeps a block waiting is taken to be preparing its key.
    if (this.offered && dataValid && !this.keyResent) return 'key';
    return this.keys.some((probe) => frame.readSmall(probe.busy)) ? 'key' : 'wait';
  }
}

/** The index of the segment that holds a cycle. */
export function segmentIndexAt(segments: Segment[], cycle: number): number {
  return Math.max(0, bisector((segment: Segment) => segment.start).right(segments, cycle) - 1);
}

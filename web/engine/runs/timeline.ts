import { bisector } from 'd3-array';
import { blockAtProbe, type KeyProbe, keyProbes, type RoundProbe, roundProbes } from '../probes';
import type { Frame } from '../samples';
import { type Signal, signalNamed, type SignalTable } from '../signals';

export type Phase = 'wait' | 'key' | 'load' | 'round' | 'out';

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

/** The signals that a TimelineBuilder reads. */
export function timelineSignals(signals: SignalTable): Signal[] {
  return [
    ...handshakes.map((name) => signalNamed(signals, name)),
    ...roundProbes(signals).flatMap(({ busy, block, round }) => [busy, block, round]),
    ...keyProbes(signals).map(({ busy }) => busy),
  ];
}

/** Works out phases from the handshakes and the probes, so that no core has to name them. */
export class TimelineBuilder {
  private readonly rounds: RoundProbe[];
  private readonly keys: KeyProbe[];
  private readonly handshakes: Signal[];

  /** `signals` places the signals of timelineSignals() as the frames do, and may hold others. */
  constructor(
    signals: SignalTable,
    private readonly keyResent: boolean,
  ) {
    this.rounds = roundProbes(signals);
    this.keys = keyProbes(signals);
    this.handshakes = handshakes.map((name) => signalNamed(signals, name));
  }

  /** `finished` counts the blocks whose result was complete before this cycle. */
  add(segments: Segment[], frame: Frame, cycle: number, finished: number): void {
    let [block, round, rounds, unit] = [Infinity, 0, 0, 0];
    this.rounds.forEach((probe, index) => {
      if (!frame.readSmall(probe.busy)) return;
      const held = blockAtProbe(frame, probe, finished);
      if (held < block)
        [block, round, rounds, unit] = [held, frame.readSmall(probe.round), 0, index];
      if (held === block) rounds++;
    });
    const phase = rounds ? 'round' : this.phaseOutsideRounds(frame);
    if (!rounds) block = finished;

    const last = segments.at(-1);
    if (last?.phase !== phase || last.block !== block || last.round !== round) {
      segments.push({ start: cycle, phase, block, round, rounds, unit });
    }
  }

  private phaseOutsideRounds(frame: Frame): Phase {
    const [keyValid, keyReady, dataValid, dataReady, resultValid] = this.handshakes.map((signal) =>
      frame.readSmall(signal),
    );
    if (resultValid) return 'out';
    if (dataValid && dataReady) return 'load';
    if (keyValid && keyReady) return this.keyResent ? 'load' : 'key';
    return this.keys.some((probe) => frame.readSmall(probe.busy)) ? 'key' : 'wait';
  }
}

/** The index of the segment that holds a cycle. */
export function segmentIndexAt(segments: Segment[], cycle: number): number {
  return Math.max(0, bisector((segment: Segment) => segment.start).right(segments, cycle) - 1);
}

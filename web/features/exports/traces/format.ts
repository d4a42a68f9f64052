import type { Design } from '../../../designs/design';
import { clockName } from '../../../engine/signals';
import type { Column, Slice } from './columns';

interface TraceHead {
  design: Design;
  samplesPerCycle: number;
  /** Without the clock, which is not sampled: each format draws its own. */
  columns: Column[];
  /** The first cycle. */
  from: number;
  /** The values are the XOR of two runs. The file must say so. */
  xor: boolean;
}

/** Writes one trace, a piece at a time. `end` gets the cycle after the last. */
export type TraceWriter = (head: TraceHead) => {
  start: string;
  add: (slice: Slice) => string;
  end: (cycle: number) => string[];
  /** How many bytes it keeps back until the end. */
  held?: () => number;
};

/** A user's core has a clock of its own name, or none. */
export const clockOf = ({ built }: Design): string | undefined => (built ? built.clock : clockName);

export const xorNote = 'Values are the XOR of two runs.';

export type TraceFormat = 'vcd' | 'csv' | 'wavedrom';

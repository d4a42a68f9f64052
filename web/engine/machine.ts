// The seam between the engines and all that uses them. The engines are verilated/ and gates/.
import type { CipherModel } from '../ciphers/cipher';
import type { Design, RomFiller } from '../designs/design';
import type { Job, Outcome } from './job';
import type { Samples, Selection } from './samples';
import type { SignalTable } from './signals';

/** `trace` keeps every signal. `bulk` keeps only what the results need, and is much faster. */
export type Build = 'trace' | 'bulk';

/** A design that is ready to run. */
export interface Core {
  readonly design: Design;
  /** Checks the results. */
  readonly reference: CipherModel;
  readonly fillRoms?: RomFiller;
  /** Of the trace build, placed as in a sample of everything. */
  readonly signals: SignalTable;
  /** The driver's counts, `finishedSignal` and `offeredSignal`. They can be sampled like the RTL's. */
  readonly driverSignals: SignalTable;
  readonly samplesPerCycle: 1 | 2;
  readonly flipFlops: number;
  /** Roughly what a cycle of the trace build takes, in half nanoseconds. */
  readonly cycleCost: number;
  /** A machine in cycle 0, just after power-up and a reset. It needs no cleaning up. */
  start(build: Build, job: Job): Machine;
}

export interface Progress {
  cycle: number;
  /** Blocks that have gone in whole. */
  offered: number;
  /** Blocks that are finished. */
  received: number;
  /** Of all results so far. */
  digest: bigint;
}

/** One core working on one job. Between calls it stands at the start of a cycle. */
export interface Machine {
  readonly core: Core;
  readonly progress: Progress;
  readonly finished: boolean;

  /** Runs to the start of a cycle, or to the end of the job if that comes first. */
  runTo(cycle?: number): this;
  /**
   * Runs the trace build for up to so many cycles, and samples the selected signals. The answer is
   * no copy: read it before more than one other call to any machine.
   */
  sample(selection: Selection, cycles: number): Int32Array<ArrayBuffer>;

  read(name: string): bigint;
  /** Overwrites registers or ROM words, as a fault or a loader would, and lets the logic follow. */
  write(values: Iterable<[name: string, value: bigint]>): void;
  /** Makes this cycle a reset. The job then starts again from its first block. */
  reset(): void;

  /** The state of core and driver. */
  checkpoint(into?: Uint8Array): Uint8Array;
  restore(checkpoint: Uint8Array): void;
  /**
   * Only where the builds differ: copies the driver's state from a machine of the same job. This
   * core holds the `same` blocks as that one, or it is `empty`, and those in flight are dropped.
   */
  takeDriver?(from: this, held: 'same' | 'empty'): void;

  /** Of the finished blocks, unless the job keeps only a digest. */
  outcomes(): Outcome[];
  /** In a job with a source: runs on through up to 256 blocks that are yet to be offered. */
  runThrough(first: number, count: number): Outcome[];
}

/** Like Machine.sample(), but as a copy that can be kept or posted. */
export function record(machine: Machine, selection: Selection, cycles: number): Samples {
  const { samplesPerCycle } = machine.core;
  const first = machine.progress.cycle * samplesPerCycle;
  const { buffer } = machine.sample(selection, cycles).slice();
  const count = machine.progress.cycle * samplesPerCycle - first;
  return { first, count, bytesEach: selection.words.byteLength, buffer };
}

import { range } from '../../lib/arrays';
import { blockCountOf, type Job, type Outcome } from '../job';
import type { Core, Machine, Progress } from '../machine';
import type { Selection } from '../samples';
import { hardwareRoms, readValue, signalNamed, type SignalTable, writeValue } from '../signals';
import { patienceCycles } from '../work';
import { Feeder } from './feeder';
import {
  copyDriver,
  type Harness,
  type JobAreas,
  jobAreas,
  type MemoryMap,
  readOutcome,
  readProgress,
  writeJob,
} from './layout';
import { PooledInstance } from './memoryPool';

/** One of the two builds in a core's module. */
export interface Model {
  module: WebAssembly.Module;
  isBulk: boolean;
  map: MemoryMap;
  signals: SignalTable;
}

/**
 * Engines optimise a WebAssembly function only between calls, so a long run is cut into slices.
 * They end at multiples of this, so that an endless program stops in one cycle, however it is run.
 */
const sliceCycles = 50_000;
const sliceEndFrom = (cycle: number): number => Math.ceil(cycle / sliceCycles) * sliceCycles;

export class VerilatedMachine implements Machine {
  private readonly instance: PooledInstance<Harness>;
  private readonly map: MemoryMap;
  private readonly areas: JobAreas;
  private readonly isBulk: boolean;
  private readonly feeder?: Feeder;
  private lastAdvance = { received: 0, cycle: 0 };
  /** Where an edited program was given up. Unlike a stuck core it is no failure: its user steps it. */
  private stoppedAt = Infinity;

  constructor(
    readonly core: Core,
    private readonly model: Model,
    private readonly job: Job,
  ) {
    this.instance = new PooledInstance(model.module);
    this.map = model.map;
    this.isBulk = model.isBulk;
    this.areas = jobAreas(job, this.map);
    if (job.source) {
      this.feeder = new Feeder(job.source, this.map, this.harness.jobAddress(), this.areas.end);
      this.areas.end = this.feeder.end;
    }
    this.instance.keep(this.areas.end);
    writeJob(this.view, this.map, this.harness.jobAddress(), job, this.areas);

    this.harness.powerUp(this.isBulk);
    const roms = core.fillRoms?.(job.cues[0]?.key ?? 0n, job.program);
    const held = roms && this.isBulk ? hardwareRoms(core.signals, roms) : roms;
    const romWords = Object.entries(held ?? {}).flatMap(([rom, words]) =>
      words.map((word, address): [string, bigint] => [`${rom}[${address}]`, word]),
    );
    this.write([...romWords, ...(job.preload ?? [])]);
    this.reset();
    this.runTo(0);
  }

  private get harness(): Harness {
    return this.instance.exports;
  }

  private get view(): DataView<ArrayBuffer> {
    return this.instance.view;
  }

  get progress(): Progress {
    return readProgress(this.view, this.map.progress);
  }

  get finished(): boolean {
    const { received, cycle } = this.progress;
    return received === blockCountOf(this.job) || cycle >= this.stoppedAt;
  }

  /** Runs towards a cycle, and appends so many words of each sample, listed at `areas.end`, to `out`. */
  private runSlice(until: number, wordCount = 0, out = 0): void {
    const { progress } = this;
    const fed = this.feeder?.prepare(this.view, progress) ?? Infinity;
    const stop = Math.min(until, progress.cycle + fed, sliceEndFrom(progress.cycle + 1));
    if (this.isBulk) this.harness.runBulk(stop);
    else this.harness.runTrace(stop, this.areas.end, wordCount, out);
    this.checkAdvance();
  }

  runTo(until = Infinity): this {
    while (!this.finished && this.progress.cycle < until) this.runSlice(until);
    return this;
  }

  sample({ words }: Selection, cycles: number): Int32Array<ArrayBuffer> {
    const start = this.progress.cycle;
    const out = this.areas.end + words.byteLength;
    const wordsUpTo = (cycle: number): number =>
      (cycle - start) * this.core.samplesPerCycle * words.length;
    this.instance.growTo(out + 4 * wordsUpTo(start + cycles));
    new Uint32Array(this.view.buffer, this.areas.end).set(words);
    while (!this.finished && this.progress.cycle < start + cycles) {
      this.runSlice(start + cycles, words.length, out + 4 * wordsUpTo(this.progress.cycle));
    }
    return new Int32Array(this.view.buffer, out, wordsUpTo(this.progress.cycle));
  }

  private checkAdvance(): void {
    const { received, cycle } = this.progress;
    if (received !== this.lastAdvance.received) this.lastAdvance = { received, cycle };
    if (cycle < sliceEndFrom(this.lastAdvance.cycle) + patienceCycles) return;
    if (this.job.program === undefined) {
      const waited = patienceCycles.toLocaleString('en');
      throw new Error(`The core ${this.core.design.id} gave no result in ${waited} cycles.`);
    }
    this.stoppedAt = cycle;
  }

  outcomes(): Outcome[] {
    const { view, map, areas } = this;
    return range(this.progress.received).map((block) =>
      readOutcome(view, map, areas.outcomes, block),
    );
  }

  runThrough(first: number, count: number): Outcome[] {
    const { feeder } = this;
    if (!feeder) throw new Error('This job has no source.');
    feeder.noted = first;
    while (!this.finished && this.progress.received < first + count) this.runSlice(Infinity);
    const blocks = range(Math.min(count, this.progress.received - first));
    const outcomes = blocks.map((index) => feeder.outcome(this.view, first + index));
    feeder.noted = undefined;
    return outcomes;
  }

  reset(): void {
    this.harness.reset(this.isBulk);
  }

  read(name: string): bigint {
    const { offset, bits } = signalNamed(this.model.signals, name);
    return readValue(this.view, this.map.rig + offset, bits);
  }

  write(values: Iterable<[name: string, value: bigint]>): void {
    for (const [name, value] of values) {
      const { offset, bits } = signalNamed(this.model.signals, name);
      writeValue(this.view, this.map.rig + offset, bits, value);
    }
    this.harness.settle(this.isBulk);
  }

  checkpoint(into: Uint8Array = new Uint8Array(this.map.rigBytes)): Uint8Array {
    into.set(new Uint8Array(this.view.buffer, this.map.rig, this.map.rigBytes));
    return into;
  }

  restore(checkpoint: Uint8Array): void {
    new Uint8Array(this.view.buffer).set(checkpoint, this.map.rig);
    this.lastAdvance = this.progress;
  }

  takeDriver(from: this, held: 'same' | 'empty'): void {
    copyDriver(from.view, from.map, this.view, this.map, held === 'empty');
    this.lastAdvance = this.progress;
  }
}

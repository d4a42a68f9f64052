import { at } from '../../lib/arrays';
import type { Job, Outcome } from '../job';
import type { Core, Machine, Progress } from '../machine';
import { select, type Selection } from '../samples';
import { readValue, signalNamed } from '../signals';
import { netWords } from './compile';
import type { Driver } from './driver';
import type { Rig } from './rig';
import type { WireTable } from './wires';

/** What a machine needs of its core. */
export interface Parts {
  /** In cycle 0. */
  rigFor(job: Job): Rig;
  wires(): WireTable;
  write(rig: Rig, lane: number, values: Iterable<[name: string, value: bigint]>): void;
}

/** One job, in the first lane. Both builds are the same: a wire is worked out only when it is read. */
export class GateMachine implements Machine {
  private readonly rig: Rig;
  private readonly driver: Driver;
  private samples = new Int32Array(0);

  constructor(
    readonly core: Core,
    private readonly parts: Parts,
    job: Job,
  ) {
    this.rig = parts.rigFor(job);
    this.driver = at(this.rig.drivers, 0);
  }

  get progress(): Progress {
    const { counts, digest } = this.driver;
    return { cycle: this.rig.cycle, offered: counts.offered, received: counts.received, digest };
  }

  get finished(): boolean {
    return this.rig.finished;
  }

  runTo(cycle?: number): this {
    this.rig.runTo(cycle);
    return this;
  }

  sample({ words }: Selection, cycles: number): Int32Array<ArrayBuffer> {
    const { rig, driver } = this;
    const wires = this.parts.wires();
    let length = 0;
    const take = (): void => {
      if (length + words.length > this.samples.length) {
        const old = this.samples;
        this.samples = new Int32Array(2 * (length + words.length));
        this.samples.set(old);
      }
      wires.gather(rig.lanes, words, this.samples, length);
      const { received, offered } = driver.counts;
      for (let index = 0; (words[index] ?? 2) < 2; index++) {
        this.samples[length + index] = words[index] ? offered : received;
      }
      length += words.length;
    };
    for (const until = rig.cycle + cycles; rig.cycle < until && !rig.finished; rig.finishCycle()) {
      take();
      rig.fall();
      if (this.core.samplesPerCycle === 2) take();
    }
    return this.samples.subarray(0, length);
  }

  read(name: string): bigint {
    const signal = signalNamed(this.core.signals, name);
    const { words } = select([signal]);
    const out = new Int32Array(words.length);
    this.parts.wires().gather(this.rig.lanes, words, out, 0);
    return readValue(new DataView(out.buffer), 0, signal.bits);
  }

  write(values: Iterable<[name: string, value: bigint]>): void {
    this.parts.write(this.rig, 0, values);
  }

  reset(): void {
    this.rig.reset();
  }

  /** The cycle and the driver's counts come first, then its values, then a bit for each variable. */
  private get layout(): { valuesAt: number; bitsAt: number; variables: number } {
    const valuesAt = 4 * (1 + Object.keys(this.driver.counts).length);
    const bitsAt = valuesAt + this.driver.valueBytes.length;
    return { valuesAt, bitsAt, variables: this.rig.lanes.compiled.variables.length };
  }

  checkpoint(into?: Uint8Array): Uint8Array {
    const { rig, driver } = this;
    const { valuesAt, bitsAt, variables } = this.layout;
    const bytes = into?.fill(0) ?? new Uint8Array(bitsAt + Math.ceil(variables / 8));
    bytes.set(
      new Uint8Array(Int32Array.of(rig.cycle, ...Object.values({ ...driver.counts })).buffer),
    );
    bytes.set(driver.valueBytes, valuesAt);
    const { words } = rig.lanes;
    for (let index = 0; index < variables; index++) {
      (bytes[bitsAt + (index >> 3)] as number) |=
        ((words[netWords * (index + 1)] as number) & 1) << (index & 7);
    }
    return bytes;
  }

  restore(bytes: Uint8Array): void {
    const { rig, driver } = this;
    const { valuesAt, bitsAt, variables } = this.layout;
    const [cycle = 0, ...counts] = new Int32Array(bytes.slice(0, valuesAt).buffer);
    rig.cycle = cycle;
    Object.keys(driver.counts).forEach((name, index) =>
      Reflect.set(driver.counts, name, counts[index]),
    );
    driver.valueBytes.set(bytes.subarray(valuesAt, bitsAt));
    const words = rig.lanes.change();
    for (let index = 0; index < variables; index++) {
      words[netWords * (index + 1)] = ((bytes[bitsAt + (index >> 3)] as number) >> (index & 7)) & 1;
    }
    rig.review(0);
  }

  outcomes(): Outcome[] {
    // The driver writes them again if the run is rewound.
    return this.driver.finishedOutcomes().map((outcome) => ({ ...outcome }));
  }

  runThrough(first: number, count: number): Outcome[] {
    const { rig, driver } = this;
    const { notes } = driver;
    driver.notes = { first, count, outcomes: [] };
    while (!rig.finished && driver.counts.received < first + count) rig.runTo(rig.cycle + 1);
    const outcomes = driver.finishedOutcomes();
    driver.notes = notes;
    return outcomes;
  }
}

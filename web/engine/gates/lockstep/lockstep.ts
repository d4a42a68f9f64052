// 128 streams of random blocks through one core, all on one schedule. Blocks and masks are drawn as
// they lie, a bit for each lane, so nothing is done lane by lane.
import type { Stream } from '../../../designs/design';
import { at } from '../../../lib/arrays';
import { bitOf, scrambled } from '../../../lib/bits';
import { type Bits, type Literal, nodeOf } from '../../../netlist/graph';
import { netWords } from '../compile';
import type { GateCore } from '../core';
import { netBytes } from '../generate';
import type { Places } from './clocking';
import { type Cycle, cycleOf } from './cycle';
import { borderOf, Layout, memory } from './layout';
import { type Change, controls } from './schedule';

export { memory };

/** Whose playback is in the memory. */
let resident: Uint8Array | undefined;

export interface Job {
  key: bigint;
  changes: Change[];
  /** The most blocks that a run takes in, and the cycle by whose start it ends. */
  blocks: number;
  lastCycle: number;
  /** The counts of so many cycles are kept. */
  keptCycles: number;
  collects: boolean;
  /** Nets that are the same in all lanes will not be read, which saves running them again and again. */
  playsBack: boolean;
  /** Otherwise masks and fresh bits are zeros. */
  isMasked: boolean;
}

export const inAllLanes = (value: bigint, bits: number): Int32Array =>
  new Int32Array(netWords * bits).map((_, word) => -bitOf(value, Math.floor(word / netWords)));

/** What a job's ROMs hold, as constants. */
function romsOf(core: GateCore, key: bigint): Record<string, Bits> {
  const { inputs, roms } = core.circuit;
  if (!roms.length) return {};
  const { lanes } = core.rigFor([{ blocks: 1, cues: [{ block: 0, key, decrypt: false }] }]);
  const read = (bit: Literal): Literal => at(lanes.words, lanes.compiled.wordOf(bit)) & 1;
  return Object.fromEntries(roms.map((name) => [name, (inputs[name] ?? []).map(read)]));
}

/** In bytes. Past it, steady logic is run each time like the rest. */
const largestPlayback = 2 ** 25;

function cycleFor(core: GateCore, { key, collects, playsBack, lastCycle }: Job): Cycle {
  const { circuit, design } = core;
  const wishes = { roms: romsOf(core, key), collects, playsBack };
  const cycle = cycleOf(circuit, design.ports, wishes);
  if (borderOf(cycle).length * lastCycle <= largestPlayback) return cycle;
  return cycleOf(circuit, design.ports, { ...wishes, playsBack: false });
}

const isNew = (stream: 'keyWord' | 'dataWord', change: Change, last?: Change): boolean =>
  change[stream] !== last?.[stream] || (change[stream] >= 0 && change.block !== last.block);

const onlyData = (changes: Change[]): Change[] =>
  changes
    .filter((change, index) => isNew('dataWord', change, changes[index - 1]))
    .map((change) => ({ ...change, flags: 0, keyWord: -1 }));

/** Places are numbers of 32-bit words, and a net takes four. */
export class Lockstep {
  /** The cycle that is next to run. That of the reset is -1. */
  cycle = -1;
  words = new Int32Array(0);
  private readonly layout: Layout;
  private readonly key: number;
  private readonly keyNets: Int32Array;
  private readonly blocks: number;
  /** By node of the core's circuit: an input's place, or minus one more than a flip-flop's number. */
  private readonly homes: Int32Array;
  /** The flip-flops that power up high. */
  private readonly ones: number[];
  private readonly playback: Uint8Array;
  private changes: Change[];
  private next = 0;

  constructor(
    private readonly core: GateCore,
    private readonly job: Job,
  ) {
    const { circuit, design } = core;
    const cycle = cycleFor(core, job);
    const layout = (this.layout = new Layout(cycle, job.keptCycles, job.lastCycle + 1));
    this.key = this.reserve(design.cipher.keyBits);
    this.keyNets = inAllLanes(job.key, design.cipher.keyBits);
    this.blocks = this.reserve(job.blocks * design.cipher.blockBits);

    this.homes = new Int32Array(circuit.logic.size);
    const numbers = new Map(cycle.varying.state.map((bit, index) => [bit, index]));
    circuit.flipFlops.forEach(({ value }, index) => {
      this.homes[nodeOf(value)] = -1 - (numbers.get(at(cycle.flipFlops, index)) ?? -1);
    });
    for (const [port, { first }] of Object.entries(layout.pins)) {
      circuit.inputs[port]?.forEach((bit, index) => {
        this.homes[nodeOf(bit)] = first + netWords * index;
      });
    }
    controls.forEach((port, index) => {
      for (const bit of circuit.inputs[port] ?? [])
        this.homes[nodeOf(bit)] = layout.flags + netWords * index;
    });
    this.ones = circuit.flipFlops.flatMap(({ initial }, index) =>
      initial ? layout.powerUpPlace(at(cycle.flipFlops, index)) : [],
    );
    this.playback = new Uint8Array(layout.places.border.count * (job.lastCycle + 1));
    this.changes = job.changes;
    if (this.playback.length) this.record();
    // What is played back needs no driving.
    if (cycle.playsBack && !design.ports.shares) this.changes = onlyData(job.changes);
  }

  get places(): Places {
    return this.layout.places;
  }

  /** Room for so many nets. */
  reserve(nets: number): number {
    return this.layout.reserve(nets);
  }

  private record(): void {
    const { playback, layout } = this;
    const { count } = layout.places.border;
    this.start();
    const { words } = this;
    this.runTo(this.job.lastCycle, (from, to) => {
      for (let step = from; step < to; step++) {
        const first = layout.stepSteady(words);
        for (let net = 0; net < count; net++)
          playback[count * step + net] = words[first + netWords * net] as number;
      }
    });
    resident = undefined;
  }

  /** Powers up, and draws the blocks. Each list of numbers gives a run of its own. */
  start(...seeds: number[]): void {
    const { design } = this.core;
    const words = (this.words = new Int32Array(memory.buffer)).fill(0, 0, this.layout.stateEnd);
    [this.cycle, this.next] = [-1, 0];
    const generator = this.places.generator / 4;
    for (let word = 0; word < 4 * netWords; word++) {
      words[generator + word] = seeds.reduce(
        (hash, seed) => scrambled(hash + seed),
        scrambled(word + 1),
      );
    }
    for (const place of this.ones) this.setAll(place, 1);
    if (resident !== this.playback)
      new Uint8Array(memory.buffer).set((resident = this.playback), this.places.border.table);
    words.set(this.keyNets, this.key);
    this.draw(this.blocks, this.job.blocks * design.cipher.blockBits);
    if (design.ports.keyLifetime === 'held') this.drive('key_i', design.ports.key, this.key, 0);
  }

  draw(first: number, nets: number): void {
    this.layout.kernel.draw(4 * first, 4 * first + netBytes * nets);
  }

  private setAll(first: number, level: number): void {
    const { words } = this;
    words[first] = words[first + 1] = words[first + 2] = words[first + 3] = -level;
  }

  /** The bits of a block, lowest first. They may be changed until it goes in. */
  block(index: number): number {
    return this.blocks + netWords * this.core.design.cipher.blockBits * index;
  }

  /** The flip-flops in the cycle that is next to run or, `back` by one, in that before. */
  private bank(back = 0): number {
    return this.layout.banks[(this.cycle + 1 + back) & 1] as number;
  }

  /** Of a variable of the core's circuit. ROMs, and flip-flops that are played back, read as zeros. */
  wordOf(variable: Literal): number {
    const home = this.homes[nodeOf(variable)] as number;
    return home < 0 ? this.bank() + netWords * (-1 - home) : home;
  }

  /** Of a flip-flop, in the cycle before. */
  earlierWordOf(variable: Literal): number {
    const word = this.wordOf(variable);
    return word && word - this.bank() + this.bank(1);
  }

  /** Whether any lane has left the schedule: in taking words, and in giving them. */
  get astray(): { inputs: boolean; results: boolean } {
    const first = this.bank();
    const [inputs = false, results = false] = [first, first + netWords].map((start) =>
      this.words.subarray(start, start + netWords).some(Boolean),
    );
    return { inputs, results };
  }

  /** Copies the latest result, lowest bit first. */
  saveResult(to: number): void {
    const { width, offsets } = this.core.design.ports.result;
    const first = this.bank() + 2 * netWords;
    offsets.forEach((offset, word) => {
      const from = first + netWords * width * word;
      this.words.copyWithin(to + netWords * offset, from, from + netWords * width);
    });
  }

  /** Overwrites some lanes of a block with the nets from `source` on. See `Clocking.blend`. */
  overwrite(block: number, source: number, lanes: number, flip: number): void {
    this.layout.kernel.blend(
      4 * this.block(block),
      4 * this.block(block + 1),
      4 * source,
      4 * lanes,
      flip,
    );
  }

  /** Puts one word of a value on a port, in fresh shares. Idle lines carry zeros. */
  private drive(port: 'key_i' | 'data_i', stream: Stream, value: number, word: number): void {
    const { kernel, pins } = this.layout;
    const start = 4 * pins[port].first;
    const end = start + netBytes * pins[port].count;
    if (start === end) return;
    if (word < 0) return kernel.invert(start, end, start);
    const size = Math.min(netBytes * stream.width, end - start);
    kernel.copy(start, start + size, 4 * value + netBytes * (stream.offsets[word] as number));
    if (start + size === end || !this.job.isMasked) return;
    kernel.draw(start + size, end);
    for (let share = start + size; share < end; share += size)
      kernel.invert(start, start + size, share);
  }

  private apply(change: Change, last?: Change): void {
    const { key, data, keyLifetime } = this.core.design.ports;
    for (let rest = change.flags ^ (last?.flags ?? 0); rest; rest &= rest - 1) {
      const flag = 31 - Math.clz32(rest & -rest);
      this.setAll(this.layout.flags + netWords * flag, (change.flags >> flag) & 1);
    }
    if (!last) return;
    if (keyLifetime !== 'held' && isNew('keyWord', change, last))
      this.drive('key_i', key, this.key, change.keyWord);
    if (isNew('dataWord', change, last))
      this.drive('data_i', data, this.block(change.block), change.dataWord);
  }

  /** To the start of a cycle, whose inputs then stand on the ports. */
  runTo(until: number, step = this.layout.kernel.step): void {
    const { changes } = this;
    const { isMasked } = this.job;
    for (;;) {
      const change = changes[this.next];
      if (change?.cycle === this.cycle) {
        this.apply(change, this.next ? changes[this.next - 1] : undefined);
        this.next++;
      }
      if (this.cycle >= until) return;
      const stop = Math.min(until, changes[this.next]?.cycle ?? until);
      step(this.cycle + 1, stop + 1, Number(isMasked));
      this.cycle = stop;
    }
  }
}

// 128 streams of random blocks through one core, all on one schedule. Blocks and masks are drawn as
// they lie, a bit for each lane, so nothing is done lane by lane.
import type { Stream } from '../../../designs/design';
import { at, range } from '../../../lib/arrays';
import { bitOf, scrambled } from '../../../lib/bits';
import { type Bits, type Literal, nodeOf } from '../../../netlist/graph';
import { instantiate } from '../assemble';
import { makeRoom, netWords, type Program } from '../compile';
import type { GateCore } from '../core';
import { generate, netBytes } from '../generate';
import { type Clocking, clocking, type Places } from './clocking';
import { cycleOf } from './cycle';
import type { Change } from './schedule';

/** A run is over before another starts, so one memory serves a thread. */
export const memory = new WebAssembly.Memory({ initial: 1 });

export interface Job {
  key: bigint;
  changes: Change[];
  /** The most blocks that a run takes in. */
  blocks: number;
  /** The counts of so many cycles are kept. */
  keptCycles: number;
  collects: boolean;
  /** Otherwise masks and fresh bits are zeros. */
  isMasked: boolean;
}

/** What a job's ROMs hold, as constants. */
function romsOf(core: GateCore, key: bigint): Record<string, Bits> {
  const { lanes } = core.rigFor([{ blocks: 1, cues: [{ block: 0, key, decrypt: false }] }]);
  const { inputs, roms } = core.circuit;
  const read = (bit: Literal): Literal => at(lanes.words, lanes.compiled.wordOf(bit)) & 1;
  return Object.fromEntries(roms.map((name) => [name, (inputs[name] ?? []).map(read)]));
}

/** Places are numbers of 32-bit words, and a net takes four. */
export class Lockstep {
  /** The cycle that is next to run. That of the reset is -1. */
  cycle = -1;
  words = new Int32Array(0);
  readonly places: Places;
  /** The gates of a cycle. */
  readonly cost: number;
  private end = netBytes;
  private readonly kernel: Clocking;
  private readonly flags: number;
  private readonly pins: Record<'key_i' | 'data_i' | 'random_i', { first: number; count: number }>;
  private readonly banks: number[];
  private readonly key: number;
  private readonly blocks: number;
  /** By node of the core's circuit: an input's place, or minus one more than a flip-flop's number. */
  private readonly homes: Int32Array;
  private readonly stateEnd: number;
  private next = 0;

  constructor(
    private readonly core: GateCore,
    private readonly job: Job,
  ) {
    const { circuit, design } = core;
    const cycle = cycleOf(circuit, design.ports, romsOf(core, job.key), job.collects);
    const { logic, state, targets } = cycle;
    const variableAddresses = new Int32Array(logic.size);
    const place = (bits: Bits, first = this.reserve(bits.length)): number => {
      bits.forEach((bit, index) => (variableAddresses[nodeOf(bit)] = 4 * first + netBytes * index));
      return first;
    };
    this.flags = place(cycle.flags);
    const pinsOf = (bits: Bits): { first: number; count: number } => ({
      first: place(bits),
      count: bits.length,
    });
    const { key_i, data_i, random_i } = cycle.pins;
    this.pins = { key_i: pinsOf(key_i), data_i: pinsOf(data_i), random_i: pinsOf(random_i) };

    // What a step needs besides its targets lies behind them, so a first try gives a bank's size.
    const plan = { logic, variableAddresses, targets };
    const first = place(state, this.end / 4);
    const address = this.end + netBytes * targets.length;
    const nets = (generate({ ...plan, address }).end - address) / netBytes;
    this.banks = [this.reserve(nets), this.reserve(nets)];
    const steps = [first, at(this.banks, 1)].map((from, bank) => {
      place(state, from);
      return generate({ ...plan, address: 4 * at(this.banks, 1 - bank) }).bytes;
    });
    this.stateEnd = this.end / 4;
    this.cost = logic.size;

    const planes = targets.length - state.length;
    const countIn = (bank: number): number => 4 * at(this.banks, bank) + netBytes * state.length;
    const cycles = 2 ** Math.ceil(Math.log2(job.keptCycles));
    this.places = {
      generator: 4 * this.reserve(4),
      freshBits: { address: 4 * this.pins.random_i.first, count: random_i.length },
      counts: [countIn(1), countIn(0)],
      planes,
      ring: { address: 4 * this.reserve(planes * cycles), cycles },
    };
    this.key = this.reserve(design.cipher.keyBits);
    this.blocks = this.reserve(job.blocks * design.cipher.blockBits);

    const [even, odd] = steps.map((bytes) => instantiate<Program>(bytes, { memory }).run);
    this.kernel = clocking(this.places, {
      memory,
      even: even as () => void,
      odd: odd as () => void,
    });

    this.homes = new Int32Array(circuit.logic.size);
    circuit.flipFlops.forEach(({ value }, index) => (this.homes[nodeOf(value)] = -1 - index));
    for (const [port, { first }] of Object.entries(this.pins)) {
      circuit.inputs[port]?.forEach((bit, index) => {
        this.homes[nodeOf(bit)] = first + netWords * index;
      });
    }
  }

  /** Room for so many nets. */
  reserve(nets: number): number {
    const first = this.end / 4;
    makeRoom(memory, (this.end += netBytes * nets));
    return first;
  }

  /** Powers up, and draws the blocks. Each list of numbers gives a run of its own. */
  start(...seeds: number[]): void {
    const { circuit, design } = this.core;
    const words = (this.words = new Int32Array(memory.buffer)).fill(0, 0, this.stateEnd);
    [this.cycle, this.next] = [-1, 0];
    const generator = this.places.generator / 4;
    for (let word = 0; word < 4 * netWords; word++) {
      words[generator + word] = seeds.reduce(
        (hash, seed) => scrambled(hash + seed),
        scrambled(word + 1),
      );
    }
    circuit.flipFlops.forEach(({ initial }, index) => {
      if (initial) this.setAll(at(this.banks, 0) + netWords * index, 1);
    });
    for (const bit of range(design.cipher.keyBits))
      this.setAll(this.key + netWords * bit, bitOf(this.job.key, bit));
    this.draw(this.blocks, this.job.blocks * design.cipher.blockBits);
    if (design.ports.keyLifetime === 'held') this.drive('key_i', design.ports.key, this.key, 0);
  }

  draw(first: number, nets: number): void {
    this.kernel.draw(4 * first, 4 * first + netBytes * nets);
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
    return this.banks[(this.cycle + 1 + back) & 1] as number;
  }

  /** Of a variable of the core's circuit. What is the same in all lanes reads as zeros. */
  wordOf(variable: Literal): number {
    const home = this.homes[nodeOf(variable)] as number;
    return home < 0 ? this.bank() + netWords * (-1 - home) : home;
  }

  /** Of a flip-flop, in the cycle before. */
  earlierWordOf(variable: Literal): number {
    return this.wordOf(variable) - this.bank() + this.bank(1);
  }

  /** Whether any lane has left the schedule: in taking words, and in giving them. */
  get astray(): { inputs: boolean; results: boolean } {
    const first = this.bank() + netWords * this.core.circuit.flipFlops.length;
    const [inputs = false, results = false] = [first, first + netWords].map((start) =>
      this.words.subarray(start, start + netWords).some(Boolean),
    );
    return { inputs, results };
  }

  /** Copies the latest result, lowest bit first. */
  saveResult(to: number): void {
    const { width, offsets } = this.core.design.ports.result;
    const first = this.bank() + netWords * (this.core.circuit.flipFlops.length + 2);
    offsets.forEach((offset, word) => {
      const from = first + netWords * width * word;
      this.words.copyWithin(to + netWords * offset, from, from + netWords * width);
    });
  }

  /** Puts one word of a value on a port, in fresh shares. Idle lines carry zeros. */
  private drive(port: 'key_i' | 'data_i', stream: Stream, value: number, word: number): void {
    const { words } = this;
    const { first, count } = this.pins[port];
    if (word < 0) return void words.fill(0, first, first + netWords * count);
    const width = Math.min(stream.width, count);
    const size = netWords * width;
    const from = value + netWords * (stream.offsets[word] as number);
    words.copyWithin(first, from, from + size);
    if (count === width || !this.job.isMasked) return;
    this.draw(first + size, count - width);
    for (let share = first + size; share < first + netWords * count; share += size) {
      for (let index = 0; index < size; index++)
        (words[first + index] as number) ^= words[share + index] as number;
    }
  }

  private apply(change: Change, last?: Change): void {
    const { key, data, keyLifetime } = this.core.design.ports;
    for (let rest = change.flags ^ (last?.flags ?? 0); rest; rest &= rest - 1) {
      const flag = 31 - Math.clz32(rest & -rest);
      this.setAll(this.flags + netWords * flag, (change.flags >> flag) & 1);
    }
    if (!last) return;
    const isNew = (word: number, before: number): boolean =>
      word !== before || (word >= 0 && change.block !== last.block);
    if (keyLifetime !== 'held' && isNew(change.keyWord, last.keyWord))
      this.drive('key_i', key, this.key, change.keyWord);
    if (isNew(change.dataWord, last.dataWord))
      this.drive('data_i', data, this.block(change.block), change.dataWord);
  }

  /** To the start of a cycle, whose inputs then stand on the ports. */
  runTo(until: number): void {
    const { changes, isMasked } = this.job;
    for (;;) {
      const change = changes[this.next];
      if (change?.cycle === this.cycle) {
        this.apply(change, this.next ? changes[this.next - 1] : undefined);
        this.next++;
      }
      if (this.cycle >= until) return;
      const stop = Math.min(until, changes[this.next]?.cycle ?? until);
      this.kernel.step(this.cycle + 1, stop + 1, Number(isMasked));
      this.cycle = stop;
    }
  }
}

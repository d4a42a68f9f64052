// The model of power: a cycle costs one unit for each register bit that changes, plus noise. A core
// encrypts 128 streams of blocks under one key, and each block of those is a batch of 128 traces.
import { deviation, mean } from 'd3-array';
import { designName } from '../../../designs/design';
import { netWords } from '../../../engine/gates/compile';
import type { GateCore } from '../../../engine/gates/core';
import { laneCount } from '../../../engine/gates/lanes';
import { inAllLanes, Lockstep, memory } from '../../../engine/gates/lockstep/lockstep';
import { transpose } from '../../../engine/gates/pieces';
import { at } from '../../../lib/arrays';
import { countOnes, scrambled } from '../../../lib/bits';
import { InputError } from '../../../lib/errors';
import { Random } from '../experiments/random';
import { isAllLogic, withNetsStored } from './allLogic';
import { laneOf, type Meter, meterFor, noiseValues } from './meter';
import { alone, inStream, type Timing } from './timing';

export interface Setup {
  key: bigint;
  /** Of blocks, masks and noise. */
  seed: number;
  /** A standard deviation, in bit flips. */
  noise: number;
  /** A trace is cut after so many cycles. */
  mostCycles?: number;
  /** Each trace falls at random into one of two groups. A group has a fixed block, or random ones. */
  groups?: [bigint | undefined, bigint | undefined];
  /** Whether `ciphertexts` will be asked for. Collecting them takes time. */
  texts?: boolean;
  /** Masks and fresh bits are zeros. */
  unmasked?: boolean;
  /** No net will be read that is the same in all lanes. The traces are the same, and come sooner. */
  powerOnly?: boolean;
  /** The highest order of a t-test on the meter's sums. */
  order?: number;
}

/** Both get the number of a batch, which counts on from run to run. */
export interface Watcher {
  /** When its last cycle has run. */
  onBatch?: (batch: number) => void;
  /** At the start of each cycle of its trace. Read the nets through `bench.lanes`. */
  onCycle?: (batch: number, cycle: number) => void;
}

/** The first run of a bench, which is no part of any experiment. */
const trialRun = -1;

function noiseTable(seed: number, noise: number): Float32Array {
  const random = new Random(~seed);
  const values = Float64Array.from({ length: noiseValues }, () => random.normal());
  const [centre = 0, spread = 1] = [mean(values), deviation(values)];
  // It wraps round, so that each value is as likely as any other in every lane.
  return Float32Array.from(
    { length: noiseValues + laneCount },
    (_, index) => (noise * (at(values, index % noiseValues) - centre)) / spread,
  );
}

/** A batch is the same whoever asks for it, and whatever was asked for before. */
export class Bench {
  /** The length of a trace. It starts in the cycle in which the block's first word goes in. */
  readonly cycles: number;
  readonly timing: Timing;
  readonly lanes: Lockstep;
  readonly meter: Meter;
  private readonly noise: Float32Array;
  private readonly places: Record<
    'noise' | 'sides' | 'groups' | 'fixed' | 'results' | 'power',
    number
  >;
  /** For each group with a fixed block: its nets. */
  private readonly fixed: (Int32Array | undefined)[];
  private run = 0;

  constructor(
    readonly core: GateCore,
    readonly setup: Setup,
    timing = inStream(core, setup.key),
  ) {
    const { key, seed, noise, mostCycles = Infinity, groups = [], order = 1 } = setup;
    const { blockBits } = core.design.cipher;
    const { changes, blocks, latency, outcomes, isAlone } = (this.timing = timing);
    this.cycles = Math.min(latency, mostCycles);
    const lanes = (this.lanes = new Lockstep(core, {
      ...{ key, changes, blocks, collects: Boolean(setup.texts), isMasked: !setup.unmasked },
      playsBack: Boolean(setup.powerOnly),
      lastCycle: at(outcomes, outcomes.length - 1).lastOut + latency + 1,
      keptCycles: isAlone ? at(outcomes, 0).lastOut + 2 : latency + 1,
    }));
    this.noise = noiseTable(seed, noise);
    this.fixed = groups.map((block) =>
      block === undefined ? block : inAllLanes(block, blockBits),
    );
    this.places = {
      noise: lanes.reserve(this.noise.length / netWords),
      fixed: lanes.reserve(blockBits),
      sides: lanes.reserve(blocks),
      groups: lanes.reserve(2 + 64),
      results: lanes.reserve(setup.texts ? blocks * blockBits : 0),
      power: lanes.reserve((this.cycles * laneCount) / netWords),
    };
    const { noise: table, groups: first } = this.places;
    const places = { noise: 4 * table, groups: 4 * first, masks: 4 * (first + 2 * netWords) };
    this.meter = meterFor({ ...lanes.places, ...places }, order, memory);
  }

  /** In a stream of blocks, unless the core's timing depends on them. */
  static of(given: GateCore, setup: Setup): Bench {
    const [core, overrun] = isAllLogic(given) ? [withNetsStored(given), 1] : [given, 0];
    const bench = new Bench(core, setup, inStream(core, setup.key, overrun));
    bench.play(trialRun, 0, Math.min(bench.timing.traced, 8), {});
    return bench.isAstray ? new Bench(core, setup, alone(core, setup.key, overrun)) : bench;
  }

  private get isAstray(): boolean {
    const { inputs, results } = this.lanes.astray;
    return inputs || (results && !this.timing.isAlone);
  }

  /** Runs the batches from one number up to another. Other benches must wait until it returns. */
  watch(from: number, to: number, watcher: Watcher): void {
    const { traced } = this.timing;
    for (let run = Math.floor(from / traced); run * traced < to; run++) {
      const first = run * traced;
      this.play(run, Math.max(0, from - first), Math.min(traced, to - first), watcher);
      if (this.isAstray) {
        throw new InputError(
          `For some blocks, ${designName(this.core.design)} takes another number of cycles. Its traces cannot be aligned.`,
        );
      }
    }
  }

  private start(run: number): void {
    const { lanes, places, timing } = this;
    lanes.start(this.setup.seed, (this.run = run));
    const { words } = lanes;
    new Float32Array(words.buffer).set(this.noise, places.noise);
    lanes.draw(places.sides, timing.blocks);
    this.fixed.forEach((nets, group) => {
      if (!nets) return;
      words.set(nets, places.fixed);
      for (let block = 0; block < timing.blocks; block++)
        lanes.overwrite(block, places.fixed, places.sides + netWords * block, group - 1);
    });
  }

  private play(run: number, from: number, to: number, { onBatch, onCycle }: Watcher): void {
    const { lanes, cycles, setup } = this;
    const { outcomes, margin, traced } = this.timing;
    const batchOf = (block: number): number => run * traced + block - margin;
    const startOf = (block: number): number => at(outcomes, block).firstIn;
    this.start(run);
    let saved = 0;
    for (let block = margin + from; block < margin + to; block++) {
      const end = Math.max(
        startOf(block) + cycles - 1,
        setup.texts ? at(outcomes, block).lastOut + 1 : 0,
      );
      for (let cycle = lanes.cycle + 1; cycle <= end; cycle++) {
        const savesAt = setup.texts ? (outcomes[saved]?.lastOut ?? end) + 1 : Infinity;
        lanes.runTo((cycle = onCycle ? cycle : Math.min(end, savesAt)));
        if (cycle === savesAt) lanes.saveResult(this.resultOf(saved++));
        // In a pipeline, the traces of later blocks have begun too.
        for (let each = block; onCycle && each < margin + to && startOf(each) <= cycle; each++) {
          if (cycle - startOf(each) < cycles) onCycle(batchOf(each), cycle - startOf(each));
        }
      }
      onBatch?.(batchOf(block));
    }
  }

  private blockOf(batch: number): number {
    return batch - this.run * this.timing.traced + this.timing.margin;
  }

  private resultOf(block: number): number {
    return this.places.results + netWords * this.core.design.cipher.blockBits * block;
  }

  // What follows is for a batch that a watcher has just been told of.

  /** The place in `lanes.words` of a net that is high in the lanes of the second group. */
  sidesOf(batch: number): number {
    return this.places.sides + netWords * this.blockOf(batch);
  }

  /** Has the meter write a batch's power, or add it to the sums at an address. */
  private measure(how: keyof Meter, batch: number, address: number): void {
    // A sample has the flips with which its cycle begins, and the reset is step 0.
    const step = at(this.timing.outcomes, this.blockOf(batch)).firstIn;
    const seed = scrambled(scrambled(this.setup.seed) + batch);
    this.meter[how](step, step + this.cycles, seed, address);
  }

  /** 128 samples for each cycle. It is no copy. */
  power(batch: number): Float32Array {
    this.measure('power', batch, 4 * this.places.power);
    return new Float32Array(memory.buffer, 4 * this.places.power, laneCount * this.cycles);
  }

  /** Adds some traces of a batch to the tallies at a place, and says how many each group got. */
  tally(batch: number, from: number, to: number, place: number): [number, number] {
    const { words } = this.lanes;
    const { groups } = this.places;
    const isWhole = to - from === laneCount;
    words.fill(isWhole ? -1 : 0, groups, groups + netWords);
    for (let trace = from; !isWhole && trace < to; trace++)
      (words[groups + (laneOf(trace) >> 5)] as number) |= 1 << laneOf(trace);
    let second = 0;
    for (let word = 0; word < netWords; word++) {
      const lanes =
        (words[groups + word] as number) & (words[this.sidesOf(batch) + word] as number);
      (words[groups + word] as number) ^= words[groups + netWords + word] = lanes;
      second += countOnes(lanes);
    }
    this.measure('sum', batch, 4 * place);
    return [to - from - second, second];
  }

  /** The group of each trace: 0 or 1. */
  groups(batch: number): Uint8Array {
    const [{ words }, first] = [this.lanes, this.sidesOf(batch)];
    return new Uint8Array(laneCount).map(
      (_, trace) => (at(words, first + (laneOf(trace) >> 5)) >>> laneOf(trace)) & 1,
    );
  }

  /** Four words for each trace, lowest first. `back` by one gives the blocks that went before. */
  plaintexts(batch: number, back = 0): Uint32Array {
    const block = this.blockOf(batch) - back;
    return this.texts(block < 0 ? undefined : this.lanes.block(block));
  }

  ciphertexts(batch: number, back = 0): Uint32Array {
    const block = this.blockOf(batch) - back;
    return this.texts(block < 0 ? undefined : this.resultOf(block));
  }

  private texts(first: number | undefined): Uint32Array {
    const { words } = this.lanes;
    const { blockBits } = this.core.design.cipher;
    const [texts, square] = [new Uint32Array(4 * laneCount), new Int32Array(32)];
    for (let piece = 0; first !== undefined && 32 * piece < blockBits; piece++) {
      for (let word = 0; word < netWords; word++) {
        for (let row = 0, bit = 32 * piece; row < 32; row++, bit++)
          square[row] = bit < blockBits ? (words[first + netWords * bit + word] as number) : 0;
        transpose(square);
        for (let trace = word; trace < laneCount; trace += netWords)
          texts[4 * trace + piece] = square[laneOf(trace) & 31] as number;
      }
    }
    return texts;
  }
}

/** One trace's text, out of those of its batch. */
export const textOf = (texts: Uint32Array, trace: number): bigint =>
  texts
    .subarray(4 * trace, 4 * trace + 4)
    .reduceRight((sum, word) => (sum << 32n) | BigInt(word), 0n);

// The model of power: a cycle costs one unit for each register bit that changes, plus noise.
import { sum } from 'd3-array';
import { keyFor } from '../../../designs/design';
import { type Core, type Machine, record } from '../../../engine/machine';
import { allOutcomes, measureCycles } from '../../../engine/runs/measure';
import { Run } from '../../../engine/runs/run';
import { maskOf, select, type Selection } from '../../../engine/samples';
import { offeredSignal } from '../../../engine/signals';
import { at, range } from '../../../lib/arrays';
import { countOnes, mask } from '../../../lib/bits';
import { type CoreKind, coreKindOf } from './coreKind';
import { encryptWith } from './experiment';
import { Random } from './random';
import { registersOf } from './registers';

/** A shorter encryption is traced whole, and a longer one through its first three steps. */
const wholeCycles = 80;
const batchWords = 2 ** 21;
const sliceWords = 2 ** 14;
/** Enough to fill a core's input buffers, so that the last block is timed like those of a stream. */
const pilotBlocks = 4;
const fewestInBatch = 32;
/** Noise is drawn from a table of this many normal values, which is far faster than making each. */
const noiseValues = 2 ** 12;

/** What a student with an oscilloscope has: one trace, and the texts. No key. */
export class Measurement {
  block = 0;
  /** Four words for each block, lowest first. */
  plaintexts = new Uint32Array();
  ciphertexts = new Uint32Array();

  constructor(readonly power: Float32Array) {}

  /** A bit of this trace's plaintext, or of the one so many blocks `back`. */
  plain(bit: number, back = 0): number {
    return this.bitOf(this.plaintexts, bit, back);
  }

  cipher(bit: number, back = 0): number {
    return this.bitOf(this.ciphertexts, bit, back);
  }

  private bitOf(texts: Uint32Array, bit: number, back: number): number {
    return ((texts[4 * (this.block - back) + (bit >> 5)] ?? 0) >>> (bit & 31)) & 1;
  }
}

function distance(words: Int32Array, one: number, other: number, counted: Int32Array): number {
  let ones = 0;
  for (let word = 0; word < counted.length; word++) {
    ones += countOnes(
      ((words[one + word] ?? 0) ^ (words[other + word] ?? 0)) & (counted[word] ?? 0),
    );
  }
  return ones;
}

/** The register bits that differ from the cycle before, in each cycle of a machine's job. */
function countFlips(machine: Machine, registers: Selection, flips: Uint16Array): void {
  // Verilator packs wires into the same words as narrow registers.
  const registerBits = maskOf(registers, [...registers.signals.values()]);
  const width = registers.words.length;
  const { samplesPerCycle } = machine.core;
  const cycles = Math.ceil(sliceWords / width);
  // A slice of samples, behind the last sample of the slice before.
  const words = new Int32Array((1 + cycles * samplesPerCycle) * width);
  flips.fill(0);
  while (!machine.finished) {
    const { buffer, first, count } = record(machine, registers, cycles);
    words.set(new Int32Array(buffer), width);
    for (let sample = 0; sample < count; sample++) {
      const cycle = (first + sample) >> (samplesPerCycle - 1);
      const changed = distance(words, sample * width, (sample + 1) * width, registerBits);
      flips[cycle] = (flips[cycle] ?? 0) + changed;
    }
    words.copyWithin(0, count * width, (count + 1) * width);
  }
}

function addNoise(
  power: Float32Array,
  flips: Uint16Array,
  first: number,
  noises: Float32Array,
  random: Random,
): void {
  for (let cycle = 0, word = 0; cycle < power.length; cycle++) {
    word = cycle & 1 ? word >> 16 : random.word();
    power[cycle] = (flips[first + cycle] ?? 0) + (noises[word & (noiseValues - 1)] ?? 0);
  }
}

/** The cycle in which each step of a block ends. Without probes, they are taken to be equally long. */
function stepEnds(run: Run, block: number, steps: number): number[] {
  const rows = run.rounds(block);
  if (rows.length > 2) return rows.map(({ cycle }) => cycle);
  const { firstIn, lastOut } = at(run.outcomes, block);
  // A core with narrow ports starts once the whole block is in.
  const offered = run.words(run.select([offeredSignal]), firstIn, lastOut + 1);
  const start =
    firstIn + offered.filter((count) => count <= block).length / run.core.samplesPerCycle - 1;
  return range(steps).map((step) => start + Math.ceil(((step + 1) * (lastOut - start)) / steps));
}

/** A core that encrypts an endless stream of random blocks under one random key. */
export class Bench {
  /** The length of a trace. It starts in the cycle in which the block's first word goes in. */
  readonly cycles: number;
  /** The key of the first step, from the model. It is only for marking the answer. */
  readonly roundKey: bigint;
  readonly kind: CoreKind;
  private readonly key: bigint;
  private readonly random: Random;
  private readonly registers: Selection;
  private readonly perBlock: number;

  constructor(
    private readonly core: Core,
    seed: number,
  ) {
    this.registers = select(registersOf(core));
    this.random = new Random(seed);
    this.key = keyFor(core.design, this.random.bits(core.design.cipher.keyBits));

    this.perBlock = measureCycles(core, false).perBlock;
    const pilot = new Run(core, { blocks: pilotBlocks, cues: encryptWith(this.key) });
    const { firstIn, lastOut } = at(pilot.outcomes, pilotBlocks - 1);
    const modelled = core.reference.steps(this.key, 0n, false);
    const ends = stepEnds(pilot, pilotBlocks - 1, modelled.length);
    const end = lastOut - firstIn < wholeCycles ? lastOut : at(ends, 2) + 1;
    this.cycles = end - firstIn + 1;
    this.roundKey = at(modelled, 0).key;
    const inRounds = at(ends, ends.length - 1) - at(ends, 0) + 1;
    this.kind = coreKindOf(core.design, inRounds, this.perBlock);
  }

  private drawBlocks(count: number): { words: Uint32Array<ArrayBuffer>; values: bigint[] } {
    const { blockBits } = this.core.design.cipher;
    const words = new Uint32Array(4 * count);
    for (let offset = 0; offset < blockBits; offset += 32) {
      const used = Number(mask(Math.min(32, blockBits - offset)));
      for (let index = offset / 32; index < words.length; index += 4) {
        words[index] = this.random.word() & used;
      }
    }
    const limbs = new BigUint64Array(words.buffer);
    const values = Array.from({ length: count }, (_, block) => {
      const low = at(limbs, 2 * block);
      return blockBits > 64 ? low | (at(limbs, 2 * block + 1) << 64n) : low;
    });
    return { words, values };
  }

  /** `noise` is a standard deviation, in bit flips. The one Measurement is reused for every trace. */
  *measure(noise: number): Generator<Measurement, never> {
    const { cycles, random, registers } = this;
    const noises = Float32Array.from({ length: noiseValues }, () => noise * random.normal());
    const measurement = new Measurement(new Float32Array(cycles));
    // Blocks at either end of a batch are not traced: there a pipeline would be half empty.
    const margin = Math.ceil(cycles / this.perBlock) + 2;
    // By bits, not by Verilator's layout, so that a rebuilt core gives a seed the same traces.
    const blockWords = (this.perBlock * sum(registers.signals.values(), ({ bits }) => bits)) / 32;
    const count = 2 * margin + Math.max(fewestInBatch, Math.ceil(batchWords / blockWords));
    // With ample room for the key's set-up and the last block's latency.
    const flips = new Uint16Array(Math.ceil(2 * count * this.perBlock) + 16 * cycles);

    for (;;) {
      const { words, values } = this.drawBlocks(count);
      const job = { blocks: values, cues: encryptWith(this.key) };
      const machine = this.core.start('trace', job);
      countFlips(machine, registers, flips);
      const outcomes = allOutcomes(machine, count);
      const limbs = new BigUint64Array(2 * count);
      outcomes.forEach(({ result }, block) => {
        limbs[2 * block] = result;
        limbs[2 * block + 1] = result >> 64n;
      });
      measurement.plaintexts = words;
      measurement.ciphertexts = new Uint32Array(limbs.buffer);

      for (let block = margin; block < count - margin; block++) {
        addNoise(measurement.power, flips, at(outcomes, block).firstIn, noises, random);
        measurement.block = block;
        yield measurement;
      }
    }
  }
}

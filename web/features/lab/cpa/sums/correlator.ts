// Traces with the same observed bits have the same predictions, so they are summed in groups before
// any guess is tried.
import { max } from 'd3-array';
import { laneCount } from '../../../../engine/gates/lanes';
import { transpose } from '../../../../engine/gates/pieces';
import { at } from '../../../../lib/arrays';
import type { Batch } from '../source';
import { kernelWith, vectorBytes } from './kernel';
import { knownIn, type Planes, tracesInPlane } from './known';
import type { Observer, Predictor, Sums } from './sums';

const partsInWord = 4;

/** A row is a 1, which counts the traces of a group, and then the samples. */
const rowBytes = (cycles: number): number => vectorBytes * Math.ceil((1 + cycles) / 4);

const tables = new WeakMap<Predictor, Uint8Array>();

function predictionsOf(predictor: Predictor): Uint8Array {
  const { observedBits, guesses, predict } = predictor;
  const table =
    tables.get(predictor) ??
    new Uint8Array(guesses << observedBits).map((_, index) =>
      predict(Math.floor(index / guesses), index % guesses),
    );
  tables.set(predictor, table);
  return table;
}

/** An observer, and the addresses of what it keeps for each part. */
interface Seated extends Observer {
  groups: number;
  sums: number[];
}

/** It has the worker's kernel to itself until `take` returns. */
export class Correlator {
  private readonly seated: Seated[];
  private readonly cycles: number;
  private readonly kernel: ReturnType<typeof kernelWith>['kernel'];
  private readonly floats: Float32Array;
  private readonly words: Int32Array;
  /** The address of a row for each guess. The rows of a batch are at 0. */
  private readonly products: number;
  /** The first trace. Single floats stay exact enough when it is taken from every other. */
  private centres: Float64Array | undefined;
  private readonly sums: Float64Array;
  private readonly squares: Float64Array;
  private count = 0;

  constructor(
    observers: Observer[],
    cycles: number,
    private readonly blockBits: number,
  ) {
    this.cycles = Math.min(cycles, max(observers, (each) => each.cycles) ?? 0);
    let used = laneCount * rowBytes(this.cycles);
    const reserve = (bytes: number): number => (used += bytes) - bytes;
    const guesses = max(observers, ({ predictors }) => max(predictors, (each) => each.guesses));
    this.products = reserve((guesses ?? 0) * rowBytes(this.cycles));
    this.seated = observers.map((observer) => {
      const own = Math.min(observer.cycles, cycles);
      const { predictors } = observer;
      return {
        ...observer,
        cycles: own,
        groups: reserve(4 * laneCount * Math.ceil(predictors.length / partsInWord)),
        sums: predictors.map(({ observedBits }) => reserve(rowBytes(own) << observedBits)),
      };
    });
    const { kernel, buffer } = kernelWith(used);
    [this.kernel, this.floats, this.words] = [
      kernel,
      new Float32Array(buffer),
      new Int32Array(buffer),
    ];
    [this.sums, this.squares] = [new Float64Array(this.cycles), new Float64Array(this.cycles)];
  }

  /** The traces of a batch from one number up to another. */
  add(batch: Batch, from: number, to: number): void {
    this.count += to - from;
    this.layRows(batch.power(), from, to);
    const knownFrom = knownIn(batch, this.blockBits);
    for (let first = from - (from % tracesInPlane); first < to; first += tracesInPlane) {
      const known = knownFrom(first);
      for (const { observe, groups } of this.seated)
        this.layGroups(observe(known), groups / 4 + first);
    }
    const stride = rowBytes(this.cycles);
    for (const { groups, sums, cycles } of this.seated) {
      sums.forEach((address, part) => {
        const byte = part % partsInWord;
        const first = groups + laneCount * (part - byte) + byte;
        const length = rowBytes(cycles);
        this.kernel.gather(
          stride * from,
          stride,
          first + 4 * from,
          first + 4 * to,
          address,
          length,
        );
      });
    }
  }

  private layRows(power: Float32Array, from: number, to: number): void {
    const { floats, cycles, sums, squares } = this;
    const stride = rowBytes(cycles) / 4;
    const centres = (this.centres ??= sums.map((_, cycle) => at(power, laneCount * cycle + from)));
    for (let trace = from; trace < to; trace++) floats[stride * trace] = 1;
    for (let cycle = 0; cycle < cycles; cycle++) {
      const centre = centres[cycle] as number;
      let sum = 0;
      let square = 0;
      for (let trace = from; trace < to; trace++) {
        const sample = power[laneCount * cycle + trace] as number;
        floats[stride * trace + 1 + cycle] = sample - centre;
        sum += sample;
        square += sample * sample;
      }
      (sums[cycle] as number) += sum;
      (squares[cycle] as number) += square;
    }
  }

  /** Gives each trace a byte for each part. */
  private layGroups(parts: Planes[], place: number): void {
    for (let first = 0; first < parts.length; first += partsInWord, place += laneCount) {
      const square = this.words.subarray(place, place + tracesInPlane).fill(0);
      for (let byte = 0; byte < partsInWord; byte++) {
        const planes = parts[first + byte] ?? [];
        for (let bit = 0; bit < planes.length; bit++)
          square[8 * byte + bit] = planes[bit] as number;
      }
      transpose(square);
    }
  }

  private weigh(predictor: Predictor, address: number, cycles: number): Sums['parts'][0] {
    const { floats, kernel, centres = [] } = this;
    const { guesses, observedBits } = predictor;
    const [predictions, length] = [predictionsOf(predictor), rowBytes(cycles)];
    const [sums, squares] = [new Float64Array(guesses), new Float64Array(guesses)];
    floats.fill(0, this.products / 4, (this.products + guesses * length) / 4);
    for (let group = 0; group < 1 << observedBits; group++, address += length) {
      const size = floats[address / 4] as number;
      for (let guess = 0; size && guess < guesses; guess++) {
        const predicted = predictions[group * guesses + guess] as number;
        if (!predicted) continue;
        (sums[guess] as number) += size * predicted;
        (squares[guess] as number) += size * predicted * predicted;
        kernel.addTimes(this.products + guess * length, address, length, predicted);
      }
    }
    const products = new Float64Array(guesses * cycles);
    sums.forEach((sum, guess) => {
      const row = (this.products + guess * length) / 4 + 1;
      for (let cycle = 0; cycle < cycles; cycle++)
        products[guess * cycles + cycle] =
          (floats[row + cycle] as number) + sum * (centres[cycle] as number);
    });
    return { sums, squares, products };
  }

  /** For each observer. */
  take(): Sums[] {
    return this.seated.map(({ predictors, sums, cycles }) => ({
      count: this.count,
      power: { sums: this.sums.slice(0, cycles), squares: this.squares.slice(0, cycles) },
      parts: predictors.map((predictor, part) => this.weigh(predictor, at(sums, part), cycles)),
    }));
  }
}

import { range } from '../lib/arrays';
import {
  readSmall,
  readValue,
  type Signal,
  signalNamed,
  type SignalTable,
  storageBytes,
  writeValue,
} from './signals';

/** Some signals, the 32-bit words of the model that hold them, and their places in such a sample. */
export interface Selection {
  words: Uint32Array;
  signals: SignalTable;
}

export function select(signals: Signal[]): Selection {
  const wordsOf = ({ offset, bits }: Signal): number[] =>
    range(Math.ceil(storageBytes(bits) / 4)).map((word) => (offset >> 2) + word);
  const words = Uint32Array.from(new Set(signals.flatMap(wordsOf))).sort();
  const column = new Map(Array.from(words, (word, index) => [word, index]));
  const moved = signals.map((signal): [string, Signal] => [
    signal.name,
    { ...signal, offset: 4 * (column.get(signal.offset >> 2) ?? 0) + (signal.offset & 3) },
  ]);
  return { words, signals: new Map(moved) };
}

/** The words of a sample in which some bits of these signals are set, or all of them. */
export function maskOf(
  { words }: Selection,
  signals: Signal[],
  bitsOf: (signal: Signal) => bigint = () => -1n,
): Int32Array {
  const mask = new Int32Array(words.length);
  const view = new DataView(mask.buffer);
  for (const signal of signals) writeValue(view, signal.offset, signal.bits, bitsOf(signal));
  return mask;
}

/**
 * Consecutive samples, as plain data that a worker can transfer. There is one sample for each
 * cycle, or two if the core also has falling-edge registers.
 */
export interface Samples {
  first: number;
  count: number;
  bytesEach: number;
  buffer: ArrayBuffer;
}

/** The values of signals in one sample. */
export class Frame {
  private readonly view: DataView;

  constructor(
    readonly signals: SignalTable,
    private readonly samples: Samples,
    public sample: number = samples.first,
  ) {
    this.view = new DataView(samples.buffer);
  }

  private offsetOf(signal: Signal): number {
    return (this.sample - this.samples.first) * this.samples.bytesEach + signal.offset;
  }

  read(signal: Signal): bigint {
    return readValue(this.view, this.offsetOf(signal), signal.bits);
  }

  readSmall(signal: Signal): number {
    return readSmall(this.view, this.offsetOf(signal), signal.bits);
  }

  value(name: string): bigint {
    return this.read(signalNamed(this.signals, name));
  }

  number(name: string): number {
    return Number(this.value(name));
  }

  high(name: string): boolean {
    return this.value(name) !== 0n;
  }
}

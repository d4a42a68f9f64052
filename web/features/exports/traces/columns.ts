// Reads samples as 32-bit words. A trace has millions of values, and a bigint for each is too slow.
import type { Samples } from '../../../engine/samples';
import { type Signal, storageBytes } from '../../../engine/signals';
import { range } from '../../../lib/arrays';

/** A signal, and where it lies among the words of a sample. */
export interface Column {
  signal: Signal;
  index: number;
  firstWord: number;
  wordCount: number;
  shift: number;
  mask: number;
}

/** A stretch of samples that a format turns into text. */
export interface Slice {
  first: number;
  count: number;
  /** Calls back for each signal that differs from the sample before, and at first for all. */
  changes: (sample: number, visit: (column: Column, digits: Digits) => void) => void;
}

/** The value in hex at its full width, or in binary without leading zeros. */
type Digits = (radix: 2 | 16) => string;

export function columnsOf(signals: Signal[]): Column[] {
  return signals.map((signal, index) => ({
    signal,
    index,
    firstWord: signal.offset >> 2,
    wordCount: Math.ceil(storageBytes(signal.bits) / 4),
    shift: 8 * (signal.offset & 3),
    mask: signal.bits < 32 ? 2 ** signal.bits - 1 : -1,
  }));
}

/** Gives a function that turns each next lot of samples into a slice. */
export function slicer(columns: Column[], wordsEach: number): (samples: Samples) => Slice {
  const columnsAt = range(wordsEach).map((): Column[] => []);
  for (const column of columns) {
    for (const word of range(column.wordCount)) columnsAt[column.firstWord + word]?.push(column);
  }
  const latest = new Uint32Array(wordsEach);
  const visited = new Float64Array(columns.length).fill(-1);
  let fresh = true;

  return ({ first, count, buffer }) => {
    const words = new Uint32Array(buffer);

    function digitsOf(column: Column, start: number, radix: 2 | 16): string {
      const { firstWord, wordCount, shift, mask, signal } = column;
      let text = '';
      for (let word = wordCount - 1; word >= 0; word--) {
        const value = (((words[start + firstWord + word] ?? 0) >>> shift) & mask) >>> 0;
        if (text) text += value.toString(radix).padStart(radix === 2 ? 32 : 8, '0');
        else if (value || !word) text = value.toString(radix);
      }
      return radix === 2 ? text : text.padStart(Math.ceil(signal.bits / 4), '0');
    }

    const changes: Slice['changes'] = (sample, visit) => {
      const start = (sample - first) * wordsEach;
      for (let word = 0; word < wordsEach; word++) {
        const value = words[start + word] ?? 0;
        const flips = fresh ? -1 : value ^ (latest[word] ?? 0);
        if (!flips) continue;
        latest[word] = value;
        for (const column of columnsAt[word] ?? []) {
          if (!((flips >>> column.shift) & column.mask) || visited[column.index] === sample)
            continue;
          visited[column.index] = sample;
          visit(column, (radix) => digitsOf(column, start, radix));
        }
      }
      fresh = false;
    };
    return { first, count, changes };
  };
}

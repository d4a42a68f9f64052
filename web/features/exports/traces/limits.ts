// What can be said of a trace's size before any of it is simulated.
import { sum } from 'd3-array';
import type { Signal } from '../../../engine/signals';
import { InputError } from '../../../lib/errors';
import type { TraceFormat } from './format';

/** WaveJSON goes signal by signal, so it cannot be streamed, and all of it is held in memory. */
const mostValues = 10_000_000;

export const mostSamples = (format: TraceFormat, signals: number): number =>
  format === 'wavedrom' ? Math.floor(mostValues / Math.max(1, signals)) : Infinity;

const megabytes = (bytes: number): string => `${Math.ceil(bytes / 1e6).toLocaleString('en')} MB`;

export const tooLarge = (bytes: number, mostBytes: number): InputError =>
  new InputError(
    `The file would have about ${megabytes(bytes)}, and the limit is ${megabytes(mostBytes)}. ` +
      'Choose fewer signals or cycles.',
  );

/** A row of CSV has a fixed width. The size of the other formats depends on how much changes. */
export function checkSize(
  format: TraceFormat,
  chosen: Signal[],
  samples: number,
  mostBytes = Infinity,
): void {
  const signals = chosen.filter(({ kind }) => kind !== 'clock');
  if (samples > mostSamples(format, signals.length)) {
    throw new InputError(
      `WaveDrom output is limited to ${mostValues.toLocaleString('en')} values. ` +
        'Choose fewer signals or cycles, or another format.',
    );
  }
  const cells = sum(signals, ({ bits }) => (bits > 1 ? ',0x' : ',').length + Math.ceil(bits / 4));
  const bytes = samples * (`${samples}\n`.length + cells);
  if (format === 'csv' && bytes > mostBytes) throw tooLarge(bytes, mostBytes);
}

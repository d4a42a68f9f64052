// How a part of a diagram reads the signals of the RTL.
import { type Signal, signalNamed, type SignalTable } from '../../engine/signals';
import { field } from '../../lib/bits';
import type { Bound, Live } from './model';

/** A one-bit signal that is high, or a test of the moment. */
export type Condition = string | Live<boolean>;

export const live = (condition: Condition): Live<boolean> =>
  typeof condition === 'string' ? ({ frame }) => frame.high(condition) : condition;
export const nameOf = (bound?: Bound): string | undefined =>
  typeof bound === 'object' ? bound.signal : bound;

/** Throws if the RTL lacks the signal, or one of the bits. */
export function shapeOf(signals: SignalTable, bound: Bound): Signal | { bits: number } {
  if (typeof bound === 'string') return signalNamed(signals, bound);
  if (bound.offset + bound.bits > signalNamed(signals, bound.signal).bits) {
    throw new Error(`${bound.signal} has no bit ${bound.offset + bound.bits - 1}.`);
  }
  return { bits: bound.bits };
}

export function reader(bound: Bound): Live<bigint> {
  if (typeof bound === 'string') return ({ frame }) => frame.value(bound);
  return ({ frame }) => field(frame.value(bound.signal), bound.offset, bound.bits);
}

/** A signal's name without its path. */
export const shortName = (signal: string): string => signal.replace(/^.*\./, '');

import { createContext, type ReactNode, useContext } from 'react';
import type { Frame } from '../../../engine/samples';
import type { Signal } from '../../../engine/signals';
import { toHex } from '../../../lib/bits';
import type { Role } from '../../../ui/roles';
import { formatValue, valueLength } from '../../../ui/values';
import type { Meaning } from './annotate';
import styles from './source.module.css';
import type { Place } from './usePlace';

/** All that changes with a step. Only the names read it, so the rest of the listing stays as it is. */
export const AtCursor = createContext<
  { frame: Frame; roleOf: (signal: Signal) => Role; longest: number } | undefined
>(undefined);

interface Props {
  text: string;
  /** What follows without a space, such as `[7:0];`. A long value then does not tear it off. */
  tail: string;
  meaning: Extract<Meaning, { is: 'signal' | 'word' }>;
  place: Place;
}

function wordOf(
  { memory, address }: Extract<Meaning, { is: 'word' }>,
  frame: Frame,
  selected = '',
): Signal | undefined {
  if (address) return frame.signals.get(`${memory}[${frame.read(address)}]`);
  return selected.startsWith(`${memory}[`) ? frame.signals.get(selected) : undefined;
}

/** A signal's name, with its value beneath. */
export function SignalName({ text, tail, meaning, place }: Props): ReactNode {
  const live = useContext(AtCursor);
  if (!live) return text + tail;
  const { frame, roleOf, longest } = live;
  const signal = meaning.is === 'signal' ? meaning.signal : wordOf(meaning, frame, place.signal);
  // The clock is not sampled, and an address may lie beyond its memory.
  if (!signal || signal.kind === 'clock') return text + tail;

  const role = roleOf(signal);
  const number = frame.read(signal);
  // A byte among bytes would mislead in decimal.
  const formatAs = signal.bits < 8 ? role : 'data';
  const value = formatValue(number, signal, formatAs);
  const half = longest / 2;
  return (
    <button
      className={styles.name}
      tabIndex={-1}
      title={`${signal.name} = ${signal.bits}'h${toHex(number, signal.bits)}`}
      aria-pressed={signal.name === place.signal}
      data-role={role}
      data-name={signal.name}
      data-driven={meaning.is === 'signal' && meaning.driven}
      onClick={() => place.select(signal.name, role)}
    >
      <span>
        <b>{text}</b>
        {tail}
      </span>
      <small style={{ minWidth: `${Math.min(longest, valueLength(signal, formatAs))}ch` }}>
        {meaning.is === 'word' &&
          !meaning.address &&
          `${signal.name.slice(meaning.memory.length)} `}
        {value.length > longest ? `${value.slice(0, half)}…${value.slice(-half)}` : value}
      </small>
    </button>
  );
}

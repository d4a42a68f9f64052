// Ascon's state in a dump: a signal of 320 bits, or five of 64 that are numbered from 0.
import { groups, sort } from 'd3-array';
import { at, range } from '../../../lib/arrays';
import { field } from '../../../lib/bits';
import { knownIvs } from '../messages/ascon/ivs';
import { layouts, type Sighting } from '../messages/ascon/states';
import { type Signal, valueIn, type Window } from '../signals/signals';

export interface DumpState extends Sighting {
  signal: string;
  /** The signal's next value. */
  next?: DumpState;
}

function fivesIn(signals: Signal[]): { name: string; parts: Signal[] }[] {
  const numbered = signals
    .filter(({ bits }) => bits === 64)
    .flatMap((signal) =>
      signal.aliases.flatMap(({ scope, name }) => {
        const [, before, number, after] = /^(.*?)(?<!\d)([0-4])(\D*)$/.exec(name) ?? [];
        return number
          ? { signal, number: Number(number), name: `${scope}.${before}*${after}` }
          : [];
      }),
    );
  return groups(numbered, ({ name }) => name).flatMap(([name, members]) => {
    const parts = range(5).flatMap(
      (word) => members.find(({ number }) => number === word)?.signal ?? [],
    );
    return parts.length === 5 ? { name, parts } : [];
  });
}

function statesOf(window: Window, name: string, parts: Signal[]): DumpState[] {
  const traces = parts.map((part) => window.trace(part));
  const states = sort(new Set(traces.flatMap(({ cycles }) => cycles))).flatMap(
    (cycle): DumpState[] => {
      const values = traces.flatMap((trace) => valueIn(trace, cycle) ?? []);
      if (values.length < parts.length) return [];
      const words =
        parts.length > 1
          ? values
          : range(5).map((word) => field(at(values, 0), 256 - 64 * word, 64));
      return [{ words, signal: name, line: cycle, place: window.signals.placeOf(cycle) }];
    },
  );
  states.forEach((state, index) => (state.next = states[index + 1]));
  return states;
}

export const isLoaded = ({ words: [first = 0n] }: Sighting): boolean => knownIvs.includes(first);

/** In the order of time, with S0 first. There are none unless one starts with an IV of Ascon's. */
export function asconStatesIn(window: Window): DumpState[] {
  const { all } = window.signals;
  const wide = all
    .filter(({ bits }) => bits === 320)
    .map((signal) => ({ name: signal.name, parts: [signal] }));
  const views = [...fivesIn(all), ...wide].map(({ name, parts }) => ({
    parts,
    states: statesOf(window, name, parts),
  }));
  const layoutFor = (states: DumpState[]): (typeof layouts)[number] | undefined =>
    layouts.find(({ apply }) =>
      states.some((state) => isLoaded({ ...state, words: apply(state.words) })),
    );
  const found = views.map(({ states }) => layoutFor(states));
  if (!found.some(Boolean)) return [];

  // A signal that never holds the IV is laid out like one of its kind that does.
  for (const [index, { parts, states }] of views.entries()) {
    const layout =
      found[index] ??
      found.find((each, other) => each && at(views, other).parts.length === parts.length);
    for (const state of states) state.words = layout?.apply(state.words) ?? state.words;
  }
  return sort(
    views.flatMap(({ states }) => states),
    ({ line }) => line,
  );
}

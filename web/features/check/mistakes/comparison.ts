// A pasted list beside the values of the simulated core.
import { greatest, least } from 'd3-array';
import type { Word } from '../../../ciphers/cipher';
import { at } from '../../../lib/arrays';
import { paperOrder, widthOf } from './orders';
import type { Reading, Value } from './readings';
import { align, type Alignment, type Entry, type ListKind, type Series } from './series';
import { type Explanations, type Lineup, wordsOf } from './suspects';

export interface Row extends Entry {
  line: number;
  /** In the same order as `value`. Missing if it has unknown or unreadable digits. */
  theirs?: bigint;
}

export interface Comparison {
  kind: ListKind;
  words: Word[];
  rows: Row[];
  matches: number;
  /** False if nothing ties the list to a round, so that it is only taken to start at the first. */
  placed: boolean;
  /** Values that come after the last round, and the last round if the list stops short of it. */
  surplus: number;
  unreached?: Entry;
}

export const isWrong = ({ value, theirs }: Row): boolean => value !== theirs;

/** The places of the bits that are set, highest first. */
export const setBits = (value: bigint): number[] =>
  [...value.toString(2)].flatMap((bit, index, all) => (bit === '1' ? all.length - 1 - index : []));

/** Drops what a core shows before it starts, and repeats while it stands still. */
export function meaningful(kind: ListKind, { values }: Reading): Value[] {
  const started = values.slice(
    Math.max(
      0,
      values.findIndex(({ value }) => value !== undefined),
    ),
  );
  if (kind === 'keys') return started;
  return started.filter(({ value }, index) => !index || value !== started[index - 1]?.value);
}

/** With no value right, a first value that is nearly right can still place the list. */
function guessed(
  kind: ListKind,
  series: Series,
  values: Value[],
  bits: number,
): Alignment & { near: boolean } {
  const first = values[0]?.value ?? 0n;
  const distance = ({ value }: Entry): number => setBits(value ^ first).length;
  const nearest = least(series, distance) ?? at(series, 0);
  const near = distance(nearest) <= bits / 8;
  const start = kind === 'states' && values.length < series.length ? 1 : 0;
  return { series, offset: near ? series.indexOf(nearest) : start, stride: 1, matches: 0, near };
}

export function compare(
  lineup: Lineup,
  kind: ListKind,
  values: Value[],
  explanations: Explanations,
): Comparison {
  const words = wordsOf(lineup.subject.cipher, kind);
  const orders = lineup.rightOrders(kind);
  const listsIn = ({ apply } = paperOrder): Series[] =>
    lineup.innocent.series[kind].map((series) =>
      series.map((entry) => ({ ...entry, value: apply(entry.value, words) })),
    );
  const numbers = values.map(({ value }) => value);
  const inOrders = orders
    .map(listsIn)
    .map((lists) => ({ lists, alignment: align(numbers, lists) }));
  const { lists, alignment: byRightValues } =
    greatest(inOrders, ({ alignment }) => alignment?.matches ?? 0) ?? at(inOrders, 0);
  // A wrong value can be right for another round. A mistake that gives more of them places the list.
  const byMistakes = [...explanations].flatMap(([suspect, { alignment }]) => {
    const series = lists[suspect.series[kind].indexOf(alignment.series)];
    return series ? { ...alignment, series } : [];
  });
  const found = greatest(
    byRightValues ? [byRightValues, ...byMistakes] : byMistakes,
    ({ matches }) => matches,
  );
  const guess = found ? undefined : guessed(kind, at(lists, 0), values, widthOf(words));
  const { series, offset, stride } = found ?? (guess as Alignment);

  const rows = values.flatMap(({ value: theirs, cells }, index) => {
    const entry = series[offset + stride * index];
    return entry ? { ...entry, theirs, line: at(cells, 0).line } : [];
  });
  const end = offset + stride * (values.length - 1);
  return {
    kind,
    words,
    rows,
    matches: byRightValues?.matches ?? 0,
    placed: kind === 'output' || (guess?.near ?? true),
    surplus: Math.max(0, Math.ceil((end - series.length + 1) / stride)),
    unreached: end < series.length - 1 ? series.at(-1) : undefined,
  };
}

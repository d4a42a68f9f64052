import {
  type Design,
  type KeyLifetime,
  type PaperId,
  keyLifetimeOf,
} from '../../../designs/design';
import { count } from '../../../lib/text';
import type { Architecture, Caveat, Figure } from '../../../results/published/point';
import type { System } from '../system/parts';
import type { Workload } from '../workload/workload';
import type { ClockChoice } from './pace';
import { type AreaUnit, clocked, formatQuantity, type Quantity, worked } from './quantities';
import { formatHertz, formatSi } from './units';

/** `live` is the twin of a published point: our cycles, at the paper's clock and area. */
export const sources = ['published', 'live', 'ours', 'yours'] as const;
type Source = (typeof sources)[number];

export interface Value {
  /** In the unit of its quantity. */
  value: number;
  /** As its source prints it. */
  printed?: string;
  origin: Figure['origin'] | 'yours';
  /** The table, the tool, or the formula with its inputs. Most are never read, so it waits to be asked. */
  basis: () => string;
  /** For power and energy: the clock that its source took, whatever that of its entry. */
  clock?: ClockChoice;
}

export interface Warning extends Omit<Caveat, 'metrics' | 'kind'> {
  kind: Caveat['kind'] | 'wrong' | 'flawed';
  /** All of them if absent. */
  about?: Quantity[];
}

/** One result on one platform, under the conditions that the user chose. */
export interface Entry {
  /** Unique within its chart. */
  id: string;
  source: Source;
  /** The cipher with its size, then the design in words. Either may be empty in a user's point. */
  variant: string;
  name: string;
  /** Shortest first. */
  labels: string[];
  /** The paper and its tables, or the tools. */
  credit: string;
  design?: Design;
  paper?: PaperId;
  cipher: string;
  sizes: string[];
  family: Architecture;
  /** Shared by entries that differ only in how much they do in a cycle. */
  sweep?: string;
  /** For a live twin or one of ours: the id of the published entry of the same design. */
  twin?: string;
  values: Partial<Record<Quantity, Value>>;
  warnings: Warning[];
  /** Where its key is, if that is known. */
  key?: KeyLifetime;
  /** What its figures were worked out under. Captions are made from these, not from the settings. */
  clock?: ClockChoice;
  workload?: Workload;
  /** The cycles that a message of that workload took. */
  taken?: number;
  /** In the choice, where its area is that of a whole system. */
  system?: System;
  /** The common clock is above its own. */
  overclocked?: boolean;
  /** Those that could not be brought to the common clock. */
  unscaled?: Quantity[];
  /** Under a workload: its values in a steady stream. */
  steady?: Entry['values'];
  /** A user's core that has not been found right. */
  doubted?: boolean;
  /** It has not run the workload yet, so `values` are still the steady ones. */
  pending?: boolean;
}

export interface Conditions {
  unit: AreaUnit;
  clock: ClockChoice;
}

export const entryTitle = ({ variant, name }: Entry): string =>
  [variant, name].filter(Boolean).join(', ');

/** Without its first capital, unless that starts an acronym. */
export const midSentence = (name: string): string =>
  name.replace(/^[A-Z](?![A-Z])/, (first) => first.toLowerCase());

export function valueText({ values }: Entry, quantity: Quantity, unit: AreaUnit): string {
  const value = values[quantity];
  return value ? (value.printed ?? formatQuantity(value.value, quantity, unit)) : '';
}

export const shortLabel = (name: string): string =>
  name.length > 24 ? `${name.slice(0, 23)}…` : name;

/** Whether it is a core that runs here, ours or the user's, and not a figure from elsewhere. */
export const isSimulated = ({ source, design }: Entry): boolean =>
  source !== 'published' && Boolean(design);

/** A component, a doubted core or a flawed one never is, and a design whose key cannot change only on request. */
export const isRanked = ({ design, doubted }: Entry, withFixedKeys: boolean): boolean =>
  !design ||
  (!doubted &&
    !design.component &&
    !design.protection?.flaw &&
    !design.built?.onlyDecrypts &&
    (withFixedKeys || keyLifetimeOf(design) !== 'fixed'));

/** The clock behind a figure. Nothing if the entry lacks the figure, or no clock bears on it. */
export const clockBehind = (
  { values, clock }: Entry,
  quantity: Quantity,
): ClockChoice | undefined =>
  values[quantity] && (values[quantity].clock ?? (clocked.includes(quantity) ? clock : undefined));

/** Those that put a mark on the entry when these quantities are on show. */
export const warningsOn = ({ warnings }: Entry, shown: Quantity[]): Warning[] =>
  warnings.filter(
    ({ kind, about = shown }) => kind !== 'note' && about.some((one) => shown.includes(one)),
  );

export const warningTitle = ({ kind, suspected }: Warning): string =>
  suspected ? `${kind} (suspected)` : kind;

export const warningKinds = (entry: Entry, shown: Quantity[]): string =>
  [...new Set(warningsOn(entry, shown).map(({ kind }) => kind))].join(', ');

export const derived = (value: number, basis: () => string): Value => ({
  value,
  origin: 'derived',
  basis,
});

export function withEfficiency(values: Entry['values'], unit: AreaUnit): Entry['values'] {
  const { area, throughput } = values;
  if (!area || !throughput) return values;
  const efficiency = derived(
    throughput.value / area.value,
    () => `${formatSi(throughput.value, 'bps')} / ${formatQuantity(area.value, 'area', unit)}`,
  );
  return { ...values, efficiency };
}

export const throughputAt = (hertz: number, bits: number, cycles: number): Value =>
  derived(
    (bits * hertz) / cycles,
    () => `${bits} bits × ${formatHertz(hertz)} / ${count(cycles, 'cycle')}`,
  );

export const latencyAt = (hertz: number, cycles: number): Value =>
  derived(cycles / hertz, () => `${count(cycles, 'cycle')} / ${formatHertz(hertz)}`);

/** Records the clock of an entry's figures, and marks it if that is faster than it can go. */
export function checkClock(entry: Entry, clock: ClockChoice): Entry {
  const own = entry.values.clock?.value;
  if (typeof clock !== 'number' || own === undefined || clock <= own) return { ...entry, clock };
  const warning: Warning = {
    kind: 'not comparable',
    about: clocked,
    text: `It cannot run at the common clock: its own is ${formatHertz(own)}.`,
  };
  return { ...entry, clock, overclocked: true, warnings: [...entry.warnings, warning] };
}

/** Marks a published result or a user's, which stands among cores that run a workload. */
export function besideWorkload(entry: Entry, hasTwin = false): Entry {
  const text = 'Only our cores run the workload. This result is as its source gives it.';
  // The tie to its twin shows that already.
  const warning: Warning = hasTwin
    ? { kind: 'note', text }
    : { kind: 'not comparable', about: worked, text };
  return { ...entry, warnings: [...entry.warnings, warning] };
}

import { useMemo } from 'react';
import type { CompareData } from '../../../catalog/compare/data';
import type { Conditions, Entry } from '../../../catalog/compare/entry';
import { filterEntries } from '../../../catalog/compare/filters';
import { paretoFront } from '../../../catalog/compare/pareto';
import { type Platform, platforms } from '../../../catalog/compare/platforms';
import { publishedEntries } from '../../../catalog/compare/publishedEntries';
import { quantities, type Quantity } from '../../../catalog/compare/quantities';
import { yourEntries, yourPlatforms } from '../../../catalog/compare/yourEntries';
import { at } from '../../../ciphers/bits';
import { useOwnPoints } from '../own/store';
import { useView } from '../store';
import { type Ours, useOurEntries } from '../useOurEntries';

/** The view, made to fit what its platform has. */
export interface Chart extends Conditions {
  platform: Platform;
  platforms: Platform[];
  /** Before the filters, and after them. */
  all: Entry[];
  entries: Entry[];
  ours: Ours;
  available: Quantity[];
  x: Quantity;
  y: Quantity;
  front: Entry[];
}

export function useChart(data: CompareData): Chart {
  const view = useView();
  const { clock, filters, special } = view;
  const own = useOwnPoints();
  const known = useMemo(() => [...platforms, ...yourPlatforms(own)], [own]);
  const platform = known.find(({ id }) => id === view.technology) ?? at(known, 0);
  const unit = platform.units.find((each) => each === view.unit) ?? platform.units[0];
  const conditions = useMemo(() => ({ unit, clock }), [unit, clock]);

  const ours = useOurEntries(data, platform, conditions, filters);
  const others = useMemo(
    () => [
      ...publishedEntries(data, platform, conditions),
      ...yourEntries(own, platform, conditions),
    ],
    [data, own, platform, conditions],
  );
  const all = useMemo(() => [...ours.all, ...others], [ours.all, others]);
  const filtered = useMemo(() => filterEntries(others, filters), [others, filters]);
  // Ours come last, so that a solid mark is drawn on top of its hollow counterpart.
  const entries = useMemo(() => [...filtered, ...ours.entries], [filtered, ours.entries]);

  const timed = Boolean(ours.workload);
  const available = useMemo(
    () =>
      quantities.filter((one) => (one === 'time' ? timed : all.some(({ values }) => values[one]))),
    [all, timed],
  );
  const usable = (wanted: Quantity, other: Quantity): Quantity =>
    available.includes(wanted) ? wanted : (available.find((one) => one !== other) ?? wanted);
  const x = usable(view.x, view.y);
  const y = usable(view.y, x);
  const front = useMemo(() => paretoFront(entries, x, y, special), [entries, x, y, special]);
  return { ...conditions, platform, platforms: known, all, entries, ours, available, x, y, front };
}

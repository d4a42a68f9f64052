import { useCallback, useMemo } from 'react';
import type { CompareData } from '../../../results/data';
import { type InForce, onChart } from '../conditions/inForce';
import { useInForce } from '../conditions/useInForce';
import { besideWorkload, type Entry } from '../entries/entry';
import { filterEntries } from '../entries/filters';
import { twinnedPoints } from '../entries/liveTwins';
import { paretoFront } from '../entries/pareto';
import { type Platform, platforms } from '../entries/platforms';
import { publishedEntries } from '../entries/publishedEntries';
import { quantities, type Quantity, worked } from '../entries/quantities';
import { yourEntries, yourPlatforms } from '../entries/yourEntries';
import { useOwnPoints } from '../own/store';
import { useView } from '../store';
import { type Ours, useOurEntries } from '../useOurEntries';

/** The view, made to fit what its platform has. */
export interface Chart extends InForce {
  platforms: Platform[];
  /** Before the filters, and after them. */
  all: Entry[];
  entries: Entry[];
  ours: Ours;
  available: Quantity[];
  x: Quantity;
  y: Quantity;
  /** Absent while it hangs on cores that have yet to run. */
  front?: Entry[];
}

export function useChart(data: CompareData): Chart {
  const view = useView();
  const { filters, special } = view;
  const own = useOwnPoints();
  const known = useMemo(() => [...platforms, ...yourPlatforms(own)], [own]);
  const inForce = useInForce((whole) => onChart(whole, known, data.points));
  const { platform, unit, clock, workload } = inForce;

  const narrow = useCallback((entries: Entry[]) => filterEntries(entries, filters), [filters]);
  const ours = useOurEntries(data, inForce, narrow);
  const timed = Boolean(workload);
  const others = useMemo(() => {
    const given = [
      ...publishedEntries(data, platform, { unit, clock }),
      ...yourEntries(own, platform, { unit, clock }),
    ];
    const twinned = new Set(twinnedPoints(data.points, platform).map(({ id }) => id));
    return timed ? given.map((entry) => besideWorkload(entry, twinned.has(entry.id))) : given;
  }, [data, own, platform, unit, clock, timed]);
  const all = useMemo(() => [...ours.all, ...others], [ours.all, others]);
  const filtered = useMemo(() => narrow(others), [others, narrow]);
  // Ours come last, so that a solid mark is drawn on top of its hollow counterpart.
  const entries = useMemo(() => [...filtered, ...ours.entries], [filtered, ours.entries]);

  const available = useMemo(
    () =>
      quantities.filter((one) => {
        if (one === 'joules') return timed && ours.all.some(({ values }) => values.energy);
        return one === 'time' ? timed : all.some(({ values }) => values[one]);
      }),
    [all, ours.all, timed],
  );
  const usable = (wanted: Quantity, other: Quantity): Quantity =>
    available.includes(wanted) ? wanted : (available.find((one) => one !== other) ?? wanted);
  const x = usable(view.x, view.y);
  const y = usable(view.y, x);
  const moving = timed && (worked.includes(x) || worked.includes(y));
  // A twin would only repeat its origin, so twins make a front only where nothing else can.
  const contenders = useMemo(() => {
    const able = moving ? ours.entries : entries;
    const originals = able.filter(({ source }) => source !== 'live');
    return originals.length ? originals : able;
  }, [moving, ours.entries, entries]);
  const waiting = moving && ours.runs !== undefined && ours.runs.status !== 'done';
  const front = useMemo(
    () => (waiting ? undefined : paretoFront(contenders, x, y, special)),
    [waiting, contenders, x, y, special],
  );
  return { ...inForce, platforms: known, all, entries, ours, available, x, y, front };
}

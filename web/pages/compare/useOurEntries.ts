import { useMemo } from 'react';
import type { CompareData } from '../../catalog/compare/data';
import type { Conditions, Entry } from '../../catalog/compare/entry';
import { filterEntries, type Filters } from '../../catalog/compare/filters';
import { ourEntries } from '../../catalog/compare/ourEntries';
import type { Platform } from '../../catalog/compare/platforms';
import type { Workload } from '../../catalog/compare/workload';
import { directionProblem } from '../../catalog/design';
import { at } from '../../ciphers/bits';
import { type Runs, useRuns } from './runs';
import { useView } from './store';
import { workloadOf } from './view';

export interface Ours {
  /** In a steady stream, before any filter. */
  all: Entry[];
  /** Those that pass the filters and can do the workload, with what they made of it. */
  entries: Entry[];
  /** How many passed the filters, but cannot decrypt. */
  unable: number;
  workload?: Workload;
  runs?: Runs;
}

/** Our designs on a platform. If the view has a workload, they run it. */
export function useOurEntries(
  data: CompareData,
  platform: Platform,
  conditions: Conditions,
  filters: Filters,
): Ours {
  const { message, perKey, mode, decrypt } = useView();
  const workload = useMemo(
    () => workloadOf({ message, perKey, mode, decrypt }),
    [message, perKey, mode, decrypt],
  );
  const all = useMemo(() => ourEntries(data, platform, conditions), [data, platform, conditions]);
  const chosen = useMemo(() => filterEntries(all, filters), [all, filters]);
  const able = useMemo(
    () =>
      chosen.flatMap(({ design }) =>
        design && !(workload && directionProblem(design, workload)) ? design : [],
      ),
    [chosen, workload],
  );

  const runs = useRuns(able, workload && { workload });
  const finishes = runs?.finishes;
  const entries = useMemo(() => {
    if (!workload) return chosen;
    const taken = new Map([...(finishes ?? [])].map(([id, cycles]) => [id, at(cycles, 0)]));
    const running = new Set(able);
    return ourEntries(data, platform, { ...conditions, workload, taken }).filter(
      ({ design }) => design && running.has(design),
    );
  }, [data, platform, conditions, workload, finishes, chosen, able]);
  return { all, entries, unable: chosen.length - able.length, workload: runs && workload, runs };
}

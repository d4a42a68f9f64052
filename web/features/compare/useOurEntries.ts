import { useMemo } from 'react';
import { at } from '../../lib/arrays';
import type { CompareData } from '../../results/data';
import type { InForce } from './conditions/inForce';
import type { Entry } from './entries/entry';
import { liveTwins } from './entries/liveTwins';
import { ourEntries } from './entries/ourEntries';
import { type Runs, useRuns } from './runs';
import { type Lack, lackOf } from './workload/workload';

export interface Ours {
  /** In a steady stream, before any filter. */
  all: Entry[];
  /** Those that are wanted and can do the workload, with what they made of it. */
  entries: Entry[];
  /** For each that is wanted but cannot do the workload, what it cannot do. */
  lacks: Lack[];
  runs?: Runs;
}

const simulated: typeof ourEntries = (...given) => [
  ...liveTwins(...given),
  ...ourEntries(...given),
];

/** Our designs under these conditions. Those that `narrow` keeps run the workload, if there is one. */
export function useOurEntries(
  data: CompareData,
  { platform, unit, clock, workload }: InForce,
  narrow: (entries: Entry[]) => Entry[],
): Ours {
  const all = useMemo(
    () => simulated(data, platform, { unit, clock }),
    [data, platform, unit, clock],
  );
  const chosen = useMemo(() => narrow(all), [all, narrow]);
  const able = useMemo(
    () => chosen.filter(({ design }) => design && !(workload && lackOf(design, workload))),
    [chosen, workload],
  );
  // A live twin and a synthesised point share one run.
  const designs = useMemo(() => [...new Set(able.flatMap(({ design }) => design ?? []))], [able]);

  const runs = useRuns(designs, workload && { workload });
  const finishes = runs?.finishes;
  const entries = useMemo(() => {
    if (!workload) return chosen;
    const taken = new Map([...(finishes ?? [])].map(([id, cycles]) => [id, at(cycles, 0)]));
    const running = new Set(able.map(({ id }) => id));
    return simulated(data, platform, { unit, clock, workload, taken }).filter(({ id }) =>
      running.has(id),
    );
  }, [data, platform, unit, clock, workload, finishes, chosen, able]);
  const lacks = [...new Set(chosen.map(({ design }) => design))].flatMap(
    (design) => (design && workload && lackOf(design, workload)) ?? [],
  );
  return { all, entries, lacks, runs };
}

import { useCallback } from 'react';
import type { CompareData } from '../../../results/data';
import { type ChoiceInForce, inChoice } from '../conditions/inForce';
import { useInForce } from '../conditions/useInForce';
import { isCandidate } from '../entries/choice';
import type { Entry } from '../entries/entry';
import { filterEntries } from '../entries/filters';
import { useView } from '../store';
import { type Ours, useOurEntries } from '../useOurEntries';

interface Field {
  inForce: ChoiceInForce;
  /** Its entries are the candidates, as bare cores. */
  ours: Ours;
  /** All that pass the filters, candidates or not. */
  filtered: Entry[];
}

/** Sets the candidates running on the job. */
export function useField(data: CompareData): Field {
  const { filters, least, special: withFixedKeys } = useView();
  const inForce = useInForce(inChoice);
  // Here the direction is a limit, so that the nearest design may break it.
  const filter = useCallback(
    (entries: Entry[]) => filterEntries(entries, { ...filters, direction: [], source: [] }),
    [filters],
  );
  const candidates = useCallback(
    (entries: Entry[]) =>
      filter(entries).filter((entry) => isCandidate(entry, { least, withFixedKeys })),
    [filter, least, withFixedKeys],
  );
  const ours = useOurEntries(data, inForce, candidates);
  return { inForce, ours, filtered: filter(ours.all) };
}

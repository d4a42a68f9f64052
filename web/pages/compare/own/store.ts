import { fromSaved, parseSaved, type Saved, toSaved } from '../../../catalog/own/format';
import { refuse } from '../../../catalog/own/numbers';
import {
  limits,
  type OwnPoint,
  ownPoints,
  type OwnResult,
  resultKey,
} from '../../../catalog/own/point';
import { keeper } from '../../../ui/stored';

const { useStored, update } = keeper('roundscope.own-results', toSaved([]), parseSaved);

const unpacked = new WeakMap<Saved, { results: OwnResult[]; points: OwnPoint[] }>();

function unpack(saved: Saved): { results: OwnResult[]; points: OwnPoint[] } {
  let found = unpacked.get(saved);
  if (!found) {
    const results = fromSaved(saved);
    unpacked.set(saved, (found = { results, points: ownPoints(results) }));
  }
  return found;
}

/** The same array until something is added or removed, here or in another tab. */
export const useOwnPoints = (): OwnPoint[] => useStored(({ value }) => unpack(value).points);
export const useOwnResults = (): OwnResult[] => useStored(({ value }) => unpack(value).results);

/** Why the results will not outlast this tab, if so. */
export const useStorageProblem = (): string | undefined => useStored(({ problem }) => problem);

const change = (edit: (results: OwnResult[]) => OwnResult[]): void =>
  update((saved) => toSaved(edit(fromSaved(saved))));

/** Gives how many were new. Past the limit it throws a `Refusal`, and adds none. */
export function addResults(incoming: OwnResult[]): number {
  let added = 0;
  change((held) => {
    const all = new Map([...held, ...incoming].map((result) => [resultKey(result), result]));
    if (all.size > limits.rows) {
      const [total, most] = [all.size, limits.rows].map((count) => count.toLocaleString('en'));
      refuse(`That would make ${total} results, and the limit is ${most}. Remove some first.`);
    }
    added = all.size - held.length;
    return [...all.values()];
  });
  return added;
}

export function removeResults(unwanted: OwnResult[]): void {
  const keys = new Set(unwanted.map(resultKey));
  change((held) => held.filter((result) => !keys.has(resultKey(result))));
}

// The browser asks before it closes a tab that holds the only copy.
addEventListener('beforeunload', (event) => {
  const { problem, value } = useStored.getState();
  if (problem && value.results.length) event.preventDefault();
});

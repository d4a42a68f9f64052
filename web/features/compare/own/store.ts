import { askBeforeLosing, keeper } from '../../../lib/stored';
import { fromSaved, type Holdings, parseSaved, type Saved, toSaved } from './format';
import { withAdded, withDeleted, withRemoved } from './holdings';
import { distinct, limits, type OwnPoint, ownPoints, type OwnResult } from './point';
import { refuse } from './reading/numbers';

const kept = keeper('roundscope.own-results', toSaved({ results: [], removed: [] }), parseSaved);
askBeforeLosing(kept, ({ results }) => results.length > 0);

const unpacked = new WeakMap<Saved, Holdings & { points?: OwnPoint[] }>();

function unpack(saved: Saved): Holdings & { points?: OwnPoint[] } {
  const found = unpacked.get(saved) ?? fromSaved(saved);
  unpacked.set(saved, found);
  return found;
}

/** The same array until something is added or removed, here or in another tab. */
export const useOwnPoints = (): OwnPoint[] =>
  kept.useStored(({ value }) => (unpack(value).points ??= ownPoints(unpack(value).results)));
export const useHoldings = (): Holdings => kept.useStored(({ value }) => unpack(value));
export const currentResults = (): OwnResult[] => unpack(kept.current()).results;

/** Why the results will not outlast this tab, if so. */
export const useStorageProblem = (): string | undefined => kept.useStored(({ problem }) => problem);

const change = (edit: typeof withAdded, results: OwnResult[]): void =>
  kept.update((saved) => toSaved(edit(unpack(saved), results)));

/** Gives how many were new. Past the limit it throws a `Refusal`, and adds none. */
export function addResults(incoming: OwnResult[]): number {
  const held = currentResults();
  const { length } = distinct([...held, ...incoming]);
  if (length === held.length) return 0;
  if (length > limits.rows) {
    const [total, most] = [length, limits.rows].map((count) => count.toLocaleString('en'));
    refuse(`That would make ${total} results, and the limit is ${most}. Remove some first.`);
  }
  change(withAdded, incoming);
  return length - held.length;
}

export const removeResults = (unwanted: OwnResult[]): void => change(withRemoved, unwanted);
export const deleteForGood = (removed: OwnResult[]): void => change(withDeleted, removed);

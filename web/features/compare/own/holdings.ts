// Adding and removing results. What is removed stays in a bin until the user deletes it for good.
import type { Holdings } from './format';
import { distinct, type OwnResult, resultKey } from './point';

function except(results: OwnResult[], unwanted: OwnResult[]): OwnResult[] {
  const keys = new Set(unwanted.map(resultKey));
  return results.filter((result) => !keys.has(resultKey(result)));
}

/** Without these in the bin. */
export function withDeleted({ results, removed }: Holdings, unwanted: OwnResult[]): Holdings {
  const keys = new Set(unwanted.map(resultKey));
  const left = removed.map((removal) => removal.filter((one) => !keys.has(resultKey(one))));
  return { results, removed: left.filter(({ length }) => length) };
}

export const withAdded = (held: Holdings, incoming: OwnResult[]): Holdings => ({
  ...withDeleted(held, incoming),
  results: distinct([...held.results, ...incoming]),
});

export const withRemoved = (held: Holdings, unwanted: OwnResult[]): Holdings => ({
  results: except(held.results, unwanted),
  removed: [...withDeleted(held, unwanted).removed, unwanted],
});

import { ourEntries } from '../../web/features/compare/entries/ourEntries';
import { platforms } from '../../web/features/compare/entries/platforms';
import { publishedEntries } from '../../web/features/compare/entries/publishedEntries';
import { loadCompareData } from '../../web/results/data';
import { readPublic } from './published';

export const data = await loadCompareData(readPublic);

export const platform = (id) => platforms.find((each) => each.id === id);

/** All that is on a chart. */
export function entriesOn(id, changes = {}) {
  const conditions = { unit: platform(id).units[0], clock: 'own', ...changes };
  return [publishedEntries, ourEntries].flatMap((make) => make(data, platform(id), conditions));
}

export const entryOn = (technology, id, changes = {}) =>
  entriesOn(technology, changes).find((entry) => entry.id === id);

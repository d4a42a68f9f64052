import { naturalOrder } from '../../../lib/naturalOrder';
import { type Entry, entryTitle } from '../entries/entry';
import type { View } from '../view';

/** Components, and those without the figure, come last either way. */
export function sortEntries(entries: Entry[], { by, descending }: View['sort']): Entry[] {
  const sign = descending ? -1 : 1;
  if (by === 'name') {
    return entries.toSorted((a, b) => sign * naturalOrder(entryTitle(a), entryTitle(b)));
  }
  const figure = ({ design, values }: Entry): number | undefined =>
    design?.component ? undefined : values[by]?.value;
  return entries
    .map((entry) => ({ entry, key: sign * (figure(entry) ?? sign * Number.MAX_VALUE) }))
    .sort((a, b) => a.key - b.key)
    .map(({ entry }) => entry);
}

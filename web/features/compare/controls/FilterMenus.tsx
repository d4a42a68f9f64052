import { memo, type ReactNode, useMemo } from 'react';
import { naturalOrder } from '../../../lib/naturalOrder';
import type { Entry } from '../entries/entry';
import { type FacetId, facetIds, facets, type Filters, optionsOf } from '../entries/filters';
import { change, toggled, useCompare } from '../store';
import { Check } from './Check';
import { Menu } from './Menu';

const mostOptions = 40;

function FilterMenu({ id, entries }: { id: FacetId; entries: Entry[] }): ReactNode {
  const filters = useCompare(({ view }) => view.filters);
  const chosen = filters[id];
  const present = useMemo(() => optionsOf(entries, id), [entries, id]);
  const values = [...new Set([...chosen, ...present.keys()])]
    .slice(0, mostOptions)
    .sort(naturalOrder);
  const isIdle = values.length < 2 || values.every((value) => facets[id].plain?.includes(value));
  if (isIdle && !chosen.length) return null;

  const labelOf = (value: string): string => present.get(value) ?? value;
  const [only = ''] = chosen;
  const state = chosen.length === 1 ? `: ${labelOf(only)}` : ` (${chosen.length})`;
  return (
    <Menu
      label={chosen.length ? facets[id].name + state : facets[id].name}
      active={chosen.length > 0}
    >
      {values.map((value) => (
        <Check
          key={value}
          label={labelOf(value)}
          checked={chosen.includes(value)}
          onChange={() => change({ filters: { ...filters, [id]: toggled(chosen, value) } })}
        />
      ))}
    </Menu>
  );
}

/** A menu for each facet in which the entries differ. */
export const FilterMenus = memo(function FilterMenus({
  entries,
  ids = facetIds,
}: {
  entries: Entry[];
  ids?: FacetId[];
}): ReactNode {
  const filters = useCompare(({ view }) => view.filters);
  const cleared = { ...filters, ...Object.fromEntries(ids.map((id) => [id, []])) } as Filters;
  return (
    <>
      {ids.map((id) => (
        <FilterMenu key={id} id={id} entries={entries} />
      ))}
      {ids.some((id) => filters[id].length) && (
        <button className="quiet" onClick={() => change({ filters: cleared })}>
          Clear filters
        </button>
      )}
    </>
  );
});

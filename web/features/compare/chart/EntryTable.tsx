import { memo, type ReactNode, useMemo } from 'react';
import { Swatch } from '../../../ui/charts/Marker';
import type { MarkStyle } from '../../../ui/charts/shapes';
import { SortHeading } from '../../../ui/controls/SortHeading';
import shared from '../Compare.module.css';
import { atClock, phrase } from '../conditions/conditionWords';
import { usePage } from '../controls/usePage';
import { type Entry, entryTitle, valueText, warningKinds } from '../entries/entry';
import { keyTag } from '../entries/keyWords';
import type { Platform } from '../entries/platforms';
import { type AreaUnit, type Quantity, quantitySpecs } from '../entries/quantities';
import { lookOf, simulateLink } from '../looks';
import { change } from '../store';
import type { View } from '../view';
import styles from './EntryTable.module.css';
import { focusCard } from './focusCard';
import { sortEntries } from './sortEntries';

interface Props {
  entries: Entry[];
  ownLooks: Map<string, MarkStyle>;
  front?: Entry[];
  columns: Quantity[];
  unit: AreaUnit;
  platform: Platform;
  /** The quantities on the chart's axes. */
  shown: Quantity[];
  sort: View['sort'];
  selected?: string;
}

function showInChart(id: string): void {
  change({ point: id });
  focusCard();
}

function Heading({ by, sort }: { by: View['sort']['by']; sort: View['sort'] }): ReactNode {
  return (
    <SortHeading
      isFigure={by !== 'name'}
      isDescending={sort.by === by ? sort.descending : undefined}
      onSort={(descending) => change({ sort: { by, descending } })}
    >
      {by === 'name' ? 'Design' : quantitySpecs[by].name}
    </SortHeading>
  );
}

/** The cells that neither the axes nor the selection change. */
const Figures = memo(function Figures({
  entry,
  look,
  columns,
  unit,
  platform,
}: { entry: Entry; look?: MarkStyle } & Pick<Props, 'columns' | 'unit' | 'platform'>): ReactNode {
  function origin(quantity: Quantity): string {
    const { origin = '', clock } = entry.values[quantity] ?? {};
    return clock && clock !== entry.clock ? `${origin}, ${atClock(clock, platform)}` : origin;
  }
  return (
    <>
      <th scope="row">
        <button title="Show its details" onClick={() => showInChart(entry.id)}>
          <Swatch {...(look ?? lookOf(entry))} />
          <span>
            {entryTitle(entry)} <small>{entry.credit}</small>
          </span>
        </button>
      </th>
      {columns.map((quantity) => (
        <td key={quantity} data-figure>
          <span className="mono">{valueText(entry, quantity, unit)}</span>{' '}
          <small>{origin(quantity)}</small>
        </td>
      ))}
    </>
  );
});

export const EntryTable = memo(function EntryTable(props: Props): ReactNode {
  const { entries, ownLooks, front, columns, unit, platform, shown, sort, selected } = props;
  const sorted = useMemo(() => sortEntries(entries, sort), [entries, sort]);
  const [rows, pager, turnTo] = usePage('points', sorted, 50, `${sort.by} ${sort.descending}`);
  // The next of the user's results beyond this page, or else the first before it.
  const isOwn = (entry: Entry): boolean => entry.source === 'yours' && !rows.includes(entry);
  const end = sorted.findIndex((entry) => entry === rows.at(-1));
  const own = [
    sorted.findIndex((entry, at) => at > end && isOwn(entry)),
    sorted.findIndex(isOwn),
  ].find((at) => at >= 0);
  return (
    <section className={shared.panel} aria-label="Table of the points">
      <header>
        <h2>
          The same results <span className="small muted">with the origin under each figure</span>
        </h2>
        {own !== undefined && (
          <button className={`link small ${shared.end}`} onClick={() => turnTo(own)}>
            Turn to your results
          </button>
        )}
        {pager}
      </header>
      <div className={styles.scroll}>
        <table>
          <thead>
            <tr>
              {(['name', ...columns] as const).map((by) => (
                <Heading key={by} by={by} sort={sort} />
              ))}
              <th scope="col">Remarks</th>
            </tr>
          </thead>
          <tbody>
            {rows.map((entry) => (
              <tr key={entry.id} aria-current={entry.id === selected}>
                <Figures
                  entry={entry}
                  look={ownLooks.get(entry.id)}
                  columns={columns}
                  unit={unit}
                  platform={platform}
                />
                <td className={styles.remarks}>
                  {entry.design && <a href={simulateLink(entry.design)}>Simulate</a>}{' '}
                  {front?.includes(entry) && <span className={shared.good}>on the front</span>}{' '}
                  <span className={shared.warning}>
                    {phrase(
                      entry.pending ? 'not run yet' : warningKinds(entry, shown),
                      keyTag(entry.key),
                    )}
                  </span>
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </section>
  );
});

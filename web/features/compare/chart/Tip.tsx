import type { ReactNode } from 'react';
import { onDemand } from '../../../ui/onDemand';
import shared from '../Compare.module.css';
import { type Entry, entryTitle, warningsOn, warningTitle } from '../entries/entry';
import styles from './chart.module.css';
import { coordinates } from './plot';
import type { Chart } from './useChart';

const Preview = onDemand(() => import('./stepper/Preview'));

const showDetails = (): void => document.querySelector('[aria-label=Details]')?.scrollIntoView();

interface Props {
  entry: Entry;
  chart: Chart;
  selected: boolean;
  /** Its card steps through it already. */
  stepping: boolean;
}

export function Tip({
  entry,
  chart: { x, y, unit, entries },
  selected,
  stepping,
}: Props): ReactNode {
  // It may lie inside this mark, where no pointer can single it out.
  const twin = entries.find((other) => other.source === 'live' && other.twin === entry.id);
  const warnings = warningsOn(entry, [x, y]);
  return (
    <>
      <strong>{entryTitle(entry)}</strong>
      <span className="mono">{coordinates(entry, [y, x], unit)}</span>
      <span className="muted">{entry.credit}</span>
      {twin?.values[y] && !twin.pending && (
        <span>
          Live twin, derived: <span className="mono">{coordinates(twin, [y], unit)}</span>
        </span>
      )}
      {entry.pending && <span className={shared.warning}>It has not run the workload yet.</span>}
      {warnings.length > 0 && (
        <span>
          <span className={styles.kind}>
            {[...new Set(warnings.map(warningTitle))].join(', ')}.
          </span>{' '}
          {selected ? 'Its details say why.' : 'Click for the reason.'}
        </span>
      )}
      {entry.design && !stepping && (
        <>
          <span className={styles.summary}>{entry.design.summary}</span>
          <div className={styles.preview}>
            <Preview design={entry.design} />
          </div>
          <span className={styles.invitation}>
            {selected ? 'Click or press Enter' : 'Click'} to step through it.
          </span>
        </>
      )}
      {selected && (
        <button
          className={`link ${shared.stackedOnly} ${styles.onward}`}
          tabIndex={-1}
          onClick={showDetails}
        >
          {stepping ? 'It is running below the chart.' : 'Its details are below the chart.'}
        </button>
      )}
    </>
  );
}

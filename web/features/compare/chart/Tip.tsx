import type { ReactNode } from 'react';
import shared from '../Compare.module.css';
import { type Entry, entryTitle, warningsOn, warningTitle } from '../entries/entry';
import styles from './chart.module.css';
import { coordinates } from './plot';
import type { Chart } from './useChart';

interface Props {
  entry: Entry;
  chart: Chart;
  selected: boolean;
}

export function Tip({ entry, chart: { x, y, unit }, selected }: Props): ReactNode {
  return (
    <>
      <strong>{entryTitle(entry)}</strong>
      <span className="mono">{coordinates(entry, [y, x], unit)}</span>
      <span className="muted">{entry.credit}</span>
      {entry.pending && <span className={shared.warning}>It has not run the workload yet.</span>}
      {warningsOn(entry, [x, y]).map((warning) => (
        <span key={warning.text}>
          <span className={styles.kind}>{warningTitle(warning)}.</span> {warning.text}
        </span>
      ))}
      {selected && <span className={shared.stackedOnly}>Its details are below the chart.</span>}
    </>
  );
}

import { type ReactNode, useMemo } from 'react';
import { type Entry, shortLabel } from '../entries/entry';
import { formatCount } from '../entries/units';
import { useOwnPoints } from '../own/store';
import { change, useView } from '../store';
import styles from './chart.module.css';
import { revealing } from './revealing';
import type { Chart } from './useChart';

/** Counts the user's results of this technology that are not drawn, and offers the newest. */
export function HiddenOwn({ chart, drawn }: { chart: Chart; drawn: Entry[] }): ReactNode {
  const { filters, point } = useView();
  const { platform } = chart;
  const own = useOwnPoints();
  const hidden = useMemo(() => {
    const shown = new Set(drawn.map(({ id }) => id));
    return own.filter(({ id, technology }) => technology === platform.id && !shown.has(id));
  }, [own, drawn, platform]);
  const isOpen = (id: string): boolean =>
    id === point && chart.entries.some((one) => one.id === id);
  const newest = hidden.findLast(({ id }) => !isOpen(id));
  if (!newest) return null;
  const { changes, steps } = revealing(newest, platform, { ...chart, filters });
  return (
    <p className={`small ${styles.hiddenOwn}`}>
      {formatCount(hidden.length)} of your results {hidden.length === 1 ? 'is' : 'are'} not on this
      chart.{' '}
      <button className={`link ${styles.aside}`} onClick={() => change(changes)}>
        Show “{shortLabel(newest.name)}” {steps.join(', ')}
      </button>
    </p>
  );
}

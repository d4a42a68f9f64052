import type { ReactNode } from 'react';
import { type Budget, inOrder, type Verdict } from '../entries/choice';
import { entryTitle, valueText } from '../entries/entry';
import type { AreaUnit } from '../entries/quantities';
import { change } from '../store';
import styles from './choose.module.css';

const titles = [
  ['area', 'Smallest'],
  ['time', 'Fastest'],
  ['joules', 'Least energy'],
] as const;

interface Props {
  /** Those that fit, once all have run. */
  fitting: Verdict[];
  best: Budget['best'];
  unit: AreaUnit;
}

/** The winner on each count. A click ranks the list by that. */
export function Leaders({ fitting, best, unit }: Props): ReactNode {
  const leaders = titles.flatMap(([quantity, title]) => {
    const entry = inOrder(fitting, quantity)[0]?.entry;
    return entry?.values[quantity] ? { quantity, title, entry } : [];
  });
  if (leaders.length < 2) return null;
  return (
    <div className={styles.leaders} role="group" aria-label="Winners">
      {leaders.map(({ quantity, title, entry }) => (
        <button
          key={quantity}
          aria-pressed={quantity === best}
          onClick={() => change({ best: quantity })}
        >
          <span>
            {title} <span className="mono">{valueText(entry, quantity, unit)}</span>
          </span>
          <small>{entryTitle(entry)}</small>
        </button>
      ))}
    </div>
  );
}

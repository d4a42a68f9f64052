import { Check, Pin, PinOff, X } from 'lucide-react';
import type { ReactNode } from 'react';
import shared from '../Compare.module.css';
import type { Verdict } from '../entries/choice';
import { entryTitle, valueText } from '../entries/entry';
import { keyPlaces, keyTag } from '../entries/keyWords';
import { type AreaUnit, quantitySpecs } from '../entries/quantities';
import { simulateLink } from '../looks';
import { togglePin, useView } from '../store';
import styles from './choose.module.css';

interface Props extends Verdict {
  /** Absent if it does not fit, or the order is not known yet. */
  rank?: number;
  /** Why it has its rank. */
  reason?: string;
  unit: AreaUnit;
}

const figures = ['area', 'throughput', 'latency', 'time'] as const;

export function Candidate({ entry, checks, weaknesses, rank, reason, unit }: Props): ReactNode {
  const { design } = entry;
  const pinned = useView().pins.some((pin) => pin === design);
  const title = entryTitle(entry);
  return (
    <li className={styles.candidate} data-best={rank === 1}>
      <span className={styles.rank}>{rank}</span>
      <div>
        <h3>
          {design ? <a href={simulateLink(design)}>{title}</a> : title}
          {design?.built && <span className="muted"> (yours)</span>}
        </h3>
        {reason && <p>{reason}</p>}
        {entry.pending && <p className="muted">It has not run the workload.</p>}
        <ul className={styles.checks}>
          {checks.map(({ met, text }) => (
            <li key={text} className={met ? 'muted' : shared.bad}>
              {met ? <Check /> : <X />}
              <span className="visually-hidden">{met ? 'Met:' : 'Broken:'}</span> {text}
            </li>
          ))}
          {entry.key && !keyTag(entry.key) && (
            <li className="muted">Its key is {keyPlaces[entry.key]}.</li>
          )}
          {weaknesses.map((text) => (
            <li key={text} className={shared.bad}>
              {text}
            </li>
          ))}
          {entry.warnings.map(({ text }) => (
            <li key={text} className={shared.warning}>
              {text}
            </li>
          ))}
        </ul>
      </div>
      <dl>
        {figures.map((quantity) => {
          const value = entry.values[quantity];
          return (
            value && (
              <div key={quantity} title={value.basis()}>
                <dt>{quantity === 'time' ? 'Message' : quantitySpecs[quantity].name}</dt>
                <dd className="mono">{valueText(entry, quantity, unit)}</dd>
              </div>
            )
          );
        })}
      </dl>
      {design && (
        <button
          className="icon"
          aria-label={`Pin ${title}`}
          aria-pressed={pinned}
          title={pinned ? 'Unpin' : 'Pin it for the race'}
          onClick={() => togglePin(design)}
        >
          {pinned ? <PinOff /> : <Pin />}
        </button>
      )}
    </li>
  );
}

import { Check, Pin, PinOff, X } from 'lucide-react';
import type { ReactNode } from 'react';
import shared from '../Compare.module.css';
import type { Verdict } from '../entries/choice';
import { type Entry, entryTitle, valueText } from '../entries/entry';
import type { AreaUnit } from '../entries/quantities';
import { pinHint, simulateLink } from '../looks';
import { togglePin, useView } from '../store';
import { isWorn, wearOf } from '../system/wear';
import { Breakdown } from './Breakdown';
import styles from './choose.module.css';
import { workInWords } from './reasons';
import { stepLink } from './stepLink';

interface Props extends Verdict {
  /** Absent if it does not fit, or the order is not known yet. */
  rank?: number;
  /** Why it has its rank. */
  reason?: string;
  unit: AreaUnit;
  /** It is the best, or the nearest. */
  leads: boolean;
}

const figureNames = {
  area: 'Area',
  time: 'Time',
  throughput: 'Throughput',
  latency: 'Latency',
  joules: 'Energy (model)',
};

/** Where there is a message, its time says more than a block's latency. */
const figuresFor = ({ workload }: Entry): (keyof typeof figureNames)[] =>
  workload ? ['area', 'time', 'throughput', 'joules'] : ['area', 'throughput', 'latency'];

export function Candidate(props: Props): ReactNode {
  const { entry, checks, weaknesses, rank, reason, unit, leads } = props;
  const { design, workload, system } = entry;
  const wear = design && workload && wearOf(design.cipher, workload);
  const step = design && workload && stepLink(design, workload);
  const { pins } = useView();
  const pinned = pins.some((pin) => pin === design);
  // The limits that are met would read much the same for every design.
  const listed = checks.filter(({ met }) => leads || !met);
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
      </div>
      <dl>
        {figuresFor(entry).map((quantity) => {
          const value = entry.values[quantity];
          return (
            value && (
              <div key={quantity} title={value.basis()}>
                <dt>{figureNames[quantity]}</dt>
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
          title={pinned ? 'Unpin' : pinHint(pins)}
          onClick={() => togglePin(design)}
        >
          {pinned ? <PinOff /> : <Pin />}
        </button>
      )}
      <div className={styles.particulars}>
        {step && (
          <p className="small">
            <span className="muted">{workInWords(entry)}</span>{' '}
            <a href={step.href} className={styles.step}>
              {step.text}
            </a>
          </p>
        )}
        <ul className={styles.checks}>
          {listed.map(({ met, text }) => (
            <li key={text} className={met ? 'muted' : shared.bad}>
              {met ? <Check /> : <X />}
              <span className="visually-hidden">{met ? 'Met:' : 'Broken:'}</span> {text}
            </li>
          ))}
          {wear && isWorn(wear) && (
            <li className={shared.warning}>
              This much data under one key is a risk for its block of {wear.blockBits} bits.
            </li>
          )}
          {weaknesses.map((text) => (
            <li key={text} className={shared.bad}>
              {text}
            </li>
          ))}
          {entry.warnings.map(({ text, kind }) => (
            <li key={text} className={kind === 'note' ? 'muted' : shared.warning}>
              {text}
            </li>
          ))}
        </ul>
        {design && system && <Breakdown {...{ design, system, wear, unit }} open={leads} />}
      </div>
    </li>
  );
}

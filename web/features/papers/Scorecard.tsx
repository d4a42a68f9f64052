import type { ReactNode } from 'react';
import type { PaperId } from '../../designs/design';
import { Provenance } from '../../ui/controls/Provenance';
import { Jump } from './Jump';
import styles from './papers.module.css';
import type { Tally } from './tallies';

/** With a paper, it leads to the rows in question. */
export function Rest({
  tally: { rest, only },
  paper,
}: {
  tally: Tally;
  paper?: PaperId;
}): ReactNode {
  return rest && paper && only ? <Jump to={{ paper, only }}>{rest}</Jump> : rest;
}

export function Scorecard({ tallies, paper }: { tallies: Tally[]; paper?: PaperId }): ReactNode {
  return (
    <ul className={styles.scorecard} aria-label="Scorecard">
      {tallies.map((tally) => (
        <li key={tally.title}>
          <p>
            {tally.title} {tally.origin && <Provenance origin={tally.origin} />}
          </p>
          <p className={styles.figure}>
            {tally.whole ? (
              <>
                <strong>{tally.part}</strong> of {tally.whole}
              </>
            ) : (
              'None published'
            )}
            <span className="small">
              <Rest tally={tally} paper={paper} />
            </span>
          </p>
          <div className={styles.bar}>
            <div style={{ width: `${(100 * tally.part) / (tally.whole || 1)}%` }} />
          </div>
          <p className="muted small">{tally.rule}</p>
        </li>
      ))}
    </ul>
  );
}

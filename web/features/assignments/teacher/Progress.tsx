import { type ReactNode, useEffect, useRef } from 'react';
import { count } from '../../../lib/text';
import { verdictCounts } from '../grading/facts';
import styles from './grade.module.css';
import { Saving } from './Saving';
import { isRunning, type Run, stop } from './store';

/** The first row is not counted, as it waits for the workers to start. */
function timeLeft({ rows, total, times }: Run): string {
  if (rows.length === total) return 'Comparing netlists…';
  if (!times || rows.length < 4) return '';
  const seconds = ((total - rows.length) * (times[1] - times[0])) / (rows.length - 1) / 1000;
  return seconds < 90
    ? `About ${count(5 * Math.ceil(seconds / 5), 'second')} left.`
    : `About ${count(Math.round(seconds / 60), 'minute')} left.`;
}

function summaryOf({ status, rows, total, failure }: Run): string {
  const all = count(total, 'submission');
  if (status === 'stopped') {
    const cause = failure ?? 'Only a whole class can be saved.';
    return `Stopped after ${rows.length} of ${all}. ${cause}`;
  }
  return status === 'done' ? `Graded ${all}: ${verdictCounts(rows)}.` : `Grading ${all}.`;
}

/** How far a run is, and what can be done with it. */
export function Progress({ run, names }: { run: Run; names: boolean }): ReactNode {
  const { assignment, seed, status, rows, total } = run;
  const heading = useRef<HTMLHeadingElement>(null);
  // The button that had the focus has gone.
  useEffect(() => {
    if (document.activeElement === document.body) heading.current?.focus({ preventScroll: true });
  }, [status]);

  return (
    <header className={styles.progress}>
      <div>
        <h2 ref={heading} tabIndex={-1}>
          {assignment.title}
        </h2>
        <p>
          <span role="status" className={run.failure && styles.bad}>
            {summaryOf(run)}
          </span>{' '}
          <span className="muted">
            Seed <span className="mono">{seed}</span>.
          </span>
        </p>
      </div>
      {status === 'grading' && (
        <div className={styles.meter}>
          <progress aria-label="Submissions graded" value={rows.length} max={total} />
          <span className="small muted">{`${rows.length} of ${total}. ${timeLeft(run)}`}</span>
        </div>
      )}
      {isRunning(run) && <button onClick={stop}>Stop</button>}
      {status === 'done' && <Saving run={run} names={names} />}
    </header>
  );
}

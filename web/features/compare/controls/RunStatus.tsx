import type { ReactNode } from 'react';
import { count } from '../../../lib/text';
import shared from '../Compare.module.css';
import { cancelRuns, resumeRuns, type Runs } from '../runs';
import styles from './controls.module.css';

/** Only while there is something to wait for or to put right. */
export const UnfinishedRuns = ({ runs }: { runs?: Runs }): ReactNode =>
  runs && (runs.status !== 'done' || runs.errors.length > 0) && <RunStatus runs={runs} />;

export function RunStatus({ runs }: { runs: Runs }): ReactNode {
  const { status, done, total, share, errors } = runs;
  const running = status === 'running';
  const progress = `${done} of ${count(total, 'core')}`;
  return (
    <>
      <div className={styles.status} data-runs={status} data-done={done}>
        {running && <progress value={share} aria-label="Progress of the workload" />}
        {running && <span className="small muted">{progress}</span>}
        <span className="small muted" role="status">
          {status === 'cancelled' && `Cancelled after ${progress}.`}
          {status === 'done' && `${progress} ran it in this browser.`}
        </span>
        {(running || done < total) && (
          <button type="button" onClick={running ? cancelRuns : resumeRuns}>
            {running ? 'Cancel' : errors.length ? 'Try again' : 'Continue'}
          </button>
        )}
      </div>
      {errors.length > 0 && (
        <p className={`small ${shared.bad}`} role="alert">
          {errors[0]} {errors.length > 1 && `${count(errors.length - 1, 'other core')} failed too.`}
        </p>
      )}
    </>
  );
}

import type { ReactNode } from 'react';
import { Progress } from '../../../../ui/waves/Progress';
import { cancelOpening, edit, simulate, useSimulate } from '../../store';
import styles from './seeded.module.css';

/** What stands in for a run that is not there yet: how far it has come, or that it was cancelled. */
export function Opening({ className }: { className?: string }): ReactNode {
  const opening = useSimulate((state) => state.opening);
  const form = useSimulate((state) => state.form);
  if (opening === undefined) return <p className={className}>Loading the core…</p>;
  return (
    <div className={`${className} ${styles.opening}`}>
      {opening === 'cancelled' ? (
        <>
          <p role="status">The run was cancelled.</p>
          <button onClick={() => simulate()}>Run it again</button>
          {form.seeded && (
            <button onClick={() => edit({ ...form, seeded: undefined })}>
              Drop the seeded blocks
            </button>
          )}
        </>
      ) : (
        <Progress label="Simulating" fraction={opening} onAction={cancelOpening} />
      )}
    </div>
  );
}

import { type ReactNode, useState } from 'react';
import { count } from '../../../lib/text';
import styles from './own.module.css';
import type { OwnResult } from './point';
import { addResults, deleteForGood, useHoldings } from './store';

/** The way back from each removal. `onEmptied` is called as its buttons go. */
export function Removed({ onEmptied }: { onEmptied: () => void }): ReactNode {
  const { removed } = useHoldings();
  const [refusal, setRefusal] = useState('');
  const [last, all] = [removed.at(-1), removed.flat()];

  function undo(removal: OwnResult[]): void {
    try {
      addResults(removal);
      setRefusal('');
      if (removed.length === 1) onEmptied();
    } catch (error) {
      setRefusal((error as Error).message);
    }
  }

  function empty(): void {
    if (!confirm(`Delete ${count(all.length, 'removed result')}? That cannot be undone.`)) return;
    deleteForGood(all);
    setRefusal('');
    onEmptied();
  }

  return (
    <div className={styles.removed} role="status">
      {last && (
        <>
          <p>
            Removed {last.length === 1 ? last[0]?.name : count(last.length, 'result')}
            {removed.length > 1 &&
              `, and ${count(all.length - last.length, 'result')} before`}.{' '}
            <button className="link" onClick={() => undo(last)}>
              Undo
            </button>{' '}
            <span className={styles.problem}>{refusal}</span>
          </p>
          <button className="link small" onClick={empty}>
            Delete for good
          </button>
        </>
      )}
    </div>
  );
}

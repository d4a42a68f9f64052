import type { ReactNode } from 'react';
import styles from '../ui.module.css';

export type Origin = 'published' | 'simulated' | 'synthesised' | 'derived';

/** Says where a figure comes from. `detail` is the table, tool or formula. */
export function Provenance({ origin, detail }: { origin: Origin; detail?: string }): ReactNode {
  return (
    <span className={styles.provenance} title={detail}>
      {origin}
    </span>
  );
}

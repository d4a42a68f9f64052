import type { ReactNode } from 'react';
import styles from './waves.module.css';

interface Props {
  label: string;
  fraction: number;
  /** The word on the button. */
  action?: string;
  onAction: () => void;
}

/** Long work. It appears after a moment, so that quick work does not flicker. */
export function Progress({ label, fraction, action = 'Cancel', onAction }: Props): ReactNode {
  return (
    <div className={styles.progress}>
      <label>
        {label} <progress value={fraction} />
      </label>
      <button onClick={onAction}>{action}</button>
    </div>
  );
}

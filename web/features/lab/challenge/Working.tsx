import type { ReactNode } from 'react';
import layout from '../sheet/layout.module.css';
import styles from './challenge.module.css';

interface Props {
  done: number;
  cancel: () => void;
  children: ReactNode;
}

export const Working = ({ done, cancel, children }: Props): ReactNode => (
  <div className={layout.row}>
    <span role="status">{children}</span>
    <progress className={styles.progress} aria-label="Progress" value={done} />
    <button onClick={cancel}>Cancel</button>
  </div>
);

export const Problem = ({ text }: { text?: string }): ReactNode =>
  text && (
    <p className={layout.problem} role="alert">
      {text}
    </p>
  );

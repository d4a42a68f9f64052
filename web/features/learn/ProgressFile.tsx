import type { ReactNode } from 'react';
import styles from './learn.module.css';
import { useProgress } from './progress';

export function StorageProblem(): ReactNode {
  const problem = useProgress((state) => state.problem);
  return (
    problem && (
      <p className={styles.notice} role="alert">
        {problem} <a href="#/learn">Save your progress to a file</a> before you go.
      </p>
    )
  );
}

export function ProgressFile({ children }: { children: ReactNode }): ReactNode {
  return (
    <section className={styles.card}>
      <h3>Your progress</h3>
      <p>
        It stays in this browser, unless you save it. Restoring a file adds to it, and removes
        nothing.
      </p>
      {children}
    </section>
  );
}

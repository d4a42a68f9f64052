import type { ReactNode } from 'react';
import styles from '../ui.module.css';

const mostShown = 10;

/** What made no sense in the link that opened a screen, if anything. */
export function LinkProblems({
  problems,
  children,
}: {
  problems: string[];
  children?: ReactNode;
}): ReactNode {
  if (!problems.length) return null;
  return (
    <div className={styles.linkProblems} role="alert">
      <p>
        <strong>Part of this link was ignored.</strong> {problems.slice(0, mostShown).join(' ')}
      </p>
      {children}
    </div>
  );
}

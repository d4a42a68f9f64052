import { Eraser } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { onDemand } from '../../ui/onDemand';
import styles from './learn.module.css';
import { useProgress } from './progress';

const ClearDialog = onDemand(() => import('./ClearDialog'));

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
  const [clearing, setClearing] = useState(false);
  return (
    <section className={styles.card}>
      <h3>Your progress</h3>
      <p>
        It stays in this browser, unless you save it. Restoring a file adds to it, and removes
        nothing.
      </p>
      {children}
      <div>
        <button onClick={() => setClearing(true)}>
          <Eraser /> Clear progress…
        </button>
      </div>
      {clearing && <ClearDialog onClose={() => setClearing(false)} />}
    </section>
  );
}

import { CircleCheck, CircleDashed, CircleHelp, CircleX } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './results.module.css';
import type { Standing } from './standing';

const icons = { right: <CircleCheck />, wrong: <CircleX />, unknown: <CircleHelp /> };

/** Most builds are over sooner, and their stages would only flicker. */
export const patienceMs = 1500;

interface Props {
  standing?: Standing;
  stale: boolean;
  /** What is being done about it while it is stale. */
  doing: string;
  onStop?: () => void;
  children?: ReactNode;
}

export function StandingBanner({ standing, stale, doing, onStop, children }: Props): ReactNode {
  return (
    <header className={styles.banner} data-tone={stale ? undefined : standing?.tone}>
      <div className={styles.standing}>
        {standing && !stale ? icons[standing.tone] : <CircleDashed />}
        <div role="status" aria-busy={stale}>
          <h2>{standing?.word ?? doing}</h2>
          <p>
            {standing && (stale ? `That was before your last change. ${doing}` : standing.line)}
          </p>
        </div>
        {onStop && <button onClick={onStop}>Stop</button>}
      </div>
      {children}
    </header>
  );
}

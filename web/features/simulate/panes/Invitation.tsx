import { Play } from 'lucide-react';
import type { ReactNode } from 'react';
import { commands } from '../commands';
import { useSimulate } from '../store';
import styles from './panes.module.css';

/** In cycle 0 the registers are empty, so a newcomer is shown what to do about that. */
export function Invitation(): ReactNode {
  const shown = useSimulate(({ inviting, signal }) => inviting && !signal);
  return (
    shown && (
      <div className={styles.invitation}>
        <button className="primary" onClick={commands.play.run}>
          <Play />
          Watch it run
        </button>
        <span>The core is about to encrypt the block above, one round in each cycle.</span>
      </div>
    )
  );
}

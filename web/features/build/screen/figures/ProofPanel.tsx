import { CircleCheck, CircleHelp, CircleX } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import type { Case } from '../../../../engine/case';
import { count } from '../../../../lib/text';
import { LabelledSelect } from '../../../../ui/controls/LabelledSelect';
import { defaultProofSeconds, type Proof } from '../../prove/proof';
import styles from './panels.module.css';

const headings = {
  proved: { Icon: CircleCheck, text: 'Proved' },
  refuted: { Icon: CircleX, text: 'A block goes wrong' },
  undecided: { Icon: CircleHelp, text: 'Undecided' },
};

const limits = [defaultProofSeconds, 120, 600].map((seconds) => ({
  value: String(seconds),
  label: seconds < 60 ? count(seconds, 'second') : count(seconds / 60, 'minute'),
}));

/** Nothing can tell how far a solver has got, so this shows how much of its time has gone. */
function TimeSpent({ seconds }: { seconds: number }): ReactNode {
  const [spent, setSpent] = useState(0);
  useEffect(() => {
    const start = performance.now();
    const timer = setInterval(() => setSpent((performance.now() - start) / 1000), 250);
    return () => clearInterval(timer);
  }, []);
  return (
    <>
      <progress aria-label="Time spent on the proof" value={spent} max={seconds} />
      <span className="muted">
        {Math.min(seconds, Math.floor(spent))} of at most {seconds} s
      </span>
    </>
  );
}

export interface ProofPanelProps {
  proof?: Proof;
  /** Whether an attempt is under way. */
  proving: boolean;
  /** Why there is nothing to prove, if that is so. */
  unavailable?: string;
  onProve: (seconds: number) => void;
  onStop: () => void;
  onStep: (failing: Case) => void;
}

export function ProofPanel({
  proof,
  proving,
  unavailable,
  onProve,
  onStop,
  onStep,
}: ProofPanelProps): ReactNode {
  const [seconds, setSeconds] = useState(defaultProofSeconds);
  const shown = proving ? undefined : proof;
  const { Icon, text } = headings[shown?.status ?? 'undecided'];
  const settled = shown && shown.status !== 'undecided';
  return (
    <div className={`${styles.panel} ${styles.proof}`}>
      <div role="status">
        {shown ? (
          <>
            <h3 data-status={shown.status}>
              <Icon /> {text}
            </h3>
            <p>{shown.statement}</p>
            {!settled && <p>That says nothing against the core.</p>}
          </>
        ) : (
          <p>
            {unavailable ??
              'Tests try some blocks, and miss a fault that only a few provoke. A proof covers every key, block and power-up state, or finds one that fails.'}
          </p>
        )}
      </div>
      {shown?.status === 'refuted' && (
        <div className={styles.actions}>
          <button className="primary" onClick={() => onStep(shown.failing)}>
            Step through it
          </button>
        </div>
      )}
      {!settled && !unavailable && (
        <div className={styles.actions}>
          <button
            className={proving ? undefined : 'primary'}
            onClick={proving ? onStop : () => onProve(seconds)}
          >
            {proving ? 'Stop' : 'Prove'}
          </button>
          {proving ? (
            <TimeSpent seconds={seconds} />
          ) : (
            <LabelledSelect
              className={styles.actions}
              label="Give up after"
              value={String(seconds)}
              options={limits}
              onChange={(value) => setSeconds(Number(value))}
            />
          )}
        </div>
      )}
    </div>
  );
}

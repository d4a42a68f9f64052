import { type ReactNode, useState } from 'react';
import { Choice } from '../../ui/controls/Choice';
import { Dialog } from '../../ui/controls/Dialog';
import { Failure } from '../../ui/controls/Failure';
import { TextArea } from '../../ui/controls/TextArea';
import styles from './check.module.css';
import { type Actions, Findings } from './Findings';
import type { Claim } from './match/series';
import { pasted } from './pastedText';
import { useVerdict } from './useVerdict';
import type { Asked } from './worker';

const limits = { characters: 100_000, lines: 1000 };
const overLimitsHint = 'Paste one block, or give the whole file to roundscope check.';

const example = `For example:

Round 1: x=0x… y=0x…
Round 2: x=0x… y=0x…`;

function Answer({ asked, actions }: { asked: Asked; actions: Actions }): ReactNode {
  const { text, only } = pasted.useStored((stored) => stored.value);
  const [attempt, setAttempt] = useState(0);
  const { value, error } = useVerdict(asked, text, only, attempt);
  if (!text.trim()) return null;
  if (error) {
    return (
      <Failure title="The check failed" message={error} onRetry={() => setAttempt(attempt + 1)} />
    );
  }
  if (!value) return <p className="muted">Checking…</p>;
  return <Findings verdict={value} focus={asked.focus} {...actions} />;
}

interface Props {
  /** The cipher, keys and blocks to check against. It must keep its identity while they stay the same. */
  asked?: Asked;
  /** Why there are none, if there are none. */
  problem?: string;
  actions: Actions;
  /** Shows the key and the block, and lets the user change them. */
  children: ReactNode;
  onClose: () => void;
}

export function CheckDialog({ asked, problem, actions, children, onClose }: Props): ReactNode {
  const { text, only } = pasted.useStored((stored) => stored.value);
  const [refusal, setRefusal] = useState<string>();
  return (
    <Dialog title="Check my implementation" width="56rem" onClose={onClose}>
      <div className={styles.body}>
        <div className={styles.inputs}>{children}</div>
        <div className={styles.ask}>
          <label htmlFor="pasted">
            Paste its output, round states or round keys, in any layout.
          </label>
          <Choice<Claim | undefined>
            label="What the text is"
            value={only}
            options={[
              { value: undefined, label: 'Detect' },
              { value: 'output', label: 'Output' },
              { value: 'states', label: 'States' },
              { value: 'keys', label: 'Round keys' },
            ]}
            onChange={(kind) => pasted.update((kept) => ({ ...kept, only: kind }))}
          />
        </div>
        <TextArea
          id="pasted"
          className="mono"
          rows={5}
          value={text}
          placeholder={example}
          limits={limits}
          data-autofocus
          onChange={(typed) => {
            pasted.update((kept) => ({ ...kept, text: typed }));
            setRefusal(undefined);
          }}
          onRefuse={(reason, offered) =>
            setRefusal(offered ? `${reason} ${overLimitsHint}` : reason)
          }
        />
        {refusal && (
          <p role="alert" className={styles.problem}>
            {refusal}
          </p>
        )}
        <div className={styles.answer} role="status" data-testid="diagnosis">
          {asked ? <Answer asked={asked} actions={actions} /> : <p>{problem}</p>}
        </div>
      </div>
    </Dialog>
  );
}

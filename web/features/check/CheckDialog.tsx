import { type ReactNode, useMemo, useState } from 'react';
import { cipherTitle, stepsTitle } from '../../ciphers/cipher';
import { blockAt, blockCount, outputAt } from '../../ciphers/message';
import { at } from '../../lib/arrays';
import { Choice } from '../../ui/controls/Choice';
import { Dialog } from '../../ui/controls/Dialog';
import { Failure } from '../../ui/controls/Failure';
import { TextArea } from '../../ui/controls/TextArea';
import { jumpTo } from '../simulate/commands';
import { spell, withBlock } from '../simulate/form';
import { HexField } from '../simulate/HexField';
import type { Snapshot } from '../simulate/session';
import { edit, holdUnit, useSimulate } from '../simulate/store';
import { useCurrentSnapshot } from '../simulate/useCurrentSnapshot';
import styles from './check.module.css';
import { Findings, StreamFindings } from './Findings';
import { limits, overLimitsHint } from './mistakes/limits';
import type { ListKind } from './mistakes/series';
import { usePasted } from './pastedText';
import { useDiagnosis } from './useDiagnosis';

const example = `For example:

Round 1: x=0x… y=0x…
Round 2: x=0x… y=0x…`;

function Inputs(): ReactNode {
  const form = useSimulate((state) => state.form);
  const { cipher } = useSimulate((state) => state.design);
  const snapshot = useCurrentSnapshot();
  const first = at(form.blocks, 0);
  const task = `${cipherTitle(cipher)} ${form.decrypt ? 'decryption' : 'encryption'}`;
  // An edited program is no reference, and need not even show what goes into the cipher.
  if (form.program !== undefined) return null;
  if (snapshot && blockCount(snapshot.session.message) > 1) {
    const { session, block, rounds } = snapshot;
    const { key } = blockAt(session.message, cipher, block);
    return (
      <p>
        The cursor is in <strong>block {block + 1}</strong>. Run your {task} on the key{' '}
        <code>{spell(key, cipher, 'key', form.order)}</code> and the block{' '}
        <code>{spell(rounds[0]?.before ?? 0n, cipher, 'block', form.order)}</code>
        {form.mode === 'ecb' ? '.' : `, which is what ${form.mode.toUpperCase()} gives the cipher.`}
      </p>
    );
  }
  const field = { cipher, order: form.order };
  return (
    <>
      <p>Run your {task} on this key and block, or enter your own.</p>
      <div className={styles.inputs}>
        <HexField
          {...field}
          label="Key"
          kind="key"
          text={first.key ?? ''}
          onChange={(key) => edit(withBlock(form, 0, { key }))}
        />
        <HexField
          {...field}
          label="Block"
          kind="block"
          text={first.text}
          onChange={(text) => edit(withBlock(form, 0, { text }))}
        />
      </div>
    </>
  );
}

function Answer({ snapshot, onClose }: { snapshot: Snapshot; onClose: () => void }): ReactNode {
  const { session, block, rounds, moment } = snapshot;
  const { design, message, run, outputs } = session;
  const { decrypt } = moment;
  const { text, only } = usePasted();
  const [attempt, setAttempt] = useState(0);
  const subject = useMemo(
    () => ({
      cipher: design.cipher,
      key: blockAt(message, design.cipher, block).key,
      mask: outputAt(message, design.cipher, block, 0n),
      order: message.order,
      decrypt,
      rounds,
      stream: { outputs, block },
    }),
    [design, message, block, decrypt, rounds, outputs],
  );
  const { value, error } = useDiagnosis(subject, text, only, attempt);

  function goTo(step: number): ReactNode {
    const row = rounds[step];
    const go = (): void => {
      jumpTo((row?.cycle ?? 0) * run.facts.samplesPerCycle);
      onClose();
    };
    return <button onClick={go}>Show {stepsTitle(design.cipher, step)} in the core</button>;
  }

  function focusOn(other: number): void {
    const first = run.facts.segments.find((each) => each.block === other && each.phase === 'round');
    holdUnit();
    jumpTo((first?.start ?? 0) * run.facts.samplesPerCycle);
  }

  if (!rounds.length) return <p>This run shows no rounds, so there is nothing to compare with.</p>;
  if (!text.trim()) return null;
  if (error) {
    return (
      <Failure title="The check failed" message={error} onRetry={() => setAttempt(attempt + 1)} />
    );
  }
  if (!value) return <p className="muted">Checking…</p>;
  if (value.problem !== undefined) return <p className={styles.problem}>{value.problem}</p>;
  if ('results' in value) return <StreamFindings {...value.results} onBlock={focusOn} />;
  return <Findings {...value} goTo={goTo} />;
}

/** Only a run that is known to be right can say what is wrong. */
function CheckedAnswer(props: { snapshot: Snapshot; onClose: () => void }): ReactNode {
  const { session, results } = props.snapshot;
  if (session.message.program !== undefined) {
    const restore = (): void => edit({ ...useSimulate.getState().form, program: undefined });
    return (
      <p>
        An edited program cannot be the reference.{' '}
        <button className="link" onClick={restore}>
          Run the original
        </button>
        ; Back returns to yours.
      </p>
    );
  }
  if (results[0]?.output !== results[0]?.expected)
    return <p>This core differs from the model, so it cannot be the reference.</p>;
  return <Answer {...props} />;
}

export default function CheckDialog({ onClose }: { onClose: () => void }): ReactNode {
  const snapshot = useCurrentSnapshot();
  const problem = useSimulate((state) => state.reading.problem ?? state.failure);
  const { text, only } = usePasted();
  const [refusal, setRefusal] = useState<string>();
  return (
    <Dialog title="Check my implementation" width="56rem" onClose={onClose}>
      <div className={styles.body}>
        <Inputs />
        <div className={styles.ask}>
          <label htmlFor="pasted">
            Paste its output, round states or round keys, in any layout.
          </label>
          <Choice<ListKind | undefined>
            label="What the text is"
            value={only}
            options={[
              { value: undefined, label: 'Detect' },
              { value: 'output', label: 'Output' },
              { value: 'states', label: 'States' },
              { value: 'keys', label: 'Round keys' },
            ]}
            onChange={(kind) => usePasted.setState({ only: kind })}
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
            usePasted.setState({ text: typed });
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
          {snapshot ? <CheckedAnswer snapshot={snapshot} onClose={onClose} /> : <p>{problem}</p>}
        </div>
      </div>
    </Dialog>
  );
}

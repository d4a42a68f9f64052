import { Fragment, type ReactNode, useMemo, useState } from 'react';
import { cipherTitle } from '../../../../ciphers/cipher';
import { LabelledSelect } from '../../../../ui/controls/LabelledSelect';
import { Sentence } from '../../../check/Values';
import type { SourcePlace } from '../../problem';
import { protocolExamples } from '../../protocol/examples';
import { protocolFile } from '../../protocol/language/protocol';
import type { BuildSummary } from '../../summary';
import { ProblemList } from '../results/ProblemList';
import type { Editing } from './editing';
import { ProtocolEditor } from './ProtocolEditor';
import styles from './settings.module.css';

function Found({ summary }: { summary?: BuildSummary }): ReactNode {
  const { fit, rtl } = summary ?? {};
  if (!fit) {
    return (
      <p className="muted">
        {rtl
          ? 'No way was found to run this top as a cipher. Choose another top or the cipher, or write its protocol.'
          : 'The ports are worked out as soon as the code builds.'}
      </p>
    );
  }
  return (
    <>
      <p className="muted">
        {fit.confirmed
          ? `Driven in this way, the core gave an answer of ${cipherTitle(fit.cipher)}.`
          : 'No way to drive the core gave a right answer. This is the likeliest.'}
      </p>
      <dl className={styles.findings}>
        {fit.findings.map(([role, finding], index) => (
          <Fragment key={index}>
            <dt>{role}</dt>
            <dd>
              <Sentence text={finding} />
            </dd>
          </Fragment>
        ))}
      </dl>
    </>
  );
}

interface Props extends Editing {
  summary?: BuildSummary;
  stale: boolean;
  /** A line of the protocol to go to. It is taken back once the cursor is there. */
  goal?: SourcePlace;
  onGo: (place?: SourcePlace) => void;
}

/** How the core is driven, and the protocol with which the user corrects that. */
export function Ports({ project, onEdit, summary, stale, goal, onGo }: Props): ReactNode {
  const [refusal, setRefusal] = useState<string>();
  /** The user's own protocol, after a button has taken its place. */
  const [replaced, setReplaced] = useState<string>();
  const isOwn = project.protocol !== undefined;
  const text = project.protocol ?? summary?.draft ?? summary?.fit?.protocol ?? '';
  const marks = useMemo(
    () => ({
      problems: summary?.problems.filter(({ place }) => place?.file === protocolFile) ?? [],
    }),
    [summary],
  );

  function write(protocol?: string, earlier?: string): void {
    onEdit((before) => ({ ...before, protocol }));
    setReplaced(earlier);
    setRefusal(undefined);
  }

  return (
    <div className={styles.settings}>
      <section className={stale ? 'muted' : undefined}>
        <h3>What was found</h3>
        <Found summary={summary} />
      </section>
      <section>
        <h3>Protocol</h3>
        <p className="muted">
          {isOwn
            ? 'The core is driven as you have written here.'
            : 'If the core should be driven otherwise, correct this text.'}
        </p>
        <ProtocolEditor
          {...{ text, goal, onGo }}
          pins={summary?.rtl?.pins}
          marks={stale ? undefined : marks}
          onArrive={() => onGo(undefined)}
          onChange={(typed) => write(typed)}
          onRefuse={setRefusal}
        />
        {refusal && <p role="alert">{refusal}</p>}
        {!stale && <ProblemList problems={marks.problems} onPlace={onGo} />}
        <div className={styles.beside}>
          <LabelledSelect
            label="Example"
            hideLabel
            value=""
            options={[
              { value: '', label: 'Start from an example…' },
              ...protocolExamples.map(({ title, text }) => ({ value: text, label: title })),
            ]}
            onChange={(example) => example && write(example, replaced ?? project.protocol)}
          />
          {replaced !== undefined && <button onClick={() => write(replaced)}>Undo</button>}
          {isOwn && (
            <button onClick={() => write(undefined, replaced ?? project.protocol)}>
              Work it out again
            </button>
          )}
        </div>
      </section>
    </div>
  );
}

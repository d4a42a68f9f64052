import { Fragment, type ReactNode, useEffect, useId, useRef, useState } from 'react';
import { cipherTitle } from '../../../../ciphers/cipher';
import { LabelledSelect } from '../../../../ui/controls/LabelledSelect';
import { TextArea } from '../../../../ui/controls/TextArea';
import { Sentence } from '../../../check/Values';
import type { SourcePlace } from '../../problem';
import { protocolExamples } from '../../protocol/examples';
import { protocolFile } from '../../protocol/language/protocol';
import type { BuildSummary } from '../../summary';
import { ProblemList } from '../results/ProblemList';
import type { Editing } from './editing';
import styles from './settings.module.css';

const limits = { characters: 20_000, lines: 500 };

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
  /** A line of the protocol to select. */
  goal?: SourcePlace;
}

/** How the core is driven, and the protocol with which the user corrects that. */
export function Ports({ project, onEdit, summary, stale, goal }: Props): ReactNode {
  const area = useRef<HTMLTextAreaElement>(null);
  const id = useId();
  const [refusal, setRefusal] = useState<string>();
  /** The user's own protocol, after a button has taken its place. */
  const [replaced, setReplaced] = useState<string>();
  const isOwn = project.protocol !== undefined;
  const text = project.protocol ?? summary?.draft ?? summary?.fit?.protocol ?? '';
  const problems = summary?.problems.filter(({ place }) => place?.file === protocolFile) ?? [];

  function write(protocol?: string, earlier?: string): void {
    onEdit((before) => ({ ...before, protocol }));
    setReplaced(earlier);
    setRefusal(undefined);
  }

  function select({ line }: SourcePlace): void {
    const lines = area.current?.value.split('\n') ?? [];
    const end = lines.slice(0, line).join('\n').length;
    area.current?.focus();
    area.current?.setSelectionRange(end - (lines[line - 1]?.length ?? 0), end);
  }
  useEffect(() => goal && select(goal), [goal]);

  return (
    <div className={styles.settings}>
      <section className={stale ? 'muted' : undefined}>
        <h3>What was found</h3>
        <Found summary={summary} />
      </section>
      <section>
        <h3>
          <label htmlFor={id}>Protocol</label>
        </h3>
        <p className="muted">
          {isOwn
            ? 'The core is driven as you have written here.'
            : 'If the core should be driven otherwise, correct this text.'}
        </p>
        <TextArea
          id={id}
          ref={area}
          className="mono"
          rows={Math.min(16, Math.max(5, text.split('\n').length + 1))}
          value={text}
          limits={limits}
          onChange={(typed) => write(typed)}
          onRefuse={setRefusal}
        />
        {refusal && <p role="alert">{refusal}</p>}
        {!stale && <ProblemList problems={problems} onPlace={select} />}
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

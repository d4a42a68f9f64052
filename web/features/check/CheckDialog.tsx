import { FileText, FolderOpen, X } from 'lucide-react';
import { type DragEvent, type ReactNode, useMemo, useState } from 'react';
import type { ByteMode } from '../../ciphers/message';
import { errorText } from '../../lib/errors';
import { Choice } from '../../ui/controls/Choice';
import { Dialog } from '../../ui/controls/Dialog';
import { Failure } from '../../ui/controls/Failure';
import { FileButton } from '../../ui/controls/FileButton';
import { TextArea } from '../../ui/controls/TextArea';
import { onDemand } from '../../ui/onDemand';
import { DifferingRecords } from './answers/DifferingRecords';
import { attach, type Attachment, detach, useAttachment } from './attachment';
import styles from './check.module.css';
import { looksLikeDump, looksLikeFile, pasteLimits } from './fileKinds';
import { type Actions, Findings } from './Findings';
import type { Claim } from './match/series';
import { pasted } from './pastedText';
import { useVerdict } from './useVerdict';
import type { Asked } from './worker';

const DumpAnswer = onDemand(() => import('./vcd/DumpAnswer'));

const overLimitsHint = 'Paste one block, or give the whole file to roundscope check.';

const example = `For example:

Round 1: x=0x… y=0x…
Round 2: x=0x… y=0x…`;

/** What to paste, in the modes with a tag. */
const forMessages: Partial<Record<ByteMode, [request: string, example: string]>> = {
  aead: [
    'Paste its ciphertext and tag, and any states that it prints.',
    'For example:\n\nround 1: x0=… x1=… x2=… x3=… x4=…\nciphertext = …\ntag = …',
  ],
  cmac: ['Paste its tag.', 'For example:\n\ntag = …'],
  'ctr-cmac': ['Paste its ciphertext and tag.', 'For example:\n\nciphertext = …\ntag = …'],
};

interface AnswerProps {
  asked: Asked;
  actions: Actions;
  text: string;
  only?: Claim;
}

function TextAnswer({ asked, actions, text, only }: AnswerProps): ReactNode {
  const [attempt, setAttempt] = useState(0);
  const { value, error } = useVerdict(asked, text, only, attempt);
  if (!text.trim()) return null;
  if (error) {
    return (
      <Failure title="The check failed" message={error} onRetry={() => setAttempt(attempt + 1)} />
    );
  }
  if (!value) return <p className="muted">Checking…</p>;
  return (
    <Findings verdict={value} focus={asked.focus} {...actions}>
      {'records' in value && <DifferingRecords differing={value.records.differing} />}
    </Findings>
  );
}

function Answer({ attachment, ...props }: AnswerProps & { attachment?: Attachment }): ReactNode {
  const { asked, actions, text } = props;
  const typedDump = useMemo(
    () => (looksLikeDump(text) ? new Blob([text, '\n']) : undefined),
    [text],
  );
  if (attachment?.text !== undefined) return <TextAnswer {...props} text={attachment.text} />;
  const dump = attachment?.file ?? typedDump;
  if (!dump) return <TextAnswer {...props} />;
  const pageKey = { cipher: asked.cipher, key: asked.runs[asked.focus ?? 0]?.key };
  return <DumpAnswer file={dump} pageKey={pageKey} switchTo={actions.switchTo} onCancel={detach} />;
}

function sizeText(bytes: number): string {
  return bytes < 1e6 ? `${Math.ceil(bytes / 1e3)}\u00a0kB` : `${Math.round(bytes / 1e6)}\u00a0MB`;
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
  const { attachment } = useAttachment();
  const [refusal, setRefusal] = useState<string>();

  function take(file: File): void {
    setRefusal(undefined);
    attach(file).catch((error: unknown) => setRefusal(errorText(error)));
  }

  // Anywhere in the dialog, since a file that misses the field would take the page's place.
  function onDrop(event: DragEvent): void {
    const [file] = event.dataTransfer.files;
    if (!file || event.defaultPrevented) return;
    event.preventDefault();
    take(file);
  }

  const message = asked?.message;
  const [request, placeholder] = forMessages[message?.mode ?? 'ecb'] ?? [
    'Paste its output, round states or round keys, in any layout.',
    example,
  ];
  const open = (
    <FileButton onFile={take}>
      <FolderOpen />
      Open a file
    </FileButton>
  );
  return (
    <Dialog title="Check my implementation" width="56rem" onClose={onClose}>
      <div
        className={styles.body}
        onDragOver={(event) => event.dataTransfer.types.includes('Files') && event.preventDefault()}
        onDrop={onDrop}
      >
        {attachment ? (
          <div className={styles.file}>
            <FileText />
            <p>
              <strong>{attachment.file.name}</strong>{' '}
              <span className="muted">{sizeText(attachment.file.size)}</span>
            </p>
            {open}
            <button onClick={detach}>
              <X />
              Remove
            </button>
          </div>
        ) : (
          <>
            <div className={styles.inputs}>{children}</div>
            <div className={styles.ask}>
              <label htmlFor="pasted">{request}</label>
              {!message && (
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
              )}
            </div>
            <TextArea
              id="pasted"
              className="mono"
              rows={5}
              value={text}
              placeholder={placeholder}
              limits={pasteLimits}
              data-autofocus
              onChange={(typed) => {
                pasted.update((kept) => ({ ...kept, text: typed }));
                setRefusal(undefined);
              }}
              onRefuse={(reason, offered) =>
                offered && looksLikeFile(offered)
                  ? take(new File([offered], 'Pasted text'))
                  : setRefusal(offered ? `${reason} ${overLimitsHint}` : reason)
              }
              onFile={take}
            />
            <div className={styles.file}>
              <p className="muted">
                {text ? (
                  'Or drop a file here.'
                ) : (
                  <>
                    Or drop a file here: a VCD from any simulator, which needs no key or block, or
                    known answers such as NIST’s <code>.rsp</code>.
                  </>
                )}
              </p>
              {open}
            </div>
          </>
        )}
        {refusal && (
          <p role="alert" className={styles.problem}>
            {refusal}
          </p>
        )}
        <div className={styles.answer} role="status" data-testid="diagnosis">
          {asked ? <Answer {...{ asked, actions, text, only, attachment }} /> : <p>{problem}</p>}
        </div>
      </div>
    </Dialog>
  );
}

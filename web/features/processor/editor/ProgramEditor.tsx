import { Download, Play, Trash2 } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import type { Design } from '../../../designs/design';
import { assemble } from '../../../designs/firmware/assembler';
import { ownProgram } from '../../../designs/firmware/programs';
import { tailoringFor } from '../../../designs/firmware/tailoring';
import { count } from '../../../lib/text';
import { Dialog } from '../../../ui/controls/Dialog';
import shared from '../../../ui/controls/dialogFooter.module.css';
import { download } from '../../../ui/download';
import styles from './program.module.css';
import { type Draft, dropDraft, keepDraft, programDrafts } from './programDrafts';
import { ProgramHelp } from './ProgramHelp';
import { ProgramText } from './ProgramText';

const draftName = ({ time }: Draft): string =>
  `Draft of ${new Date(time).toLocaleString('en-GB', { dateStyle: 'medium', timeStyle: 'medium' })}`;

/** Typing resumes where it stopped, unless a link has since brought another program. */
function openingText({ cipher }: Design, running?: string, newest?: Draft): string {
  const resumes = newest && (running === undefined || running === newest.over);
  return resumes ? newest.text : (running?.replace(/\r\n?/g, '\n') ?? ownProgram(cipher));
}

interface Props {
  design: Design;
  /** The program in use, unless that is the processor's own. */
  program?: string;
  /** Whether that program has run, or else why it cannot. */
  hasRun: boolean;
  failure?: string;
  onRun: (program?: string) => void;
  onClose: () => void;
}

export function ProgramEditor(props: Props): ReactNode {
  const { design, program, hasRun, failure, onRun, onClose } = props;
  const { value: stored, problem: storageProblem } = programDrafts.useStored();
  const drafts = stored.drafts.filter((draft) => draft.design === design.id);
  const [text, setText] = useState(() => openingText(design, program, drafts[0]));
  const [sent, setSent] = useState<string>();
  const [refusal, setRefusal] = useState<string>();

  const [core, own] = [tailoringFor(design.cipher), ownProgram(design.cipher)];
  const { problems, size } = assemble(text, core);
  const awaited = sent === text;
  useEffect(() => {
    if (awaited && hasRun) onClose();
  }, [awaited, hasRun, onClose]);

  const versions = [
    { name: 'Our program', text: own },
    ...drafts.map((draft) => ({ name: draftName(draft), text: draft.text })),
    { name: 'The program in the link', text: openingText(design, program) },
    { name: 'This text', text },
  ].filter((version, index, all) => all.findIndex((each) => each.text === version.text) === index);

  function show(next: string): void {
    setText(next);
    setRefusal(undefined);
  }

  function change(typed: string): void {
    if (typed === own) dropDraft(design.id, text);
    else keepDraft({ design: design.id, text: typed, over: program }, text);
    show(typed);
  }

  function discard(): void {
    if (!confirm('Delete this draft? That cannot be undone.')) return;
    dropDraft(design.id, text);
    show(own);
  }

  function run(): void {
    if (problems.length) return;
    onRun(text === own ? undefined : text);
    setSent(text);
    setRefusal(undefined);
  }

  function status(): string {
    if (refusal) return refusal;
    if (problems.length) return `${count(problems.length, 'problem')} to put right.`;
    if (awaited) return failure ?? 'Running…';
    return `${size} of ${core.programBytes} bytes of program memory.`;
  }

  return (
    <Dialog title={`Program for ${design.cipher.family}`} width="64rem" onClose={onClose}>
      <div
        className={styles.editor}
        onKeyDown={({ key, ctrlKey, metaKey }) => key === 'Enter' && (ctrlKey || metaKey) && run()}
      >
        <ProgramText text={text} problems={problems} onChange={change} onRefuse={setRefusal} />
        <ProgramHelp core={core} />
      </div>
      <div className={shared.footer}>
        <p
          role="status"
          data-problem={problems.length > 0 || Boolean(refusal ?? (awaited && failure))}
        >
          {status()} {storageProblem}
        </p>
        <select
          aria-label="Version"
          value={versions.findIndex((version) => version.text === text)}
          onChange={({ target }) => show(versions[Number(target.value)]?.text ?? text)}
        >
          {versions.map(({ name }, index) => (
            <option key={index} value={index}>
              {name}
            </option>
          ))}
        </select>
        <button
          className="icon"
          aria-label="Delete this draft"
          title="Delete this draft"
          disabled={!drafts.some((draft) => draft.text === text)}
          onClick={discard}
        >
          <Trash2 />
        </button>
        <button onClick={() => download(`${design.id}.asm`, text)}>
          <Download /> Save
        </button>
        <button className="primary" title="Ctrl+Enter" disabled={problems.length > 0} onClick={run}>
          <Play /> Run
        </button>
      </div>
    </Dialog>
  );
}

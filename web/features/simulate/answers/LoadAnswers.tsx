import { FolderOpen } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { errorText, InputError } from '../../../lib/errors';
import { reportMissingCode } from '../../../lib/site/download';
import { FileButton } from '../../../ui/controls/FileButton';
import { kindOf, textOf } from '../../check/fileKinds';
import { edit, useSimulate } from '../store';
import styles from './answers.module.css';
import { FileAgreement } from './FileAgreement';
import { useKnownAnswers } from './knownAnswers';

/** Gives a note on what was loaded. */
async function load(file: File): Promise<string> {
  if ((await kindOf(file, file.name)) === 'dump')
    throw new InputError('It is a VCD, which Check reads.');
  const text = await textOf(file, file.name);
  const { streamOf } = await import('./answerStream').catch(reportMissingCode);
  const { design, form: before } = useSimulate.getState();
  const { form, answers, note } = streamOf(text, design, before);
  useKnownAnswers.setState({ fileName: file.name, answers });
  edit(form);
  useSimulate.setState({ tab: 'results' });
  return note;
}

export function LoadAnswers(): ReactNode {
  const session = useSimulate((state) => state.session);
  const [{ note, problem }, setOutcome] = useState<{ note?: string; problem?: string }>({});
  const take = (file: File): Promise<void> =>
    load(file).then(
      (loaded) => setOutcome({ note: loaded }),
      (error: unknown) => setOutcome({ problem: `Nothing was loaded. ${errorText(error)}` }),
    );
  return (
    <div className={styles.load}>
      <FileButton onFile={take}>
        <FolderOpen />
        Load known answers
      </FileButton>
      <p
        className="small"
        role="status"
        data-testid="known-answers"
        data-problem={Boolean(problem)}
      >
        {problem ?? note ?? 'Runs the records of a NIST .rsp or the like in place of these blocks.'}{' '}
        {session && !problem && <FileAgreement session={session} />}
      </p>
    </div>
  );
}

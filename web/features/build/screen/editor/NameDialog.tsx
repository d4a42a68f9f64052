import { type FormEvent, type ReactNode, useId, useState } from 'react';
import { Dialog } from '../../../../ui/controls/Dialog';
import type { Project } from '../../project';
import styles from './editor.module.css';
import { pathProblem, typedPath } from './fileEdits';

interface Props {
  files: Project['files'];
  /** The file to rename. Without one, a file is added. */
  renamed?: string;
  onName: (path: string) => void;
  onClose: () => void;
}

export function NameDialog({ files, renamed, onName, onClose }: Props): ReactNode {
  const [typed, setTyped] = useState(renamed ?? '');
  const [problem, setProblem] = useState<string>();
  const id = useId();

  function submit(event: FormEvent<HTMLFormElement>): void {
    event.preventDefault();
    const path = typedPath(typed);
    const found = pathProblem(files, path, renamed);
    if (found) return setProblem(found);
    event.currentTarget.closest('dialog')?.close();
    onName(path);
  }

  return (
    <Dialog title={renamed ? 'Rename the file' : 'Add a file'} width="26rem" onClose={onClose}>
      <form className={styles.naming} onSubmit={submit}>
        <input
          className="mono"
          aria-label="Name of the file"
          aria-describedby={id}
          aria-invalid={Boolean(problem)}
          placeholder="round.sv"
          maxLength={200}
          spellCheck={false}
          autoCapitalize="off"
          data-autofocus
          value={typed}
          onChange={({ target }) => {
            setTyped(target.value);
            setProblem(undefined);
          }}
        />
        <button className="primary">{renamed ? 'Rename' : 'Add'}</button>
        <p id={id} role="status" className="muted small" data-bad={Boolean(problem)}>
          {problem ?? 'A slash puts it in a folder.'}
        </p>
      </form>
    </Dialog>
  );
}

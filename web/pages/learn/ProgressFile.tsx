import { Download, Upload } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { download } from '../../ui/download';
import { FileButton } from '../../ui/FileButton';
import { count } from '../../ui/values';
import styles from './learn.module.css';
import { updateProgress, useProgress } from './progress';
import { markCount, merged, readProgressFile } from './progressFormat';

export function StorageProblem(): ReactNode {
  const problem = useProgress((state) => state.problem);
  return (
    problem && (
      <p className={styles.notice} role="alert">
        {problem} <a href="#/learn">Save your progress to a file</a> before you go.
      </p>
    )
  );
}

async function restore(file: File): Promise<string> {
  try {
    const restored = await readProgressFile(file);
    let added = 0;
    updateProgress((before) => {
      const after = merged(before, restored);
      added = markCount(after) - markCount(before);
      return after;
    });
    return added
      ? `Added ${count(added, 'item')} from the file to what was already here.`
      : 'Everything in the file was already here.';
  } catch (error) {
    return `The file ${(error as Error).message}. Your progress is unchanged.`;
  }
}

function save(): void {
  const text = JSON.stringify(useProgress.getState().value, null, 2);
  download('roundscope-progress.json', `${text}\n`, 'application/json');
}

export function ProgressFile(): ReactNode {
  const [message, setMessage] = useState('');
  return (
    <section className={styles.card}>
      <h3>Your progress</h3>
      <p>It stays in this browser. Restoring a file adds to it, and removes nothing.</p>
      <div className={styles.row}>
        <button onClick={save}>
          <Download /> Save to a file
        </button>
        <FileButton onFile={(file) => restore(file).then(setMessage)}>
          <Upload /> Restore
        </FileButton>
      </div>
      <p role="status">{message}</p>
    </section>
  );
}

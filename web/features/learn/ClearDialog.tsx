import { type ReactNode, useState } from 'react';
import { count } from '../../lib/text';
import { Dialog } from '../../ui/controls/Dialog';
import footer from '../../ui/controls/dialogFooter.module.css';
import { useProjects } from '../assignments/screen/work/shelved';
import { erase, useShelf } from '../build/projects/shelf';
import styles from './learn.module.css';
import { clearProgress, useProgress } from './progress';

/** For a computer that the next student will use. */
export default function ClearDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { read, answered, solved } = useProgress((state) => state.value);
  const work = (useProjects() ?? []).filter(({ project }) => project.assignment);
  const assignments = new Set(work.map(({ project }) => project.assignment?.id)).size;
  const [withWork, setWithWork] = useState(false);
  const [failed, setFailed] = useState(false);

  async function clear(dialog: HTMLDialogElement | null): Promise<void> {
    clearProgress();
    if (withWork) await Promise.all(work.map(({ id }) => erase(id)));
    if (useProgress.getState().problem || (withWork && useShelf.getState().problem))
      return setFailed(true);
    // Closing it, rather than taking it away, gives the focus back.
    dialog?.close();
  }

  return (
    <Dialog title="Clear your progress?" width="28rem" onClose={onClose}>
      <div className={styles.clearing}>
        <p>
          This browser will forget {count(read.length, 'step')} read,{' '}
          {count(answered.length, 'question')} answered and {count(solved.length, 'exercise')}{' '}
          solved, and which answers were shown. It cannot be undone, so use{' '}
          <strong>Save everything</strong> first if you want to go on elsewhere.
        </p>
        {assignments > 0 && (
          <label>
            <input
              type="checkbox"
              checked={withWork}
              onChange={({ target }) => setWithWork(target.checked)}
            />{' '}
            Also erase my code for {count(assignments, 'assignment')}
          </label>
        )}
      </div>
      <footer className={footer.footer}>
        {failed && (
          <p role="alert" data-problem>
            Not all that the browser has stored could be changed. Clear this site’s data in the
            browser’s settings.
          </p>
        )}
        <button
          data-autofocus
          onClick={({ currentTarget }) => currentTarget.closest('dialog')?.close()}
        >
          Cancel
        </button>
        <button
          className="primary"
          onClick={({ currentTarget }) => clear(currentTarget.closest('dialog'))}
        >
          Clear
        </button>
      </footer>
    </Dialog>
  );
}

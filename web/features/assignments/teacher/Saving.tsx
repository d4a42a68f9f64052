import { Download } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { errorText } from '../../../lib/errors';
import { download } from '../../../ui/download';
import { gradesCsv } from '../grading/csv';
import styles from './grade.module.css';
import { changeRun, type Run, useGrading } from './store';
import { pagesZip } from './workers';

export function Saving({ run, names }: { run: Run; names: boolean }): ReactNode {
  const { assignment, rows, catalogue } = run;
  const [isWriting, setWriting] = useState(false);
  const [failure, setFailure] = useState<string>();

  function save(ending: string, content: BlobPart, type: string): void {
    download(`${assignment.id}-${ending}`, content, type);
    // Another run may have started while the pages were written.
    if (useGrading.getState().run?.rows === rows) changeRun({ isSaved: true });
  }

  async function savePages(): Promise<void> {
    if (isWriting) return;
    setWriting(true);
    setFailure(undefined);
    await pagesZip(run, { names, catalogue }).then(
      (zip) => save('pages.zip', zip, 'application/zip'),
      (error: unknown) => setFailure(`The pages were not written. ${errorText(error)}`),
    );
    setWriting(false);
  }

  return (
    <div className={styles.row}>
      {failure && (
        <p role="alert" className={styles.bad}>
          {failure}
        </p>
      )}
      <button className="primary" onClick={() => save('grades.csv', gradesCsv(run), 'text/csv')}>
        <Download /> Save CSV
      </button>
      <button aria-disabled={isWriting} onClick={() => void savePages()}>
        <Download /> {isWriting ? 'Writing pages…' : 'Save pages as ZIP'}
      </button>
    </div>
  );
}

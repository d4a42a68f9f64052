import { FileArchive, FolderOpen } from 'lucide-react';
import { type ReactNode, useId, useRef } from 'react';
import { count } from '../../../lib/text';
import { writeAddress } from '../../../ui/address/addressBar';
import { taking } from '../../build/screen/projects/browserFiles';
import type { Assignment } from '../assignment';
import { course } from '../course/course';
import { ChooseAssignment } from '../screen/choose/ChooseAssignment';
import styles from './grade.module.css';
import { askToGrade, canGrade, readSeconds, readSeed, takeClass, useGrading } from './store';

function choose(assignment: Assignment): void {
  useGrading.setState({ assignment });
  const query = new URLSearchParams(
    course.includes(assignment) ? { assignment: assignment.id } : {},
  );
  writeAddress({ path: '/learn/grade', query }, 'replace');
}

function Picker({ isFolder, children }: { isFolder?: boolean; children: ReactNode }): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <button onClick={() => input.current?.click()}>{children}</button>
      <input
        ref={input}
        type="file"
        name={isFolder ? 'folder' : 'files'}
        hidden
        {...(isFolder ? { webkitdirectory: '' } : { multiple: true })}
        onChange={taking(takeClass)}
      />
    </>
  );
}

interface FieldProps {
  name: 'seed' | 'seconds';
  label: string;
  placeholder?: string;
  read: typeof readSeed;
}

function Field({ name, label, placeholder, read }: FieldProps): ReactNode {
  const typed = useGrading((state) => state[name]);
  const { wanted } = read(typed);
  const fault = useId();
  return (
    <span className={styles.field} data-name={name}>
      <label>
        {label}
        <input
          {...{ placeholder, inputMode: 'numeric', maxLength: 20, value: typed }}
          aria-invalid={Boolean(wanted)}
          aria-describedby={fault}
          onChange={({ target }) => useGrading.setState({ [name]: target.value })}
          onKeyDown={({ key }) => key === 'Enter' && askToGrade()}
        />
      </label>
      <span id={fault} role="status" className={styles.bad}>
        {wanted && `Type ${wanted}.`}
      </span>
    </span>
  );
}

function Found(): ReactNode {
  const { assignment, submissions, isReading, refusal } = useGrading();
  if (refusal) return <span className={styles.bad}>{refusal}</span>;
  if (isReading) return 'Looking through the files…';
  if (!submissions) return null;
  const found = `Found ${count(submissions.length, 'submission')}.`;
  return assignment ? found : `${found} Now choose the assignment.`;
}

/** What is to be graded, and how. */
export function Setup(): ReactNode {
  const assignment = useGrading((state) => state.assignment);
  const isReady = useGrading(canGrade);
  const hasRun = useGrading(({ run }) => Boolean(run));
  return (
    <section className={styles.setup} aria-label="What to grade" data-compact={hasRun}>
      <ChooseAssignment assignment={assignment} onChoose={(chosen) => choose(chosen.assignment)} />
      <div className={styles.target}>
        <div>
          <strong>Drop the class’s folder here, or the ZIP from your course platform</strong>
          <p className="muted">It holds a folder, a ZIP or a single file for each student.</p>
        </div>
        <div className={styles.row}>
          <Picker isFolder>
            <FolderOpen /> Choose a folder
          </Picker>
          <Picker>
            <FileArchive /> Choose a ZIP or files
          </Picker>
        </div>
      </div>
      <div className={styles.row}>
        <Field name="seed" label="Seed" placeholder="drawn afresh" read={readSeed} />
        <Field name="seconds" label="Seconds for a verdict" read={readSeconds} />
        <p role="status" className={styles.found}>
          <Found />
        </p>
        <button className={hasRun ? undefined : 'primary'} disabled={!isReady} onClick={askToGrade}>
          {hasRun ? 'Grade again' : 'Grade'}
        </button>
      </div>
    </section>
  );
}

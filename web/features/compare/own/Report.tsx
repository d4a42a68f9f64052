import { type ReactNode, useEffect, useRef } from 'react';
import { count } from '../../../lib/text';
import { downloadCsv } from '../../../ui/downloadCsv';
import styles from './own.module.css';
import type { Reading } from './reading/csv';
import { remarksOn } from './remarks';
import { addResults, currentResults } from './store';

type Addition = Reading & { added: number; remarks: string[] };
export type Outcome = { refusal: string } | Addition;

/** Adds what `read` gives, and says how that went. */
export async function addFrom(read: () => Reading | Promise<Reading>): Promise<Outcome> {
  try {
    const reading = await read();
    const remarks = remarksOn(reading.results, currentResults());
    return { ...reading, remarks, added: addResults(reading.results) };
  } catch (error) {
    return { refusal: (error as Error).message };
  }
}

const mostListed = 20;

function Added({ added, results, problems, notes, remarks }: Addition): ReactNode {
  const repeated = results.length - added;
  const saveProblems = (): void =>
    downloadCsv('rows-left-out.csv', [
      ['Line', 'Problem'],
      ...problems.map(({ line, message }) => [line, message]),
    ]);
  return (
    <>
      <p>
        <strong>Added {count(added, 'result')}.</strong>
        {repeated > 0 && ` Skipped ${count(repeated, 'exact repeat')}.`}
        {problems.length > 0 && ` Left out ${count(problems.length, 'row')}:`}
      </p>
      {problems.length > 0 && (
        <ul className={styles.problem}>
          {problems.slice(0, mostListed).map(({ line, message }) => (
            <li key={line}>
              Line {line}: {message}
            </li>
          ))}
        </ul>
      )}
      {problems.length > mostListed && (
        <button className="link" onClick={saveProblems}>
          Save the whole list
        </button>
      )}
      {remarks.map((remark) => (
        <p key={remark} className={styles.remark}>
          {remark}
        </p>
      ))}
      {notes.map((note) => (
        <p key={note} className="muted">
          {note}
        </p>
      ))}
    </>
  );
}

export function Report({ outcome }: { outcome?: Outcome }): ReactNode {
  const report = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (outcome) report.current?.scrollIntoView({ block: 'nearest' });
  }, [outcome]);
  return (
    <div ref={report} className={styles.report} role="status">
      {outcome &&
        ('refusal' in outcome ? (
          <p className={styles.problem}>
            <strong>Nothing was added.</strong> {outcome.refusal}
          </p>
        ) : (
          <Added {...outcome} />
        ))}
    </div>
  );
}

import { Check, Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { count } from '../../../../lib/text';
import { erase, type Kept, useShelf } from '../../projects/shelf';
import { openProject, restoreProject } from '../../projects/store';
import styles from './projects.module.css';

const when = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeStyle: 'short' });

export function Summary({ project, stamp }: Kept): ReactNode {
  return (
    <span className={styles.summary}>
      <span>{project.name}</span>
      <span className="muted small">
        {count(Object.keys(project.files).length, 'file')}, {when.format(stamp.time)}
      </span>
    </span>
  );
}

export function ProjectList({ openId, onDone }: { openId: string; onDone: () => void }): ReactNode {
  const projects = useShelf((shelf) => shelf.projects);
  const live = projects.filter((kept) => !kept.deleted);
  const deleted = projects.filter((kept) => kept.deleted);
  const choosing = (choose: (id: string) => void, id: string) => (): void => {
    choose(id);
    onDone();
  };

  return (
    <section className={styles.list} aria-label="Your projects">
      <h3>In this browser</h3>
      {!live.length && <p className="muted">A project is kept here from its first change.</p>}
      <ul>
        {live.map((kept) => (
          <li key={kept.id}>
            <button aria-current={kept.id === openId} onClick={choosing(openProject, kept.id)}>
              <Check /> <Summary {...kept} />
            </button>
          </li>
        ))}
      </ul>
      {deleted.length > 0 && (
        <details>
          <summary>Deleted ({deleted.length})</summary>
          <ul>
            {deleted.map((kept) => (
              <li key={kept.id}>
                <button
                  aria-label={`Restore ${kept.project.name}`}
                  onClick={choosing(restoreProject, kept.id)}
                >
                  <Undo2 /> <Summary {...kept} />
                </button>
                <button
                  className="link small"
                  aria-label={`Erase ${kept.project.name}`}
                  onClick={() => confirm(`Erase ${kept.project.name} for good?`) && erase(kept.id)}
                >
                  Erase
                </button>
              </li>
            ))}
          </ul>
        </details>
      )}
    </section>
  );
}

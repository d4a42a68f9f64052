import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { count } from '../../../../lib/text';
import { isUnsaved, keptProjects, useShelf } from '../../projects/shelf';
import type { OpenProject } from '../../projects/store';
import { saveZip } from './actions';
import { type Notice, tell, useNotice } from './notice';
import styles from './projects.module.css';

export function NoticeLine({
  text,
  failed,
  action,
  onClose,
}: Notice & { onClose?: () => void }): ReactNode {
  return (
    <div className={styles.notice} role={failed ? 'alert' : 'status'}>
      <p>{text}</p>
      {action && (
        <button
          onClick={() => {
            onClose?.();
            action.run();
          }}
        >
          {action.label}
        </button>
      )}
      {onClose && (
        <button className="icon quiet" aria-label="Dismiss" onClick={onClose}>
          <X />
        </button>
      )}
    </div>
  );
}

/** Says what became of storage, files and links. */
export function ProjectNotices({ open }: { open: OpenProject }): ReactNode {
  const { notice } = useNotice();
  const problem = useShelf((shelf) => shelf.problem);
  const unreadable = useShelf((shelf) => shelf.unreadable);
  const forked = useShelf((shelf) => shelf.forked);

  function saveUnsaved(): void {
    const others = keptProjects().filter(
      (kept) => isUnsaved(kept) && !kept.deleted && kept.id !== open.id,
    );
    for (const { project } of [open, ...others]) saveZip(project);
  }

  return (
    <div className={styles.notices}>
      {problem && (
        <NoticeLine text={problem} failed action={{ label: 'Save as ZIP', run: saveUnsaved }} />
      )}
      {unreadable > 0 && (
        <NoticeLine
          text={`This browser also holds ${count(unreadable, 'project')} that this release cannot read: damaged, or from a newer release. Nothing of that is changed.`}
          onClose={() => useShelf.setState({ unreadable: 0 })}
        />
      )}
      {forked && (
        <NoticeLine
          text="Another tab changed this project at the same time. Both versions are kept, and this tab has the second."
          onClose={() => useShelf.setState({ forked: undefined })}
        />
      )}
      {notice && (notice.about ?? open.id) === open.id && (
        <NoticeLine {...notice} onClose={() => tell()} />
      )}
    </div>
  );
}

import { X } from 'lucide-react';
import { type ReactNode, useEffect } from 'react';
import { count } from '../../../../lib/text';
import { parseAddress } from '../../../../ui/address/address';
import { currentAddress, useHash, writeAddress } from '../../../../ui/address/addressBar';
import { linkParameter } from '../../projects/link';
import { isUnsaved, keptProjects, useShelf } from '../../projects/shelf';
import type { OpenProject } from '../../projects/store';
import { type Notice, openLink, saveZip, tell, useNotice } from './actions';
import styles from './projects.module.css';

function Line({ text, failed, action, onClose }: Notice & { onClose?: () => void }): ReactNode {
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

/** The project then leaves the address, so that a reload shows the user's changes to it. */
function useProjectInLink(): void {
  const packed = useHash((hash) => parseAddress(hash).query.get(linkParameter));
  useEffect(() => {
    const address = currentAddress();
    if (packed === null || !address.query.has(linkParameter)) return;
    address.query.delete(linkParameter);
    writeAddress(address, 'replace');
    void openLink(packed);
  }, [packed]);
}

/** Says what became of storage, files and links. It also opens the project in a link. */
export function ProjectNotices({ open }: { open: OpenProject }): ReactNode {
  useProjectInLink();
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
        <Line text={problem} failed action={{ label: 'Save as ZIP', run: saveUnsaved }} />
      )}
      {unreadable > 0 && (
        <Line
          text={`This browser also holds ${count(unreadable, 'project')} that this release cannot read: damaged, or from a newer release. Nothing of that is changed.`}
          onClose={() => useShelf.setState({ unreadable: 0 })}
        />
      )}
      {forked && (
        <Line
          text="Another tab changed this project at the same time. Both versions are kept, and this tab has the second."
          onClose={() => useShelf.setState({ forked: undefined })}
        />
      )}
      {notice && (notice.about ?? open.id) === open.id && (
        <Line {...notice} onClose={() => tell()} />
      )}
    </div>
  );
}

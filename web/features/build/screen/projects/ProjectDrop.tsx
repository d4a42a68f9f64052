import { FilePlus, FolderOpen } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import type { OpenProject } from '../../projects/store';
import { addFiles, openFiles } from './actions';
import { offeredInDrop } from './browserFiles';
import styles from './projects.module.css';

type Zone = 'open' | 'add';

const zoneOf = ({ target }: DragEvent): Zone =>
  (target as Element).closest?.('[data-zone=add]') ? 'add' : 'open';

/** While it is mounted, the whole window takes dropped files, folders and ZIPs. */
export function ProjectDrop({ open }: { open: OpenProject }): ReactNode {
  const [zone, setZone] = useState<Zone>();

  useEffect(() => {
    const listening = new AbortController();
    // These come before the editor's own, which would paste a file's text.
    const on = (
      type: 'dragover' | 'dragleave' | 'drop',
      act: (event: DragEvent, transfer: DataTransfer) => void,
    ): void =>
      addEventListener(
        type,
        (event) => {
          if (!event.dataTransfer?.types.includes('Files')) return;
          // A dialog may take files of its own.
          if ((event.target as Element).closest?.('dialog')) return;
          event.preventDefault();
          event.stopPropagation();
          act(event, event.dataTransfer);
        },
        { capture: true, signal: listening.signal },
      );
    on('dragover', (event) => setZone(zoneOf(event)));
    on('dragleave', ({ relatedTarget }) => relatedTarget || setZone(undefined));
    on('drop', (event, transfer) => {
      setZone(undefined);
      void (zoneOf(event) === 'add' ? addFiles : openFiles)(offeredInDrop(transfer));
    });
    return () => listening.abort();
  }, []);

  return (
    zone && (
      <div className={styles.drop}>
        <div data-zone="open" data-over={zone === 'open'}>
          <FolderOpen />
          <strong>Open as a new project</strong>
          <span>Files, a folder or a ZIP. Nothing leaves this computer.</span>
        </div>
        <div data-zone="add" data-over={zone === 'add'}>
          <FilePlus />
          <strong>Add to {open.project.name}</strong>
        </div>
      </div>
    )
  );
}

import { FilePlus, FolderOpen } from 'lucide-react';
import type { ReactNode } from 'react';
import type { OpenProject } from '../../projects/store';
import { addFiles, openFiles } from './actions';
import styles from './projects.module.css';
import { useFileDrop } from './useFileDrop';

/** While it is mounted, the whole window takes dropped files, folders and ZIPs. */
export function ProjectDrop({ open }: { open: OpenProject }): ReactNode {
  const zone = useFileDrop((offer, over) => (over === 'add' ? addFiles : openFiles)(offer));
  return (
    zone !== undefined && (
      <div className={styles.drop}>
        <div data-zone="open" data-over={zone !== 'add'}>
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

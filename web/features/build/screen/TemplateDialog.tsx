import type { ReactNode } from 'react';
import { Dialog } from '../../../ui/controls/Dialog';
import { addProject } from '../projects/store';
import { templates } from '../templates';
import styles from './Build.module.css';

export function TemplateDialog({ onClose }: { onClose: () => void }): ReactNode {
  return (
    <Dialog title="Start a new project" width="36rem" onClose={onClose}>
      <form method="dialog" className={styles.templates}>
        {Object.values(templates).map(({ project, summary }) => (
          <button key={project.name} onClick={() => addProject(project)}>
            <strong>{project.name}</strong> <span className="muted">{summary}</span>
          </button>
        ))}
        <p className="muted">
          You can also drop files, a folder or a ZIP on this page, or choose <em>Edit a copy</em> on
          any core in Simulate. The project that is open now is kept.
        </p>
      </form>
    </Dialog>
  );
}

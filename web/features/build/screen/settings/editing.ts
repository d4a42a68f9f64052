import type { Project } from '../../project';

/** What a control needs to change a project, wherever that is kept. */
export interface Editing {
  project: Project;
  onEdit: (change: (project: Project) => Project) => void;
}

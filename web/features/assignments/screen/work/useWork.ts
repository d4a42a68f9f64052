import { useMemo, useState } from 'react';
import type { Project } from '../../../build/project';
import { keep, type Kept, keptAs, newId } from '../../../build/projects/shelf';
import type { OpenProject } from '../../../build/projects/store';
import type { Chosen } from '../choose/teachersFile';
import { keepAsVersion, starterProject, versionsIn } from './shelved';

/** The version that a page has open. It is the starter, and not on the shelf, until its first change. */
export interface Work extends OpenProject, Chosen {
  /** All that are kept, this one too. */
  versions: Kept[];
  /** The project as it is now, for what runs later. */
  current: () => Project;
  edit: (change: (project: Project) => Project) => void;
  /** Goes over to another version, on which the assignment then opens. */
  open: (id: string) => void;
}

export function useWork(chosen: Chosen, projects: Kept[]): Work {
  const versions = versionsIn(projects, chosen.assignment.id);
  const [id, setId] = useState(() => versions[0]?.id ?? newId());
  const starter = useMemo(() => starterProject(chosen), [chosen]);
  const kept = versions.find((each) => each.id === id);
  // Another tab has begun the work, or deleted it.
  if (!kept && (versions[0] ?? projects.some((each) => each.id === id)))
    setId(versions[0]?.id ?? newId());

  const current = (): Project => keptAs(id)?.project ?? starter;
  return {
    ...{ ...chosen, id, versions, current },
    project: kept?.project ?? starter,
    edit(change) {
      const changed = change(current());
      if (keptAs(id)) keep(id, changed);
      else keepAsVersion(changed, id);
    },
    open(other) {
      const project = keptAs(other)?.project;
      if (project) keep(other, project);
      setId(other);
    },
  };
}

import { Plus } from 'lucide-react';
import { type ReactNode, useEffect, useLayoutEffect, useState } from 'react';
import { useStore } from 'zustand';
import { goTo } from '../../../ui/address/display';
import { useTitle } from '../../../ui/useTitle';
import type { Project, WorkOn } from '../project';
import { keep, keptAs, useShelf } from '../projects/shelf';
import { currentProject, editProject, type OpenProject, useOpenProject } from '../projects/store';
import { workLink } from '../projects/workLink';
import { templates } from '../templates';
import styles from './Build.module.css';
import { deskOf } from './editor/desk';
import { takePastedCore } from './pasting';
import { onSaveKey } from './projects/actions';
import { tell } from './projects/notice';
import { ProjectDrop } from './projects/ProjectDrop';
import { ProjectMenu } from './projects/ProjectMenu';
import { NoticeLine, ProjectNotices } from './projects/ProjectNotices';
import { useProjectInLink } from './projects/useProjectInLink';
import { Choices } from './settings/Choices';
import { designIdFor, session } from './store';
import { TemplateDialog } from './TemplateDialog';
import { useCopyInLink } from './useCopyInLink';
import { Workspace } from './Workspace';

const starter = (): Project => templates.simon.project;

/** The first template is stored only once it is changed. A link to its design needs it sooner. */
function keepStarter(): void {
  const open = currentProject();
  if (open && !keptAs(open.id) && session.store.getState().outcome?.design)
    keep(open.id, open.project);
}

/** An assignment opens on the version that was kept last. */
function backTo(assignment: WorkOn, { id, project }: OpenProject): void {
  keep(id, project);
  goTo(workLink(assignment));
}

function Screen({ open }: { open: OpenProject }): ReactNode {
  const { id, project } = open;
  const record = useShelf(({ projects }) => projects.find((kept) => kept.id === id)?.record ?? id);
  const summary = useStore(session.store, (state) => state.outcome?.summary);
  const [choosing, setChoosing] = useState(false);
  useTitle(`Build ${project.name}`);
  // Before the paint, so that no frame has the earlier results beside the new text.
  useLayoutEffect(() => {
    session.follow({ designId: designIdFor(record), project });
  }, [record, project]);
  useEffect(() => keepStarter, []);
  useProjectInLink();
  const { assignment } = project;

  return (
    <main className={styles.page} onKeyDown={(event) => onSaveKey(event, currentProject)}>
      <div className={styles.bar}>
        <div className={styles.projects}>
          <ProjectMenu open={open} onNew={() => setChoosing(true)} />
          <button onClick={() => setChoosing(true)}>
            <Plus /> New
          </button>
        </div>
        <Choices project={project} onEdit={editProject} summary={summary} />
        <p>Paste your own core over this one, or drop files here. Nothing leaves your browser.</p>
      </div>
      {assignment && (
        <NoticeLine
          text="This is your work on an assignment. What you change here changes there too."
          action={{ label: 'Back to the assignment', run: () => backTo(assignment, open) }}
        />
      )}
      <ProjectNotices open={open} />
      <Workspace
        key={id}
        {...{ session, project }}
        desk={deskOf(id)}
        onEdit={editProject}
        onPaste={(path) => takePastedCore(path, session.store.getState().lastRtl?.top)}
        onNotice={(notice) => tell({ ...notice, about: id })}
      />
      <ProjectDrop open={open} />
      {choosing && <TemplateDialog onClose={() => setChoosing(false)} />}
    </main>
  );
}

export default function Build(): ReactNode {
  const open = useOpenProject(starter);
  useCopyInLink();
  return open ? <Screen open={open} /> : <p className={styles.loading}>Loading…</p>;
}

import { Plus } from 'lucide-react';
import { type KeyboardEvent, type ReactNode, useEffect, useLayoutEffect, useState } from 'react';
import { useStore } from 'zustand';
import { useTitle } from '../../../ui/useTitle';
import type { Project } from '../project';
import { keep, keptAs, useShelf } from '../projects/shelf';
import { currentProject, editProject, type OpenProject, useOpenProject } from '../projects/store';
import { templates } from '../templates';
import styles from './Build.module.css';
import { deskOf } from './editor/desk';
import { takePastedCore } from './pasting';
import { saveZip, tell } from './projects/actions';
import { ProjectDrop } from './projects/ProjectDrop';
import { ProjectMenu } from './projects/ProjectMenu';
import { ProjectNotices } from './projects/ProjectNotices';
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

/** Habit presses this, and the browser would offer to save the page. */
function onSaveKey(event: KeyboardEvent): void {
  const open = currentProject();
  if (!open || event.key !== 's' || !(event.ctrlKey || event.metaKey)) return;
  event.preventDefault();
  if (useShelf.getState().problem) return saveZip(open.project);
  tell({
    about: open.id,
    text: 'This browser keeps your project as you type.',
    action: { label: 'Save as ZIP', run: () => saveZip((currentProject() ?? open).project) },
  });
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

  return (
    <main className={styles.page} onKeyDown={onSaveKey}>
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

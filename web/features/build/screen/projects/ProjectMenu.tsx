import {
  ChevronDown,
  Copy,
  Download,
  FilePlus,
  Files,
  FolderOpen,
  Link,
  type LucideIcon,
  Plus,
  Trash2,
} from 'lucide-react';
import { type ReactNode, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { Dialog } from '../../../../ui/controls/Dialog';
import { plainName } from '../../projects/format';
import { projectLimits } from '../../projects/limits';
import { duplicateProject, editProject, type OpenProject } from '../../projects/store';
import { addFiles, copyProjectLink, deleteWithUndo, openFiles, saveZip } from './actions';
import { taking } from './browserFiles';
import { ProjectList } from './ProjectList';
import styles from './projects.module.css';

interface Props {
  open: OpenProject;
  /** Offers the templates. What is chosen goes to `addProject`. */
  onNew: () => void;
}

function Name({ name }: { name: string }): ReactNode {
  const [typed, setTyped] = useState(name);
  return (
    <input
      aria-label="Name of the project"
      maxLength={projectLimits.nameLength}
      value={typed}
      onChange={({ target: { value } }) => {
        setTyped(value);
        editProject((project) => ({ ...project, name: plainName(value) }));
      }}
    />
  );
}

/** The open project's name. It opens all that can be done with projects. */
export function ProjectMenu({ open, onNew }: Props): ReactNode {
  const [shown, setShown] = useState(false);
  const button = useRef<HTMLButtonElement>(null);
  const [files, folder, more] = [
    useRef<HTMLInputElement>(null),
    useRef<HTMLInputElement>(null),
    useRef<HTMLInputElement>(null),
  ];
  const { project } = open;

  function close(): void {
    flushSync(() => setShown(false));
    button.current?.focus();
  }

  return (
    <>
      <button
        ref={button}
        className={styles.opener}
        aria-haspopup="dialog"
        aria-label={`Projects: ${project.name}`}
        title="Open, save and share projects"
        onClick={() => setShown(true)}
      >
        <FolderOpen /> <span>{project.name}</span> <ChevronDown />
      </button>
      <input ref={files} type="file" multiple hidden name="files" onChange={taking(openFiles)} />
      <input ref={more} type="file" multiple hidden name="more" onChange={taking(addFiles)} />
      <input
        ref={folder}
        type="file"
        hidden
        name="folder"
        {...{ webkitdirectory: '' }}
        onChange={taking(openFiles)}
      />
      {shown && (
        <Dialog title="Projects" width="38rem" onClose={close}>
          <div className={styles.menu}>
            <div
              className={styles.commands}
              onClick={({ target }) => (target as Element).closest('button') && close()}
            >
              <h3>Start</h3>
              <Command icon={Plus} label="New project" run={onNew} />
              <Command
                icon={Files}
                label="Open files or a ZIP"
                run={() => files.current?.click()}
              />
              <Command
                icon={FolderOpen}
                label="Open a folder"
                run={() => folder.current?.click()}
              />
              <h3>This project</h3>
              <Name name={project.name} />
              <Command icon={FilePlus} label="Add files" run={() => more.current?.click()} />
              <Command icon={Download} label="Save as ZIP" run={() => saveZip(project)} />
              <Command icon={Link} label="Copy a link to it" run={() => copyProjectLink(project)} />
              <Command icon={Copy} label="Duplicate" run={() => duplicateProject(project)} />
              <Command icon={Trash2} label="Delete" run={() => deleteWithUndo(open)} />
            </div>
            <ProjectList openId={open.id} onDone={close} />
          </div>
        </Dialog>
      )}
    </>
  );
}

export function Command(props: { icon: LucideIcon; label: string; run: () => unknown }): ReactNode {
  return (
    <button onClick={props.run}>
      <props.icon /> {props.label}
    </button>
  );
}

import { sum } from 'd3-array';
import { FilePlus, PencilLine, Trash2 } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import { useStore } from 'zustand';
import { quoted } from '../../../../lib/text';
import type { Project } from '../../project';
import { projectLimits } from '../../projects/limits';
import { isVerilog, stem } from '../../projects/paths';
import type { Notice } from '../projects/notice';
import { type Desk, showPlace } from './desk';
import { Editor } from './Editor';
import styles from './editor.module.css';
import { pathProblem, withFile, withoutFile, withRenamed } from './fileEdits';
import { FileList } from './FileList';
import type { Marks } from './marks';
import { NameDialog } from './NameDialog';

interface Props {
  project: Project;
  desk: Desk;
  /** They must be of this very project. */
  marks?: Marks;
  /** The files that the top needs, with its own last. */
  used?: string[];
  /** The file to open on, unless the project names its top. */
  first?: string;
  onEdit: (change: (project: Project) => Project) => void;
  /** Follows `onEdit`, with the file that took the paste. */
  onPaste?: (path: string) => void;
  onNotice: (notice: Notice) => void;
}

/** With more files than this, they stand beside the text rather than above it. */
const mostTabs = 4;

const mostLines = 500_000;

/** A project's files, and the editor on one of them. */
export function Sources(props: Props): ReactNode {
  const { project, desk, marks, used, first, onEdit, onPaste, onNotice } = props;
  const { documents, path: chosen, goal } = useStore(desk);
  const [naming, setNaming] = useState<'new' | 'again'>();
  const { files } = project;
  const paths = useMemo(() => Object.keys(files).sort(), [files]);
  const ofTop = paths.find((each) => stem(each) === project.top) ?? used?.at(-1);
  const path = [chosen, ofTop, first, paths.find(isVerilog), paths[0]].find(
    (each) => each !== undefined && Object.hasOwn(files, each),
  );
  const elsewhere = sum(Object.entries(files), ([each, text]) => (each === path ? 0 : text.length));
  const limits = { characters: projectLimits.megabytes * 1e6 - elsewhere, lines: mostLines };

  function add(name: string): void {
    onEdit((before) => withFile(before, name, ''));
    showPlace(desk, { file: name, line: 1 });
  }

  function rename(from: string, to: string): void {
    documents.rename(from, to);
    onEdit((before) => withRenamed(before, from, to));
    desk.setState({ path: to });
  }

  function remove(gone: string): void {
    const text = files[gone] ?? '';
    function restore(now: Project): Project {
      let free = gone;
      while (pathProblem(now.files, free)) free = `restored_${free}`;
      desk.setState({ path: free });
      return withFile(now, free, text);
    }
    onEdit((before) => withoutFile(before, gone));
    onNotice({
      text: `Deleted ${quoted(gone)}.`,
      action: { label: 'Undo', run: () => onEdit(restore) },
    });
  }

  const tools = [
    ['Add a file', FilePlus, paths.length < projectLimits.files && (() => setNaming('new'))],
    ['Rename this file', PencilLine, path && (() => setNaming('again'))],
    ['Delete this file', Trash2, path && (() => remove(path))],
  ] as const;

  return (
    <div className={styles.sources} data-many={paths.length > mostTabs}>
      <FileList
        {...{ paths, used, marks }}
        shown={path}
        onChoose={(each) => desk.setState({ path: each })}
      />
      <div className={styles.tools}>
        {tools.map(([label, Icon, run]) => (
          <button
            key={label}
            className="icon quiet"
            aria-label={label}
            title={label}
            disabled={!run}
            onClick={run || undefined}
          >
            <Icon />
          </button>
        ))}
      </div>
      {path === undefined ? (
        <p className={styles.none}>This project has no files. Add one, or drop some here.</p>
      ) : (
        <Editor
          {...{ documents, path, limits, marks, goal }}
          text={files[path] ?? ''}
          // The file that the user is in stays, whichever turns out to be the top's.
          onFocus={() => desk.setState({ path })}
          onGo={(place) => showPlace(desk, place)}
          onArrive={() => desk.setState({ goal: undefined })}
          onChange={(text, pasted) => {
            onEdit((before) => withFile(before, path, text));
            if (pasted) onPaste?.(path);
          }}
          onRefuse={(text) => onNotice({ text, failed: true })}
        />
      )}
      {naming && (
        <NameDialog
          files={files}
          renamed={naming === 'again' ? path : undefined}
          onName={(name) => (naming === 'again' && path ? rename(path, name) : add(name))}
          onClose={() => setNaming(undefined)}
        />
      )}
    </div>
  );
}

import {
  Check,
  ChevronDown,
  FileInput,
  FilePlus,
  FolderOpen,
  RotateCcw,
  Wrench,
} from 'lucide-react';
import { type ReactNode, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { Dialog } from '../../../ui/controls/Dialog';
import { orTell } from '../../build/screen/projects/actions';
import { taking } from '../../build/screen/projects/browserFiles';
import { Summary } from '../../build/screen/projects/ProjectList';
import { Command } from '../../build/screen/projects/ProjectMenu';
import styles from '../../build/screen/projects/projects.module.css';
import { bringIn, startAgain, takeFiles } from './work/actions';
import type { EarlierWork } from './work/earlier';
import { isBegun } from './work/progress';
import type { Work } from './work/useWork';

interface Props {
  work: Work;
  earlier: EarlierWork[];
  onBuild: () => void;
}

/** All that can be done with the code as a whole. */
export function WorkMenu({ work, earlier, onBuild }: Props): ReactNode {
  const [shown, setShown] = useState(false);
  const button = useRef<HTMLButtonElement>(null);
  const picker = useRef<HTMLInputElement>(null);

  function close(): void {
    flushSync(() => setShown(false));
    button.current?.focus();
  }

  return (
    <>
      <button ref={button} aria-haspopup="dialog" onClick={() => setShown(true)}>
        <FolderOpen /> Your code <ChevronDown />
      </button>
      <input
        ref={picker}
        type="file"
        multiple
        hidden
        name="files"
        onChange={taking((offered) => bringIn(work, offered))}
      />
      {shown && (
        <Dialog title="Your code" width="38rem" onClose={close}>
          <div
            className={styles.menu}
            onClick={({ target }) => (target as Element).closest('button') && close()}
          >
            <div className={styles.commands}>
              <h3>This assignment</h3>
              <Command
                icon={FilePlus}
                label="Bring in files or a ZIP"
                run={() => picker.current?.click()}
              />
              <Command icon={Wrench} label="Open it in Build" run={onBuild} />
              {isBegun(work.assignment, work.project) && (
                <Command icon={RotateCcw} label="Start again" run={() => startAgain(work)} />
              )}
            </div>
            <div className={styles.list}>
              <h3>Your versions</h3>
              {!work.versions.length && (
                <p className="muted">Your code is kept here from its first change.</p>
              )}
              <ul>
                {work.versions.map((kept) => (
                  <li key={kept.id}>
                    <button aria-current={kept.id === work.id} onClick={() => work.open(kept.id)}>
                      <Check /> <Summary {...kept} />
                    </button>
                  </li>
                ))}
              </ul>
              {earlier.length > 0 && <h3>Carry on with your files from</h3>}
              <ul>
                {earlier.toReversed().map(({ assignment, files }) => (
                  <li key={assignment.id}>
                    <button onClick={() => orTell(async () => takeFiles(work, files))}>
                      <FileInput /> {assignment.title}
                    </button>
                  </li>
                ))}
              </ul>
            </div>
          </div>
        </Dialog>
      )}
    </>
  );
}

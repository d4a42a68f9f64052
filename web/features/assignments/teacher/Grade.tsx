import { FolderOpen } from 'lucide-react';
import { type ReactNode, useEffect } from 'react';
import { quoted } from '../../../lib/text';
import { parseAddress } from '../../../ui/address/address';
import { useHash } from '../../../ui/address/addressBar';
import { Dialog } from '../../../ui/controls/Dialog';
import footer from '../../../ui/controls/dialogFooter.module.css';
import { LinkProblems } from '../../../ui/controls/LinkProblems';
import { useTitle } from '../../../ui/useTitle';
import projects from '../../build/screen/projects/projects.module.css';
import { useFileDrop } from '../../build/screen/projects/useFileDrop';
import { findAssignment } from '../course/course';
import { classInFolder } from './droppedClass';
import styles from './grade.module.css';
import { Results } from './Results';
import { Setup } from './Setup';
import { grade, takeClass, useGrading } from './store';

function ClassDrop(): ReactNode {
  const zone = useFileDrop(takeClass, classInFolder);
  return (
    zone !== undefined && (
      <div className={projects.drop} style={{ gridTemplateRows: '1fr' }}>
        <div data-over>
          <FolderOpen />
          <strong>Grade this class</strong>
          <span>A folder or a ZIP. Nothing leaves this computer.</span>
        </div>
      </div>
    )
  );
}

function AskToReplace(): ReactNode {
  const keep = (): void => useGrading.setState({ isAsking: false });
  return (
    <Dialog title="Replace these results?" width="26rem" onClose={keep}>
      <p className={styles.question}>You have not saved them, and no copy is kept.</p>
      <footer className={footer.footer}>
        <button
          data-autofocus
          onClick={({ currentTarget }) => currentTarget.closest('dialog')?.close()}
        >
          Keep them
        </button>
        <button className="primary" onClick={() => void grade()}>
          Replace them
        </button>
      </footer>
    </Dialog>
  );
}

export default function Grade(): ReactNode {
  useTitle('Grade a class');
  const id = useHash((hash) => parseAddress(hash).query.get('assignment'));
  const linked = id ? findAssignment(id) : undefined;
  useEffect(() => {
    if (linked) useGrading.setState({ assignment: linked });
  }, [linked]);
  const run = useGrading((state) => state.run);
  const isAsking = useGrading((state) => state.isAsking);

  return (
    <>
      <LinkProblems
        problems={id && !linked ? [`The course has no assignment ${quoted(id)}.`] : []}
      />
      <div className={styles.grade}>
        <header>
          <h1>Grade a class</h1>
          <p className="muted">
            Your browser checks and measures each submission. No code, name or result leaves this
            computer.
          </p>
        </header>
        <Setup />
        {run && <Results run={run} />}
      </div>
      <ClassDrop />
      {isAsking && <AskToReplace />}
    </>
  );
}

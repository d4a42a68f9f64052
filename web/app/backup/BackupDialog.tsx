import { type ReactNode, useEffect, useState } from 'react';
import { loadShelf, useShelf } from '../../features/build/projects/shelf';
import { useHoldings, useStorageProblem } from '../../features/compare/own/store';
import { useProgress } from '../../features/learn/progress';
import { programDrafts } from '../../features/processor/editor/programDrafts';
import { count } from '../../lib/text';
import { Dialog } from '../../ui/controls/Dialog';
import styles from './backup.module.css';
import { SaveAndRestore } from './SaveAndRestore';

function Row({ name, held, problem }: { name: string; held: string; problem?: string }): ReactNode {
  return (
    <div>
      <dt>{name}</dt>
      <dd>{held}</dd>
      {problem && (
        <dd className={styles.problem}>
          <span role="alert">{problem}</span>
        </dd>
      )}
    </div>
  );
}

function Lifetime(): ReactNode {
  const [persisted, setPersisted] = useState(false);
  useEffect(() => void navigator.storage?.persisted().then(setPersisted, () => {}), []);
  return persisted
    ? 'This browser has agreed to keep your work, but clearing its site data deletes it.'
    : 'Your work is only in this browser, which may delete it: Safari does after seven days without a visit.';
}

export default function BackupDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { results } = useHoldings();
  const resultsProblem = useStorageProblem();
  const progress = useProgress();
  const programs = programDrafts.useStored();
  const shelf = useShelf();
  const projects = shelf.projects.filter(({ deleted }) => !deleted);
  useEffect(() => void loadShelf(), []);
  const { read, answered, solved } = progress.value;
  return (
    <Dialog title="Your work" width="32rem" onClose={onClose}>
      <div className={styles.body}>
        <p>
          <Lifetime /> Save it to a file to keep it, or to take it to another computer.
        </p>
        <dl>
          <Row name="Compare" held={count(results.length, 'result')} problem={resultsProblem} />
          <Row
            name="Learn"
            held={`${count(read.length, 'step')} read, ${count(answered.length, 'question')} answered, ${count(solved.length, 'exercise')} solved`}
            problem={progress.problem}
          />
          <Row
            name="Simulate"
            held={count(programs.value.drafts.length, 'program draft')}
            problem={programs.problem}
          />
          <Row
            name="Build"
            held={shelf.loaded ? count(projects.length, 'project') : ''}
            problem={shelf.problem}
          />
        </dl>
        <SaveAndRestore />
        <p className="muted small">Restoring a file adds to what is here, and removes nothing.</p>
      </div>
    </Dialog>
  );
}

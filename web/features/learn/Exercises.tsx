import { Check } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { usePresenting } from '../../ui/address/display';
import { Failure } from '../../ui/controls/Failure';
import { Html } from '../../ui/controls/Html';
import { useLoaded } from '../../ui/useLoaded';
import { useTitle } from '../../ui/useTitle';
import { AnswerForm } from './AnswerForm';
import { blockHtml, inlineHtml } from '../../lib/markdown';
import { benchOf } from './content/sources';
import type { Exercise } from './exercises/exercise';
import { exerciseIds, exercisesFor } from './exercises/exercises';
import { seedOfTeam, type SheetView } from './link';
import { settle, useProgress, useStanding } from './progress';
import { SheetBar } from './SheetBar';
import styles from './sheets.module.css';
import { siteSources } from './siteSources';
import { solvedBySeed, solvedMark } from './solvedSets';

interface CardProps {
  exercise: Exercise;
  markId: string;
  presenting: boolean;
}

function Card({ exercise, markId, presenting }: CardProps): ReactNode {
  const { title, text, ask, answer, working, link } = exercise;
  const stored = useStanding('exercise', markId);
  const standing = presenting ? undefined : stored;
  const [open, setOpen] = useState(false);
  return (
    <li>
      <h3>
        {title}
        {standing === 'earned' && (
          <span className={styles.solved}>
            <Check /> Solved
          </span>
        )}
      </h3>
      <Html html={blockHtml(text)} />
      <AnswerForm
        question={{ askHtml: inlineHtml(ask), answer, whyHtml: blockHtml(working) }}
        open={open}
        // The heading already says that it is solved.
        standing={standing === 'shown' ? standing : undefined}
        onOpen={(how) => {
          setOpen(true);
          if (!presenting) settle('exercise', markId, how);
        }}
      >
        <a href={link} target="_blank" rel="noreferrer">
          See it in the simulator
        </a>
      </AnswerForm>
    </li>
  );
}

export function Exercises({ view }: { view: SheetView }): ReactNode {
  const seed = seedOfTeam(view);
  // The room starts afresh, whatever was tried or solved on this computer before.
  const presenting = usePresenting();
  useTitle('Exercises');
  const { value, error, retry } = useLoaded(seed, () => exercisesFor(seed, benchOf(siteSources)));
  const solved = useProgress((state) => state.value.solved);
  const done = solvedBySeed(solved).get(seed) ?? 0;
  return (
    <div className={styles.sheets}>
      <SheetBar view={view} />
      <header>
        <h2>Exercises</h2>
        <p>
          {!presenting && `${done} of ${exerciseIds.length} solved. `}Type the seed that you were
          given, or any text for a set of your own. Answers are checked against the simulated
          hardware.
        </p>
      </header>
      {error && <Failure title="The exercises failed" message={error} onRetry={retry} />}
      {!value && !error && <p className="muted">Running the cores…</p>}
      <ol key={`${seed} ${presenting}`} className={styles.cards}>
        {value?.map((exercise) => (
          <Card
            key={exercise.id}
            exercise={exercise}
            presenting={presenting}
            markId={solvedMark(seed, exercise.id)}
          />
        ))}
      </ol>
    </div>
  );
}

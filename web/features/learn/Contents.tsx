import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { count } from '../../lib/text';
import { onDemand } from '../../ui/onDemand';
import { useTitle } from '../../ui/useTitle';
import type { Lesson } from './content/lesson';
import { lessons } from './content/lessons';
import { exerciseIds } from './exercises/exercises';
import styles from './learn.module.css';
import { exercisesLink } from './link';
import { useProgress } from './progress';
import { ProgressFile } from './ProgressFile';
import { solvedBySeed } from './solvedSets';
import { stepAddress } from './stepLink';

// A lesson needs nothing of these.
const AssignmentList = onDemand(() => import('./AssignmentList'));
const OpenAssignment = onDemand(() => import('../assignments/screen/OpenAssignment'));

function Entry({ lesson }: { lesson: Lesson }): ReactNode {
  const { read, answered, answersShown } = useProgress((state) => state.value);
  const { steps, title, summary } = lesson;
  const among = (marks: string[]): number => steps.filter(({ id }) => marks.includes(id)).length;
  const unread = steps.findIndex(({ id }) => !read.includes(id));
  const questions = steps.filter((step) => step.question).length;
  const shown = among([...answered, ...answersShown]) - among(answered);
  return (
    <li data-done={unread < 0}>
      <a href={stepAddress(lesson, Math.max(0, unread))}>{title}</a>
      <p>{summary}</p>
      <p className={styles.tally}>
        <span>
          {unread < 0 && <Check />}
          {among(read) ? `${among(read)} of ${steps.length} read` : `${steps.length} steps`}
        </span>
        {among(read) > 0 && questions > 0 && `${among(answered)} of ${questions} answered`}
        {shown > 0 && `, ${shown} shown`}
      </p>
    </li>
  );
}

const mostSetsListed = 200;

function SetsWorkedOn(): ReactNode {
  const sets = [...solvedBySeed(useProgress((state) => state.value.solved))];
  if (!sets.length) return null;
  return (
    <ul className={styles.sets} aria-label="Seeds that you have worked on">
      {sets.slice(0, mostSetsListed).map(([seed, solved]) => (
        <li key={seed}>
          <a href={exercisesLink(seed)}>Seed {seed}</a>
          <span>
            {solved} of {exerciseIds.length} solved
          </span>
        </li>
      ))}
      {sets.length > mostSetsListed && (
        <li>And {count(sets.length - mostSetsListed, 'earlier seed')}</li>
      )}
    </ul>
  );
}

export function Contents({ backup }: { backup: ReactNode }): ReactNode {
  useTitle('Learn');
  return (
    <div className={styles.contents}>
      <section className={styles.track}>
        <header>
          <h2>How cipher hardware works</h2>
          <p>
            Each lesson takes about ten minutes, and runs real hardware beside its text. You need to
            know only what XOR and a flip-flop do.
          </p>
        </header>
        <ol className={styles.lessons} aria-label="Lessons">
          {lessons.map((lesson) => (
            <Entry key={lesson.id} lesson={lesson} />
          ))}
        </ol>
      </section>
      <section className={styles.track}>
        <header>
          <h2>Build it yourself</h2>
          <p>
            In each assignment you write a little Verilog, which is checked as you type. The first
            needs only lesson 1.
          </p>
        </header>
        <div className={styles.cards}>
          <AssignmentList />
        </div>
      </section>
      <div className={styles.cards}>
        <section className={styles.card}>
          <h3>Open your teacher’s assignment</h3>
          <OpenAssignment />
        </section>
        <section className={styles.card}>
          <h3>Exercises</h3>
          <p>
            A set of {exerciseIds.length} that check themselves: rounds by hand, timing, and a
            design for a budget. Every seed gives another set.
          </p>
          <a href="#/learn/exercises">Start the exercises</a>
          <SetsWorkedOn />
        </section>
        <section className={styles.card}>
          <h3>For teachers</h3>
          <p>Any lesson or view can go on a projector, or into a course page.</p>
          <a href="#/learn/1?present=1">Present the first lesson</a>
          <a href="#/learn/worksheet">Print worksheets and answer keys</a>
          <a href="#/learn/plan">See the course plan</a>
          <a href="#/learn/grade">Grade a class</a>
        </section>
        <ProgressFile>{backup}</ProgressFile>
      </div>
    </div>
  );
}

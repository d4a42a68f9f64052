import { Check, ChevronLeft, ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { usePresenting } from '../../ui/address/display';
import type { Lesson } from './content/lesson';
import { lessons } from './content/lessons';
import styles from './lesson.module.css';
import { useProgress } from './progress';
import { type Progress, standingIn } from './progressFormat';
import { stepAddress } from './stepLink';

/** Where a lesson leads: to the next one, and the last to the exercises. */
export function afterLesson(lesson: Lesson): { href: string; label: string } {
  const next = lessons[lessons.indexOf(lesson) + 1];
  return next
    ? { href: stepAddress(next, 0), label: 'Next lesson' }
    : { href: '#/learn/exercises', label: 'Exercises' };
}

function stateOf(progress: Progress, id: string): string | undefined {
  const standing = standingIn(progress, 'step', id);
  if (standing) return standing === 'earned' ? 'answered' : 'answer shown';
  return progress.read.includes(id) ? 'read' : undefined;
}

interface Props {
  lesson: Lesson;
  index: number;
  back?: string;
  next?: string;
}

export function LessonSteps({ lesson, index, back, next }: Props): ReactNode {
  const progress = useProgress(({ value }) => value);
  const presenting = usePresenting();
  const onward = next ? { href: next, label: 'Next' } : afterLesson(lesson);
  return (
    <nav className={styles.steps} aria-label="Steps">
      <a className={styles.turn} href={back ?? '#/learn'}>
        <ChevronLeft /> <span>{back ? 'Back' : 'Lessons'}</span>
      </a>
      <ol>
        {lesson.steps.map(({ id, title }, place) => {
          const state = presenting ? undefined : stateOf(progress, id);
          const name = state ? `${title} (${state})` : title;
          return (
            <li key={id}>
              <a
                href={stepAddress(lesson, place)}
                title={name}
                aria-label={`Step ${place + 1}: ${name}`}
                aria-current={place === index ? 'step' : undefined}
                data-state={state}
              >
                {place + 1}
                {state === 'answered' && <Check />}
              </a>
            </li>
          );
        })}
      </ol>
      <a className={styles.turn} data-primary href={onward.href}>
        {onward.label} <ChevronRight />
      </a>
    </nav>
  );
}

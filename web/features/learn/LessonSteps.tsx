import { ChevronLeft, ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Lesson } from './content/lesson';
import { lessons } from './content/lessons';
import styles from './lesson.module.css';
import { useProgress } from './progress';
import { stepAddress } from './stepLink';

/** Where a lesson leads: to the next one, and the last to the exercises. */
export function afterLesson(lesson: Lesson): { href: string; label: string } {
  const next = lessons[lessons.indexOf(lesson) + 1];
  return next
    ? { href: stepAddress(next, 0), label: 'Next lesson' }
    : { href: '#/learn/exercises', label: 'Exercises' };
}

interface Props {
  lesson: Lesson;
  index: number;
  back?: string;
  next?: string;
}

export function LessonSteps({ lesson, index, back, next }: Props): ReactNode {
  const read = useProgress(({ value }) => value.read);
  const onward = next ? { href: next, label: 'Next' } : afterLesson(lesson);
  return (
    <nav className={styles.steps} aria-label="Steps">
      <a className={styles.turn} href={back ?? '#/learn'}>
        <ChevronLeft /> {back ? 'Back' : 'Lessons'}
      </a>
      <ol>
        {lesson.steps.map(({ id, title }, place) => (
          <li key={id}>
            <a
              href={stepAddress(lesson, place)}
              title={title}
              aria-label={`Step ${place + 1}: ${title}${read.includes(id) ? ' (read)' : ''}`}
              aria-current={place === index ? 'step' : undefined}
              data-read={read.includes(id)}
            >
              {place + 1}
            </a>
          </li>
        ))}
      </ol>
      <a className={styles.turn} data-primary href={onward.href}>
        {onward.label} <ChevronRight />
      </a>
    </nav>
  );
}

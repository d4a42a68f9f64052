import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { course } from '../assignments/course/course';
import type { Chosen } from '../assignments/screen/choose/teachersFile';
import { isDone, progressOf, progressWords } from '../assignments/screen/work/progress';
import { teachersAssignments, useProjects, versionsIn } from '../assignments/screen/work/shelved';
import type { Kept } from '../build/projects/shelf';
import { workLink } from '../build/projects/workLink';
import styles from './learn.module.css';

function Entry({ assignment, file, projects }: Chosen & { projects?: Kept[] }): ReactNode {
  const { id, title, summary } = assignment;
  const progress = projects && progressOf(assignment, versionsIn(projects, id)[0]?.project);
  const done = Boolean(progress && isDone(assignment, progress));
  return (
    <li data-done={done}>
      <a href={workLink({ id, file })}>{title}</a>
      <p>{summary}</p>
      <p className={styles.tally}>
        <span>
          {done && <Check />}
          {progress && progressWords[progress]}
        </span>
      </p>
    </li>
  );
}

/** The course and any teacher's assignments, with how far each has got. */
export default function AssignmentList(): ReactNode {
  const projects = useProjects();
  const teachers = teachersAssignments(projects ?? []);
  return (
    <>
      {teachers.length > 0 && (
        <ul className={styles.lessons} aria-label="Your teacher’s assignments">
          {teachers.map((chosen) => (
            <Entry key={chosen.assignment.id} {...chosen} projects={projects} />
          ))}
        </ul>
      )}
      <ol className={styles.lessons} aria-label="Assignments">
        {course.map((assignment) => (
          <Entry key={assignment.id} {...{ assignment, projects }} />
        ))}
      </ol>
    </>
  );
}

import { Printer } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTitle } from '../../../ui/useTitle';
import { course } from '../../assignments/course/course';
import { workLink } from '../../build/projects/workLink';
import { notes } from '../../lab/notes';
import { lessons } from '../content/lessons';
import { exerciseIds } from '../exercises/exercises';
import { stepAddress } from '../stepLink';
import { skippable, type Week, weeks } from './plan';
import styles from './plan.module.css';

interface NumberedProps<T> {
  among: T[];
  id?: string;
  address: (item: T) => string;
}

/** A link with the item's own number and title. */
function Numbered<T extends { id: string; title: string }>(props: NumberedProps<T>): ReactNode {
  const index = props.among.findIndex(({ id }) => id === props.id);
  const item = props.among[index];
  return (
    item && (
      <a className={styles.numbered} href={props.address(item)}>
        <span>{index + 1}</span> <span>{item.title}</span>
      </a>
    )
  );
}

const LessonLink = ({ id }: { id?: string }): ReactNode => (
  <Numbered among={lessons} id={id} address={(lesson) => stepAddress(lesson, 0)} />
);

function WeekRow({ week, number }: { week: Week; number: number }): ReactNode {
  const { lesson, meeting, exercises, experiments, assignment } = week;
  const numbers = exercises?.map((id) => exerciseIds.indexOf(id) + 1);
  return (
    <tr>
      <th scope="row">
        <span className={styles.kind}>Week </span>
        {number}
      </th>
      <td data-kind="Lesson">
        <LessonLink id={lesson} />
        {meeting && <span className={styles.meeting}>{meeting}</span>}
      </td>
      <td data-kind="Exercises">
        {numbers && (
          <a href="#/learn/exercises" aria-label={`Exercises: ${numbers.join(' and ')}`}>
            {numbers.join(' and ')}
          </a>
        )}
      </td>
      <td data-kind="Lab">
        {experiments && (
          <span className={styles.experiments}>
            {experiments.map((name) => (
              <a key={name} href={`#/lab/${name}`}>
                {notes[name].title}
              </a>
            ))}
          </span>
        )}
      </td>
      <td data-kind="Assignment">
        {assignment && <Numbered among={course} id={assignment} address={workLink} />}
      </td>
    </tr>
  );
}

export default function CoursePlan(): ReactNode {
  useTitle('Course plan');
  return (
    <article className={styles.plan}>
      <header>
        <h2>Cipher hardware in {weeks.length} weeks</h2>
        <button onClick={() => print()}>
          <Printer /> Print
        </button>
        <p>
          Each assignment is due a week after it is set, and the contest in the last week. The
          assignments teach the Verilog that they need.
        </p>
      </header>
      <table>
        <thead>
          <tr>
            {['Week', 'Lesson', 'Exercises', 'Lab', 'Assignment to set'].map((title) => (
              <th key={title} scope="col">
                {title}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {weeks.map((week, index) => (
            <WeekRow key={index} week={week} number={index + 1} />
          ))}
        </tbody>
      </table>
      <section>
        <h3>Lessons that a master’s class can skip</h3>
        <dl>
          {Object.entries(skippable).map(([id, reason]) => (
            <div key={id}>
              <dt>
                <LessonLink id={id} />
              </dt>
              <dd>{reason}</dd>
            </div>
          ))}
        </dl>
        <p>
          Keep the other lessons up to 10: they are the trade-offs on which the contest turns. The
          three on attacks need only lessons 1 to 3, so they can come earlier, or be a short course
          of their own. The one on Ascon can follow lesson 8. Keep the first three assignments too,
          as the later ones build on them, but set them in one week.
        </p>
      </section>
      <section>
        <h3>Each week</h3>
        <p>
          <a href="#/learn/1?present=1">Present the lesson</a>,{' '}
          <a href="#/learn/worksheet">print a worksheet</a> if you want the exercises on paper, and{' '}
          <a href="#/learn/grade">grade the class</a> by dropping the folder of their ZIPs.
        </p>
      </section>
      <footer>{location.href}</footer>
    </article>
  );
}

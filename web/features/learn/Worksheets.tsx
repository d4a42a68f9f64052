import type { ReactNode } from 'react';
import { range } from '../../lib/arrays';
import { useWhenReady } from '../../ui/address/useWhenReady';
import { Failure } from '../../ui/controls/Failure';
import { Html } from '../../ui/controls/Html';
import { useLoaded } from '../../ui/useLoaded';
import { useTitle } from '../../ui/useTitle';
import { blockHtml } from '../../lib/markdown';
import { benchOf } from './content/sources';
import { answerText } from './exercises/answers';
import type { Exercise } from './exercises/exercise';
import { type ExerciseSet, exercisesFor } from './exercises/exercises';
import { exercisesLink, seedOfTeam, type SheetView } from './link';
import { SheetBar, sheetNames } from './SheetBar';
import styles from './sheets.module.css';
import { siteSources } from './siteSources';

/** One after the other: all at once, the last would wait longer than a call to the worker may. */
async function setsFor(view: SheetView, signal: AbortSignal): Promise<[string, ExerciseSet][]> {
  const sets: [string, ExerciseSet][] = [];
  for (const index of range(view.teams)) {
    const each = seedOfTeam({ ...view, team: index + 1 });
    signal.throwIfAborted();
    sets.push([each, await exercisesFor(each, benchOf(siteSources))]);
  }
  return sets;
}

/** It carries the seed, so that a loose page can be marked. */
function Task({ text, ask, answer, seed }: Exercise & { seed: string }): ReactNode {
  return (
    <>
      <Html html={blockHtml(`${text}\n\n**${ask}**`)} />
      <p className={styles.blank} data-kind={answer.kind}>
        Answer <span /> {answer.kind === 'number' && answer.unit} <small>{seed}</small>
      </p>
    </>
  );
}

const Solution = ({ ask, answer, working }: Exercise): ReactNode => (
  <Html html={blockHtml(`${ask} **${answerText(answer)}**\n\n${working}`)} />
);

export function Worksheets({ view }: { view: SheetView }): ReactNode {
  const { page, seed, teams } = view;
  useTitle(`${sheetNames[page]} ${seed}`);
  const { value, error, retry } = useLoaded(`${teams} ${seed}`, (signal) => setsFor(view, signal));
  const printWhenReady = useWhenReady(Boolean(value), () => print());
  const online = (each: string): string => new URL(exercisesLink(each), location.href).href;
  return (
    <div className={styles.sheets}>
      <SheetBar view={view} onPrint={printWhenReady} />
      <p className={styles.caution}>
        Anyone who has a seed can open its answer key, so these suit practice and not exams. With
        several teams, each gets a seed of its own and starts on a new sheet, also when you print on
        both sides.
      </p>
      {error && <Failure title="The exercises failed" message={error} onRetry={retry} />}
      {!value && !error && <p className="muted">Running the cores…</p>}
      {value?.map(([each, exercises]) => (
        <article key={each} className={styles.paper} data-page={page}>
          <header>
            <h2>
              Cipher hardware: {sheetNames[page].toLowerCase()} <span>Seed: {each}</span>
            </h2>
            {page === 'worksheet' && (
              <>
                <p className={styles.blank}>
                  Name <span />
                </p>
                <p className="small">Check your answers at {online(each)}</p>
              </>
            )}
          </header>
          <ol>
            {exercises.map((exercise) => (
              <li key={exercise.id}>
                <h3 data-seed={each}>{exercise.title}</h3>
                {page === 'key' ? <Solution {...exercise} /> : <Task {...exercise} seed={each} />}
              </li>
            ))}
          </ol>
        </article>
      ))}
    </div>
  );
}

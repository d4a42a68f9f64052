import { ExternalLink, RotateCcw } from 'lucide-react';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { at } from '../../lib/arrays';
import { formatAddress, parseAddress } from '../../ui/address/address';
import { goTo, usePresenting } from '../../ui/address/display';
import { Failure } from '../../ui/controls/Failure';
import { stepKeys, useKeys } from '../../ui/presenting/clicker';
import { showKeys } from '../../ui/presenting/presenting';
import { useLoaded } from '../../ui/useLoaded';
import { useTitle } from '../../ui/useTitle';
import { AnswerForm } from './AnswerForm';
import type { Lesson } from './content/lesson';
import { lessons } from './content/lessons';
import { resolveStep } from './content/resolve';
import styles from './lesson.module.css';
import { afterLesson, LessonSteps } from './LessonSteps';
import { mark, settle, useStanding } from './progress';
import { siteSources } from './siteSources';
import { stepView } from './stepLink';
import { StepText } from './StepText';
import { neighbours, type Turn } from './turns';
import { ViewFrame } from './ViewFrame';

interface Props {
  lesson: Lesson;
  index: number;
  /** Counts only while presenting. */
  show: Turn;
}

export function LessonPage({ lesson, index, show }: Props): ReactNode {
  const step = at(lesson.steps, index);
  const presenting = usePresenting();
  const turn = presenting ? (show === 'answer' && !step.question ? 'view' : show) : undefined;
  const loaded = useLoaded(step.id, () => resolveStep(lesson, step, siteSources));
  const { value: shown, error } = loaded;
  const [opened, setOpened] = useState<string[]>([]);
  const [resets, setResets] = useState(0);
  // A projector asks afresh each time: nothing that was tried before shows in the question's turn.
  const asking = turn && step.question ? `${step.id} ${turn}` : step.id;
  const [openedInTurn, setOpenedInTurn] = useState<string>();
  if (openedInTurn && openedInTurn !== asking) setOpenedInTurn(undefined);
  const open = turn ? turn === 'answer' || Boolean(openedInTurn) : opened.includes(step.id);

  const standing = useStanding('step', step.id);

  const { back, next } = neighbours(lesson, index, turn);
  const keys = presenting
    ? stepKeys(
        () => goTo(next ?? afterLesson(lesson).href),
        () => back && goTo(back),
      )
    : {};
  useKeys(keys);
  useTitle(`${lesson.title}: ${step.title}`);
  const column = useRef<HTMLDivElement>(null);
  useEffect(() => {
    column.current?.scrollTo(0, 0);
    scrollTo(0, 0);
  }, [step]);
  useEffect(() => shown && mark('read', step.id), [shown, step]);

  return (
    <div className={styles.lesson} data-turn={turn} data-step={shown && step.id}>
      <div className={styles.column} ref={column} data-scroll="lesson">
        <header className={styles.heading} aria-live="polite">
          <p>
            <a href="#/learn">Lessons</a> / {lessons.indexOf(lesson) + 1}. {lesson.title}
          </p>
          <h2>{step.title}</h2>
        </header>
        <div className={styles.text} data-failed={Boolean(error)}>
          {shown && <StepText key={step.id} shown={shown} />}
          {error && <Failure title="This step failed" message={error} onRetry={loaded.retry} />}
          {!shown && !error && <p className={styles.waiting}>Working out the figures…</p>}
        </div>
        {shown?.question && (
          <div className={styles.asked}>
            <AnswerForm
              key={asking}
              question={shown.question}
              open={open}
              standing={turn ? undefined : standing}
              onOpen={(how) => {
                // What a room answers is nobody's progress.
                if (turn) return setOpenedInTurn(asking);
                setOpened([...opened, step.id]);
                settle('step', step.id, how);
              }}
            />
          </div>
        )}
      </div>
      <section className={styles.view} aria-label="View">
        <ViewFrame
          link={stepView(lesson, step, !open)}
          visit={`${asking} ${resets}`}
          keys={presenting ? { ...showKeys, ...keys } : {}}
        />
        <p>
          <span>This view is live. Try its controls.</span>
          <button className="quiet" onClick={() => setResets(resets + 1)}>
            <RotateCcw /> Reset
          </button>
          <a href={formatAddress(parseAddress(step.view.link))} target="_blank" rel="noreferrer">
            <ExternalLink /> Open in full
          </a>
        </p>
      </section>
      <LessonSteps lesson={lesson} index={index} back={back} next={next} />
    </div>
  );
}

import { Check, CircleAlert, Eye, Lightbulb } from 'lucide-react';
import { type ReactNode, useId, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { Html } from '../../ui/controls/Html';
import styles from './answer.module.css';
import type { Question } from './content/resolve';
import { answerText, judge, type Verdict } from './exercises/answers';
import type { Standing } from './progressFormat';

interface Props {
  question: Question;
  /** The answer is on show, because it was found or asked for. */
  open: boolean;
  onOpen: (how: Standing) => void;
  /** How it was settled, now or on an earlier visit. */
  standing?: Standing;
  /** Shown with the answer. */
  children?: ReactNode;
}

export function AnswerForm({ question, open, onOpen, standing, children }: Props): ReactNode {
  const { askHtml, answer, whyHtml } = question;
  const [typed, setTyped] = useState('');
  const [verdict, setVerdict] = useState<Verdict>();
  const id = useId();
  const feedback = useRef<HTMLDivElement>(null);

  /** On a small screen the reply may lie below the edge, or behind a lesson's bar. */
  function reply(change: () => void): void {
    flushSync(change);
    feedback.current?.scrollIntoView({ block: 'nearest' });
  }

  /** The button goes, so the answer takes over its focus. */
  function show(): void {
    reply(() => onOpen('shown'));
    feedback.current?.focus({ preventScroll: true });
  }

  function change(text: string): void {
    setTyped(text);
    setVerdict(undefined);
  }

  return (
    <form
      className={styles.question}
      aria-labelledby={id}
      onSubmit={(event) => {
        event.preventDefault();
        const outcome = judge(answer, typed);
        reply(() => {
          setVerdict(outcome);
          if (outcome.is === 'right') onOpen('earned');
        });
      }}
    >
      {standing && (
        <p className={styles.standing} data-standing={standing}>
          {standing === 'earned' ? <Check /> : <Eye />}
          {standing === 'earned' ? 'Answered' : 'Answer shown, so this one does not count'}
        </p>
      )}
      <p id={id} className={styles.ask} dangerouslySetInnerHTML={{ __html: askHtml }} />
      {answer.kind === 'choice' && (
        <div className={styles.options} role="radiogroup" aria-labelledby={id}>
          {answer.options.map(({ label }) => (
            <label key={label}>
              <input
                type="radio"
                name={id}
                checked={typed === label}
                onChange={() => change(label)}
              />
              {label}
            </label>
          ))}
        </div>
      )}
      <div className={styles.entry}>
        {answer.kind !== 'choice' && (
          <label>
            <input
              aria-label="Your answer"
              aria-describedby={id}
              aria-invalid={verdict && verdict.is !== 'right'}
              value={typed}
              autoComplete="off"
              autoCapitalize="off"
              spellCheck={false}
              onChange={(event) => change(event.target.value)}
            />
            {answer.kind === 'hex' ? 'hex' : answer.unit}
          </label>
        )}
        <button>Check</button>
        {!open && (
          <button type="button" className="link" onClick={show}>
            Show the answer
          </button>
        )}
      </div>
      <div ref={feedback} role="status" tabIndex={-1} className={styles.feedback}>
        {verdict && verdict.is !== 'right' && (
          <p data-verdict={verdict.is}>
            {verdict.is === 'wrong' ? <Lightbulb /> : <CircleAlert />}
            <span>
              {verdict.is === 'wrong' && <strong>Not yet. </strong>}
              {verdict.message}
            </span>
          </p>
        )}
        {open && (
          <>
            <p data-verdict={verdict?.is === 'right' ? 'right' : 'shown'}>
              <Check />
              <span>
                <strong>{verdict?.is === 'right' ? 'Right: ' : 'The answer: '}</strong>
                {answerText(answer)}
              </span>
            </p>
            <Html html={whyHtml} />
            {children}
          </>
        )}
      </div>
    </form>
  );
}

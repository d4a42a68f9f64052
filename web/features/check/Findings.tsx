import { Check, CircleHelp, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { type Cipher, cipherTitle, stepsTitle } from '../../ciphers/cipher';
import { Provenance } from '../../ui/controls/Provenance';
import styles from './check.module.css';
import type { Run } from './model/tracks';
import { AllRows, Difference, Sentence } from './Values';
import { isWrong, type Verdict } from './verdict';

/** What the screen round the check can do. What is missing is not offered. */
export interface Actions {
  /** Shows a step of the run in focus. */
  showStep?: (step: number) => void;
  /** Turns to another of the runs. */
  focusOn?: (run: number) => void;
  /** Gives the way to take another cipher, key or block, if there is one. */
  switchTo?: (cipher: Cipher, run: Run) => (() => void) | undefined;
}

const icons = { right: <Check />, wrong: <X />, unknown: <CircleHelp /> };

interface Props extends Actions {
  verdict: Verdict;
  focus?: number;
  /** What the source adds, above the lists. */
  children?: ReactNode;
}

export function Findings(props: Props): ReactNode {
  const { verdict, cipher, headline, advice, firstWrong, wrongRun, mistakes, lists, notes, own } =
    props.verdict;
  const { focus = 0, showStep, focusOn } = props;
  const change = own && props.switchTo?.(own.cipher, own.run);
  const isElsewhere = wrongRun !== undefined && wrongRun !== focus;

  return (
    <>
      {own && (
        <section className={styles.cause}>
          <p>{own.text}</p>
          {change && (
            <button onClick={change}>Switch to {cipherTitle(own.cipher)} with these inputs</button>
          )}
        </section>
      )}
      <p className={`${styles.headline} ${styles.verdict}`} data-verdict={verdict}>
        {icons[verdict]}
        <Sentence text={headline} />
      </p>
      {(advice || mistakes.length > 0) && (
        <section className={styles.cause} data-known={mistakes.length > 0}>
          {advice && (
            <p>
              {verdict === 'wrong' && !mistakes.length && (
                <strong>RoundScope cannot tell what the mistake is. </strong>
              )}
              <Sentence text={advice} />
            </p>
          )}
          {mistakes.map(({ name, detail }) => (
            <p key={name + detail}>
              <strong>{name}.</strong> <Sentence text={detail} />
            </p>
          ))}
          {mistakes.map(
            ({ shown }) =>
              shown && (
                <p key={shown} className="muted small">
                  <Provenance origin="simulated" /> <Sentence text={shown} />
                </p>
              ),
          )}
          {mistakes.some(({ shown }) => !shown) && (
            <p className="muted small">
              <Provenance origin="derived" /> The reference model, recomputed in this way, gives
              exactly your values.
            </p>
          )}
          {isElsewhere && focusOn && (
            <button onClick={() => focusOn(wrongRun)}>Check block {wrongRun + 1}</button>
          )}
          {wrongRun === focus && firstWrong && showStep && (
            <button onClick={() => showStep(firstWrong.step)}>
              Show {stepsTitle(cipher, firstWrong.step)} in the core
            </button>
          )}
        </section>
      )}
      {props.children}
      {lists.map((list, index) => {
        const wrong = list.rows.find(isWrong);
        const mark = wrong ? 'wrong' : 'right';
        return (
          <section key={index} className={styles.list}>
            <p className={styles.headline} data-verdict={mark}>
              {icons[mark]}
              <Sentence text={list.summary} />
            </p>
            {wrong && list.placed && <Difference row={wrong} words={list.words} />}
            {list.rows.length > 1 && <AllRows list={list} />}
          </section>
        );
      })}
      {notes.length > 0 && (
        <p className="muted small">
          <Sentence text={notes.join(' ')} />
        </p>
      )}
    </>
  );
}

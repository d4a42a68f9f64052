import { least } from 'd3-array';
import { Check, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { Provenance } from '../../ui/controls/Provenance';
import styles from './check.module.css';
import { type Comparison, isWrong } from './mistakes/comparison';
import type { Results } from './mistakes/results';
import type { Mistake } from './mistakes/variant';
import { AllRows, Difference } from './Values';
import { advice, headline } from './wording';

interface Props {
  comparisons: Comparison[];
  mistakes: Mistake[];
  notes: string[];
  goTo: (step: number) => ReactNode;
}

export function StreamFindings(props: Results & { onBlock: (block: number) => void }): ReactNode {
  const { count, wrong, onBlock } = props;
  return (
    <section className={styles.list}>
      <p className={styles.headline} data-right={!wrong}>
        {wrong ? <X /> : <Check />}
        {wrong
          ? `The first wrong output is that of block ${wrong.block + 1}, on line ${wrong.line}.`
          : `All ${count} outputs are right.`}
      </p>
      {wrong && <button onClick={() => onBlock(wrong.block)}>Check block {wrong.block + 1}</button>}
    </section>
  );
}

export function Findings({ comparisons, mistakes, notes, goTo }: Props): ReactNode {
  const faulty = comparisons.filter(({ rows, surplus }) => rows.some(isWrong) || surplus);
  const inRounds = faulty.filter(({ kind, placed }) => kind !== 'output' && placed);
  const earliest = least(
    inRounds.flatMap(({ rows }) => rows.find(isWrong) ?? []),
    ({ step }) => step,
  );

  return (
    <>
      {faulty.length > 0 && (
        <section className={styles.cause} data-known={mistakes.length > 0}>
          {mistakes.map(({ name, detail }) => (
            <p key={name + detail}>
              <strong>{name}.</strong> {detail}
            </p>
          ))}
          {mistakes.length ? (
            <p className="muted small">
              <Provenance origin="derived" /> The cipher, recomputed in this way, gives exactly what
              you pasted.
            </p>
          ) : (
            <p>
              <strong>RoundScope cannot tell what the mistake is.</strong> None that it knows gives
              these values. {advice(comparisons)}
            </p>
          )}
          {earliest && goTo(earliest.step)}
        </section>
      )}
      {comparisons.map((list) => {
        const wrong = list.rows.find(isWrong);
        const right = !faulty.includes(list);
        return (
          <section key={list.kind} className={styles.list}>
            <p className={styles.headline} data-right={right}>
              {right ? <Check /> : <X />}
              {headline(list, wrong)}
            </p>
            {wrong && list.placed && <Difference row={wrong} words={list.words} />}
            {list.kind !== 'output' && <AllRows list={list} />}
          </section>
        );
      })}
      {notes.length > 0 && <p className="muted small">{notes.join(' ')}</p>}
    </>
  );
}

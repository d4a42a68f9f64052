import { least } from 'd3-array';
import { Check, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { type Comparison, isWrong, type Row } from '../../../ciphers/mistakes/comparison';
import type { Mistake } from '../../../ciphers/mistakes/variant';
import { Provenance } from '../../../ui/Provenance';
import { count } from '../../../ui/values';
import styles from './check.module.css';
import { AllRows, Difference } from './Values';

interface Props {
  comparisons: Comparison[];
  mistakes: Mistake[];
  notes: string[];
  goTo: (step: number) => ReactNode;
}

const nouns = { output: 'output', states: 'state', keys: 'round key' };

function nameOf({ kind }: Comparison, { title }: Row): string {
  if (kind === 'keys')
    return title.startsWith('round') ? `the key of ${title}` : title.replace(/^(the )?/, 'the ');
  return kind === 'output' || title === 'input' ? `the ${title}` : `the state ${title}`;
}

function headline(list: Comparison, wrong?: Row): string {
  const { kind, rows, placed, surplus, unreached } = list;
  const [first, last] = [rows[0], rows.at(-1)];
  if (kind === 'output') return `The output is ${wrong ? 'wrong' : 'right'}.`;
  if (wrong && !placed) {
    return `No ${nouns[kind]} matches any round. The fault comes at or before your first, on line ${wrong.line}.`;
  }
  if (wrong) {
    const before = rows.indexOf(wrong);
    const earlier = before
      ? ` The ${before > 1 ? `${before} before it are` : 'one before it is'} right.`
      : '';
    return `The first wrong ${nouns[kind]} is on line ${wrong.line}: ${nameOf(list, wrong)}.${earlier}`;
  }
  return [
    rows.length > 1
      ? `All ${count(rows.length, nouns[kind])} are right.`
      : `That is ${first && nameOf(list, first)}, and it is right.`,
    surplus > 0 && `But the list goes on for ${count(surplus, 'value')} after the last round.`,
    unreached &&
      last &&
      `The list ends at ${nameOf(list, last)}; the cipher goes on to ${nameOf(list, { ...last, ...unreached })}.`,
  ]
    .filter(Boolean)
    .join(' ');
}

/** What the lists say together about where to look. */
function advice(comparisons: Comparison[]): string {
  const [keys, states] = ['keys', 'states'].map((kind) =>
    comparisons.find((list) => list.kind === kind),
  );
  const [wrongKey, wrongState] = [keys, states].map((list) => list?.rows.find(isWrong));
  const skipped = [keys, states].find((list) => {
    const wrong = list?.rows.find(isWrong);
    return wrong && list?.rows.some((row) => row.step > wrong.step && row.value === wrong.theirs);
  });
  if (skipped) return 'The first wrong value is right for a later round, so a line may be missing.';
  if (wrongKey && wrongKey.step <= (wrongState?.step ?? Infinity))
    return 'Look in the key schedule.';
  if (wrongState && keys?.rows.some(({ step }) => step >= wrongState.step)) {
    return 'The key of that round is right, so look in the round function.';
  }
  if (wrongState)
    return 'Paste the round keys too, to tell the key schedule from the round function.';
  return states
    ? 'The states are right, so look at what happens after the last of them.'
    : 'Paste the state after each round to find the first that goes wrong.';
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

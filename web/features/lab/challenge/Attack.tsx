// The Lab's attack on a challenge: for a student with its findings, and for a teacher as a check.
import { CircleCheck, CircleX } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import { cipherTitle } from '../../../ciphers/cipher';
import { count } from '../../../lib/text';
import { plainestDesign } from '../choices';
import { KeyFindings } from '../cpa/KeyFindings';
import { DfaFindings } from '../dfa/DfaFindings';
import layout from '../sheet/layout.module.css';
import { type Running, useStudy } from '../useStudy';
import styles from './challenge.module.css';
import type { Challenge } from './format';
import { canAttack, type Solution, solve } from './solution';
import { Problem, Working } from './Working';

interface Props {
  challenge: Challenge;
}

const nameOf = ({ held }: Challenge): string => (held ? 'CPA' : 'DFA');

const noAttack = (challenge: Challenge): string =>
  `The Lab has no ${nameOf(challenge)} for the whole key of ${cipherTitle(challenge.cipher)}`;

function useSolution(challenge: Challenge): Running<Solution> {
  const tasks = useMemo(
    () => [{ id: plainestDesign(challenge.cipher.name).id, settings: challenge }],
    [challenge],
  );
  return useStudy(solve, tasks);
}

/** Until the attack has finished. */
function Course({ run, name }: { run: Running<Solution>; name: string }): ReactNode {
  if (run.status === 'finished') return null;
  if (run.status === 'running') {
    return (
      <Working done={run.done} cancel={run.cancel}>
        Running the Lab’s {name}…
      </Working>
    );
  }
  return (
    <div className={layout.row}>
      <Problem text={run.error} />
      <button onClick={run.restart}>Run the {name} again</button>
    </div>
  );
}

function Check({ challenge }: Props): ReactNode {
  const run = useSolution(challenge);
  const [solution] = run.results;
  const name = nameOf(challenge);
  if (run.status !== 'finished' || !solution) return <Course run={run} name={name} />;
  const { held, faults } = challenge;
  const all = held ? count(held.count, 'trace') : count(faults.length, 'fault');
  const isSolved = solution.key !== undefined;
  const advice = held ? 'more traces, less noise' : 'more faults, a profiled aim';
  return (
    <p role="status" className={styles.verdict} data-verdict={isSolved ? 'right' : 'wrong'}>
      {isSolved ? <CircleCheck /> : <CircleX />}
      {isSolved
        ? `It is solvable. The Lab’s ${name} finds the key with ${solution.used.toLocaleString('en')} of the ${all}.`
        : `The Lab’s ${name} does not find the key in the ${all}. Try ${advice} or a core without protection.`}
    </p>
  );
}

export const Solvable = ({ challenge }: Props): ReactNode =>
  canAttack(challenge) ? (
    <Check challenge={challenge} />
  ) : (
    <p>{noAttack(challenge)}, so it cannot tell whether this is solvable.</p>
  );

export function Attack({ challenge }: Props): ReactNode {
  const run = useSolution(challenge);
  const [solution] = run.results;
  const { cipher, known, faults } = challenge;
  return (
    <>
      <Course run={run} name={nameOf(challenge)} />
      {solution?.cpa && <KeyFindings result={solution.cpa} />}
      {solution?.dfa && faults && (
        <DfaFindings
          evidence={{ cipher, known, faults }}
          analysis={solution.dfa}
          running={run.status === 'running'}
        />
      )}
    </>
  );
}

export function WaysToAttack({ challenge, onStart }: Props & { onStart: () => void }): ReactNode {
  const isOffered = challenge.about.offersAttack && canAttack(challenge);
  const why = challenge.about.offersAttack
    ? noAttack(challenge)
    : 'Whoever made this challenge has turned the page’s attack off';
  return (
    <section className={`${layout.panel} ${layout.row}`} aria-label="Attack">
      {isOffered && (
        <button className="primary" onClick={onStart}>
          Attack with the Lab’s {nameOf(challenge)}
        </button>
      )}
      <p>
        {isOffered ? 'Or write' : `${why}. Write`} your own: <code>numpy.load</code> opens the file,
        which holds <code>{challenge.held ? 'traces' : 'faulty_ciphertexts'}</code>,{' '}
        <code>plaintexts</code> and <code>ciphertexts</code>.
      </p>
    </section>
  );
}

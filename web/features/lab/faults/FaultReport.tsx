import { Check, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { type Cipher, permutationAt, stepName, wordOf } from '../../../ciphers/cipher';
import type { Design } from '../../../designs/design';
import { noRoundsNote } from '../../../engine/probes';
import { onesIn, toHex } from '../../../lib/bits';
import { count } from '../../../lib/text';
import { formatAddress } from '../../../ui/address/address';
import { Provenance } from '../../../ui/controls/Provenance';
import styles from '../sheet/findings.module.css';
import layout from '../sheet/layout.module.css';
import { termsOf } from '../terms';
import { queryOf } from '../views';
import { Against } from './Against';
import type { Damage } from './damage';

interface Props {
  cipher: Cipher;
  damage: Damage;
}

function headline({ cipher, damage }: Props): string {
  const { clean, faulty, patience, effect, alarmAt } = damage;
  if (effect === 'detected')
    return `Detected in cycle ${alarmAt}: ${faulty ? 'the result is still right' : 'no result leaves'}`;
  if (!faulty) return `The core hangs: no result in ${count(patience, 'cycle')}`;
  const delay = faulty.lastOut - clean.lastOut;
  const timing = delay
    ? `, ${count(Math.abs(delay), 'cycle')} ${delay > 0 ? 'late' : 'early'}`
    : '';
  const wrong = onesIn(faulty.result ^ clean.result);
  if (wrong) return `Wrong in ${wrong} of ${cipher.blockBits} bits${timing}`;
  return delay ? `The right result${timing}` : 'No harm to this result';
}

export function Outcome({ id, cipher, damage }: Props & { id: string }): ReactNode {
  const { effect, clean, faulty, fault } = damage;
  const bits = cipher.blockBits;
  const isSafe = effect === 'harmless' || effect === 'detected';
  const [key, block] = [toHex(damage.key, cipher.keyBits), toHex(damage.block, bits)];
  const query = queryOf({ key, block, cycle: fault.cycle });
  return (
    <div className={styles.verdict} data-good={isSafe} data-effect={effect}>
      <h3 aria-live="polite">
        {isSafe ? <Check /> : <TriangleAlert />}
        {headline({ cipher, damage })}
        <Provenance origin="simulated" />
      </h3>
      <dl className={styles.values}>
        <dt>Key</dt>
        <dd className="mono">{key}</dd>
        <dt>{termsOf(cipher).label}</dt>
        <dd className="mono">{block}</dd>
        <dt>Clean result</dt>
        <dd className="mono">{toHex(clean.result, bits)}</dd>
        <dt>With the fault</dt>
        <dd>
          {faulty ? <Against value={faulty.result} clean={clean.result} bits={bits} /> : 'none'}
        </dd>
      </dl>
      <a href={formatAddress({ path: `/simulate/${id}`, query })}>
        See cycle {fault.cycle} of the clean run in the simulator
      </a>
    </div>
  );
}

/** A sponge counts its rounds afresh in each permutation. */
const rowName = (cipher: Cipher, step: number): string =>
  `${permutationAt(cipher, step)?.short ?? ''} ${stepName(cipher, step)}`.trim();

/** A state that is wider than a block takes a line for each word. */
function StateDifference({
  cipher,
  difference,
}: {
  cipher: Cipher;
  difference: bigint;
}): ReactNode {
  if (!cipher.stateWords) return <Against value={difference} clean={0n} bits={cipher.blockBits} />;
  return cipher.stateWords.map((word) => (
    <div key={word.name}>
      <code className="muted">{word.name} </code>
      <Against value={wordOf(difference, word)} clean={0n} bits={word.bits} />
    </div>
  ));
}

export function StepsTable({
  design,
  damage: { steps },
}: {
  design: Design;
  damage: Damage;
}): ReactNode {
  const { cipher } = design;
  const first = steps.findIndex(({ clean, faulty }) => clean !== faulty);
  // From the last step that is still right. Steps that are skipped together share a row.
  const shown = steps
    .slice(Math.max(0, first - 1))
    .filter(({ faulty }, index, all) => !index || (faulty ?? all[index - 1]?.faulty) !== undefined);
  return (
    <section className={layout.panel} aria-label="Through the rounds">
      <header>
        <h3>Through the rounds</h3>
      </header>
      {first < 0 ? (
        <p className="muted">
          {steps.length
            ? 'Every round ends in the same state as in the clean run.'
            : noRoundsNote(design)}
        </p>
      ) : (
        <div className={styles.scroller} role="group" aria-label="Rounds" tabIndex={0}>
          <table className={styles.steps}>
            <thead>
              <tr>
                <th>Round</th>
                <th>Faulty state XOR clean state</th>
                <th>Wrong bits</th>
              </tr>
            </thead>
            <tbody>
              {shown.map(({ step, clean, faulty }, index) => {
                const next = shown[index + 1];
                const until = next ? next.step - 1 : (steps.at(-1)?.step ?? step);
                return (
                  <tr key={step}>
                    <th scope="row">
                      {rowName(cipher, step)}
                      {until > step && ` to ${rowName(cipher, until)}`}
                    </th>
                    <td>
                      {faulty === undefined ? (
                        <span className="muted">not run</span>
                      ) : (
                        <StateDifference cipher={cipher} difference={faulty ^ clean} />
                      )}
                    </td>
                    <td>{faulty !== undefined && onesIn(faulty ^ clean)}</td>
                  </tr>
                );
              })}
            </tbody>
          </table>
        </div>
      )}
    </section>
  );
}

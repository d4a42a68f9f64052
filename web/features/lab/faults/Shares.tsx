import { sort } from 'd3-array';
import { format } from 'd3-format';
import { Check, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Cipher } from '../../../ciphers/cipher';
import { count } from '../../../lib/text';
import { Provenance } from '../../../ui/controls/Provenance';
import plots from '../plots/plots.module.css';
import findings from '../sheet/findings.module.css';
import layout from '../sheet/layout.module.css';
import { termsOf } from '../terms';
import { type Effect, effects } from './effects';
import styles from './faults.module.css';
import { looks } from './looks';
import { faultsIn, possibleIn } from './plan';
import { type Counts, mostKept, type Sweep, totalOf } from './sweep';

const mostRows = 300;

/** A few faults in a million must not read as none, nor as all. */
function percent(part: number, whole: number): string {
  const share = whole && (100 * part) / whole;
  if (part && share < 0.1) return '< 0.1 %';
  return part < whole && share > 99.9 ? '> 99.9 %' : `${format('.1~f')(share)} %`;
}

function Bar({ counts }: { counts: Counts }): ReactNode {
  return (
    <span className={styles.bar} aria-hidden>
      {effects
        .filter((effect) => counts[effect])
        .map((effect) => (
          <i key={effect} style={{ flexGrow: counts[effect], background: looks[effect].fill }} />
        ))}
    </span>
  );
}

export function Legend({ counts, isShare }: { counts: Counts; isShare?: boolean }): ReactNode {
  const amount = (effect: Effect): string =>
    isShare ? percent(counts[effect], totalOf(counts)) : counts[effect].toLocaleString('en');
  const shown = effects.filter((effect) => isShare ?? counts[effect]);
  return (
    <p className={plots.legend}>
      {shown.map((effect) => (
        <span key={effect}>
          <i style={{ background: looks[effect].fill }} />
          {amount(effect)} {looks[effect].words}
        </span>
      ))}
    </p>
  );
}

function ByRegister({ sweep, onPick }: { sweep: Sweep; onPick: Props['onPick'] }): ReactNode {
  const { registers } = sweep;
  const shown = sort(registers, ({ counts }) => -counts.wrong).slice(0, mostRows);
  return (
    <div className={findings.scroller} role="group" aria-label="Registers" tabIndex={0}>
      <table className={styles.registers}>
        <thead>
          <tr>
            <th>Register</th>
            <th>Bits</th>
            <th>Effects</th>
            {effects.map((effect) => (
              <th key={effect}>{looks[effect].title}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {shown.map(({ name, bits, counts }) => (
            <tr key={name}>
              <th scope="row">
                <button className="quiet mono" onClick={() => onPick(name)}>
                  {name}
                </button>
              </th>
              <td>{bits}</td>
              <td>
                <Bar counts={counts} />
              </td>
              {effects.map((effect) => (
                <td key={effect} className={counts[effect] ? undefined : 'muted'}>
                  {percent(counts[effect], totalOf(counts))}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {shown.length < registers.length && (
        <p className="muted">
          These are the {mostRows} of {count(registers.length, 'register')} from which most faults
          get out.
        </p>
      )}
    </div>
  );
}

function headline({ counts, plan }: Sweep, cipher: Cipher): string {
  const { output } = termsOf(cipher);
  const total = totalOf(counts);
  const tried = count(total, 'fault') + (total < faultsIn(plan) ? ' so far' : '');
  if (!counts.wrong) return `No wrong ${output} gets out in ${tried}`;
  return `A wrong ${output} gets out in ${percent(counts.wrong, total)} of ${tried}`;
}

function Extent({ sweep: { plan }, onWhole }: { sweep: Sweep; onWhole: () => void }): ReactNode {
  const flipFlops = count(plan.chosen.length, 'flip-flop');
  if (faultsIn(plan) < possibleIn(plan)) {
    return (
      <span>
        This is a sample: each of {flipFlops} is hit in {plan.tries.toLocaleString('en')} of{' '}
        {count(plan.cycles, 'cycle')}, drawn at random.{' '}
        <button onClick={onWhole}>Try all {count(possibleIn(plan), 'fault')}</button>
      </span>
    );
  }
  return (
    <span>
      Each of {flipFlops} is hit in each of {count(plan.cycles, 'cycle')}.
      {!plan.hasAlarm && ' This core has no alarm.'}
      {faultsIn(plan) > mostKept && (
        <>
          {' '}
          For a CSV of so many, run <code>roundscope faults</code>.
        </>
      )}
    </span>
  );
}

interface Props {
  cipher: Cipher;
  sweep?: Sweep;
  /** To the attack on this core, if its cipher has one. */
  dfaLink?: string;
  onWhole: () => void;
  onPick: (register: string) => void;
}

export function Shares({ cipher, sweep, dfaLink, onWhole, onPick }: Props): ReactNode {
  return (
    <section className={`${layout.panel} ${styles.shares}`} aria-label="All faults">
      {sweep ? (
        <>
          <div
            className={findings.verdict}
            data-good={!sweep.counts.wrong}
            data-effect={sweep.counts.wrong ? 'wrong' : 'harmless'}
          >
            <h3>
              {sweep.counts.wrong ? <TriangleAlert /> : <Check />}
              {headline(sweep, cipher)}
              <Provenance origin="simulated" />
            </h3>
          </div>
          <Bar counts={sweep.counts} />
          <Legend counts={sweep.counts} isShare />
          <p className={layout.row}>
            <Extent sweep={sweep} onWhole={onWhole} />
            {dfaLink && <a href={dfaLink}>Try to get the key from such faults, by DFA</a>}
          </p>
          <details>
            <summary>By register</summary>
            <ByRegister sweep={sweep} onPick={onPick} />
          </details>
        </>
      ) : (
        <p className="muted">The sweep of all faults has no result yet.</p>
      )}
    </section>
  );
}

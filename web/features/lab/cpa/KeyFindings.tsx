import { extent } from 'd3-array';
import { KeyRound, Minus } from 'lucide-react';
import type { ReactNode } from 'react';
import { at } from '../../../lib/arrays';
import { toHex } from '../../../lib/bits';
import { count } from '../../../lib/text';
import { Provenance } from '../../../ui/controls/Provenance';
import findings from '../sheet/findings.module.css';
import layout from '../sheet/layout.module.css';
import styles from './cpa.module.css';
import { RankPlot } from './RankPlot';
import type { WholeKey } from './wholeKey';
import { hasLead, headline, whyNot } from './words';

interface Shown {
  result: WholeKey;
}

const modelsListed = 4;

function Guess({ bits, found, right }: WholeKey['rounds'][0]): ReactNode {
  if (!found) return <code className="muted">{'?'.repeat(bits / 4)}</code>;
  const truth = toHex(right ?? found.key, bits);
  return (
    <code>
      {[...toHex(found.key, bits)].map((digit, place) =>
        digit === truth[place] ? digit : <mark key={place}>{digit}</mark>,
      )}
    </code>
  );
}

function RoundKeys({ result: { rounds } }: Shown): ReactNode {
  const isMarked = rounds.some(({ found, right }) => found && (right ?? found.key) !== found.key);
  return (
    <section className={layout.panel} aria-label="Round keys">
      <table className={styles.figures}>
        <thead>
          <tr>
            <th>Round key</th>
            <th className={styles.guess}>Best guess</th>
            <th>Correlation</th>
            <th className={styles.extra}>In cycle</th>
          </tr>
        </thead>
        <tbody>
          {rounds.map((round) => (
            <tr key={round.name}>
              <th scope="row">{round.name}</th>
              <td className={styles.guess}>
                <Guess {...round} />
              </td>
              <td>{round.found?.correlation.toPrecision(2)}</td>
              <td className={styles.extra}>
                {round.found && [...new Set(extent(round.found.cycles))].join('–')}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      <p className={styles.remark}>
        A round is attacked once the one before is nearly settled.
        {isMarked && ' Marked digits are wrong, which the attack cannot see.'}
      </p>
    </section>
  );
}

function Hypotheses({ result }: Shown): ReactNode {
  const { models } = result;
  const leads = hasLead(result);
  const unlisted = models.length - modelsListed;
  return (
    <section className={layout.panel} aria-label="Hypotheses">
      <table className={styles.figures}>
        <thead>
          <tr>
            <th>Hypothesis</th>
            <th>Evidence</th>
          </tr>
        </thead>
        <tbody>
          {models.slice(0, modelsListed).map(({ id, title, idea, evidence }, place) => (
            <tr key={id} data-leads={leads && !place}>
              <th scope="row" title={idea}>
                {title}
              </th>
              <td>{(Math.round(evidence) + 0).toLocaleString('en').replace('-', '−')}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p className={styles.remark}>
        {leads && `${at(models, 0).idea} `}Evidence is the logarithm of the odds against chance in
        the first round, and counts from 10.
        {unlisted > 0 && ` The other ${unlisted} are no better.`}
      </p>
    </section>
  );
}

/** `onward` is shown if no hypothesis has worked. */
export function KeyFindings({ result, onward }: Shown & { onward?: ReactNode }): ReactNode {
  const { key, cipher, pair, tried, isOver } = result;
  const block = (value: bigint): ReactNode => <code>{toHex(value, cipher.blockBits)}</code>;
  return (
    <>
      <section className={layout.panel} aria-label="The key">
        <div className={`${findings.verdict} ${styles.finding}`} data-good={key !== undefined}>
          <h3>
            {key === undefined ? <Minus /> : <KeyRound />}
            {headline(result)}
            <Provenance origin="simulated" detail="From modelled power" />
          </h3>
          {key === undefined ? (
            <p>
              {whyNot(result)} {isOver && !hasLead(result) && onward}
            </p>
          ) : (
            <p>
              The key is <code className={styles.secret}>{toHex(key, cipher.keyBits)}</code>,
              confirmed by encrypting {cipher.aead && 'the empty message with the nonce '}
              {block(pair.plaintext)} to {cipher.aead && 'the tag '}
              {block(pair.ciphertext)}. The attack tried {count(tried, 'key')}.
            </p>
          )}
        </div>
        <RankPlot result={result} />
      </section>
      <div className={`${layout.columns} ${findings.halves}`}>
        <RoundKeys result={result} />
        <Hypotheses result={result} />
      </div>
    </>
  );
}

import { max } from 'd3-array';
import type { ReactNode } from 'react';
import { at } from '../../../lib/arrays';
import { count } from '../../../lib/text';
import layout from '../sheet/layout.module.css';
import type { Culprit } from './findings';
import styles from './probing.module.css';
import type { ProbingSettings } from './settings';
import { bitName, groupNames, parityInWords, scoreText, shareText } from './words';

interface Props {
  worst: Culprit;
  settings: ProbingSettings;
}

function SeenBits({ worst: { sees, parity } }: Pick<Props, 'worst'>): ReactNode {
  return (
    <table className={styles.table} aria-label="The bits that the probe sees">
      <thead>
        <tr>
          <th>Bit</th>
          <th>Cycle</th>
        </tr>
      </thead>
      <tbody>
        {sees.map((bit, digit) => (
          <tr key={digit}>
            <th scope="row">
              <code>
                {parity.digits.includes(digit) ? <mark>{bitName(bit)}</mark> : bitName(bit)}
              </code>
            </th>
            <td>{bit.cycle}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Patterns({ worst, settings }: Props): ReactNode {
  const { patterns, groupSizes, parity } = worst;
  const sharesOf = (counts: number[]): number[] =>
    counts.map((traces, group) => traces / (at(groupSizes, group) || 1));
  const highest = max(patterns.flatMap(({ counts }) => sharesOf(counts))) ?? 1;
  return (
    <table className={`${styles.table} ${styles.patterns}`} aria-label="Patterns in each group">
      <thead>
        <tr>
          <th>Pattern</th>
          {groupNames(settings).map((name) => (
            <th key={name}>Of the {name} traces</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {patterns.map(({ digits, counts }) => (
          <tr key={digits}>
            <th scope="row">
              <code>
                {[...digits].map((digit, place) =>
                  parity.digits.includes(place) ? <mark key={place}>{digit}</mark> : digit,
                )}
              </code>
            </th>
            {sharesOf(counts).map((share, group) => (
              <td key={group}>
                <div className={styles.share} data-group={group}>
                  <span>{shareText(share)}</span>
                  <i style={{ width: `${(100 * share) / highest}%` }} />
                </div>
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** What the probe on the leaking net sees in each group. */
export function CulpritPanel({ worst, settings }: Props): ReactNode {
  const { patterns, patternsSeen, g, degrees, minusLog10P } = worst;
  return (
    <section className={`${layout.panel} ${styles.culprit}`} aria-label="What the probe sees">
      <h3>What the probe sees</h3>
      <p>{parityInWords(worst, settings)}</p>
      <div className={`${layout.columns} ${styles.seen}`}>
        <SeenBits worst={worst} />
        <Patterns {...{ worst, settings }} />
      </div>
      <p className="muted small">
        A pattern has a digit for each bit, in the order of the list.{' '}
        {patterns.length < patternsSeen &&
          `Of ${count(patternsSeen, 'pattern')}, these ${patterns.length} differ most. `}
        G is {scoreText(g)} with {count(degrees, 'degree')} of freedom, so −log₁₀ p is{' '}
        {scoreText(minusLog10P)}.
      </p>
    </section>
  );
}

import type { ReactNode } from 'react';
import type { PaperId } from '../../designs/design';
import { paperNames } from '../../designs/papers';
import { downloadCsv } from '../../ui/downloadCsv';
import { scoreOf } from './audit/scorecard';
import { summaries } from './audit/summaries';
import { Jump } from './Jump';
import { paperIds } from './link';
import styles from './papers.module.css';
import { Rest, Scorecard } from './Scorecard';
import type { Library } from './store';
import { talliesOf, type Tally } from './tallies';

export function Overview({ library: { data, sheets } }: { library: Library }): ReactNode {
  const over = (papers: PaperId[]): Tally[] =>
    talliesOf(
      scoreOf(
        data,
        papers,
        papers.flatMap((paper) => sheets[paper]),
      ),
    );
  const save = (): void =>
    downloadCsv('scorecard.csv', [
      ['Paper', 'Measure', 'Count', 'Out of', 'The others', 'Rule'],
      ...paperIds.flatMap((paper) =>
        over([paper]).map(({ title, part, whole, rest, rule }) => [
          paperNames[paper],
          title,
          part,
          whole,
          rest,
          rule,
        ]),
      ),
    ]);

  return (
    <>
      <header className={styles.heading}>
        <div>
          <h2>Five papers, rebuilt and checked</h2>
          <p className="muted">
            Each table is here as printed, beside our own cores. This scorecard is computed from
            them.
          </p>
        </div>
        <button onClick={save}>Scorecard as CSV</button>
      </header>
      <Scorecard tallies={over(paperIds)} />
      <ul className={styles.papers}>
        {paperIds.map((paper) => (
          <li key={paper}>
            <div>
              <h3>
                <Jump to={{ paper }}>{paperNames[paper]}</Jump>{' '}
                <span className="muted">{summaries[paper].scope}</span>
              </h3>
              <p>{summaries[paper].asks}</p>
            </div>
            <dl>
              {over([paper]).map((tally) => (
                <div key={tally.title}>
                  <dt className="muted small">{tally.title}</dt>
                  <dd>{tally.whole ? `${tally.part} of ${tally.whole}` : 'None published'}</dd>
                  <dd className="muted small">
                    <Rest tally={tally} paper={paper} />
                  </dd>
                </div>
              ))}
            </dl>
          </li>
        ))}
      </ul>
    </>
  );
}

import { type ReactNode, useMemo } from 'react';
import type { PaperId } from '../../designs/design';
import { byline, imprint } from '../../results/published/sources';
import { matchingRow } from '../../results/published/tables';
import { presets } from '../compare/entries/presets';
import { scoreOf } from './audit/scorecard';
import { summaries } from './audit/summaries';
import { Findings } from './Findings';
import type { View } from './link';
import { OtherCores } from './OtherCores';
import styles from './papers.module.css';
import { Scorecard } from './Scorecard';
import { Sheets } from './Sheets';
import type { Library } from './store';
import { talliesOf } from './tallies';
import { Versus } from './Versus';

interface Props {
  library: Library;
  paper: PaperId;
  view: View;
}

export function PaperPage({ library, paper, view }: Props): ReactNode {
  const { data } = library;
  const sheets = library.sheets[paper];
  const tallies = useMemo(() => talliesOf(scoreOf(data, [paper], sheets)), [data, paper, sheets]);
  const source = matchingRow(data.tables, 'sources', { id: paper });
  const { title, related_repository: code } = source;
  const citation = [byline(source), imprint(source), code && `Related code: ${code} on GitHub.`];
  const charts = presets.filter(({ id }) => id.split('-')[0] === paper.split('-')[0]);

  return (
    <>
      <header className={styles.heading}>
        <div>
          <h2>{title}</h2>
          <p className="muted">{citation.filter(Boolean).join(' ')}</p>
        </div>
      </header>
      <Scorecard tallies={tallies} paper={paper} />
      <div className={styles.summary}>
        <section>
          <h3>What it asks</h3>
          <p>{summaries[paper].asks}</p>
        </section>
        <section>
          <h3>What it finds</h3>
          <p>{summaries[paper].finds}</p>
        </section>
        <section>
          <h3>See it in Compare</h3>
          <ul>
            {charts.map(({ id, title: name }) => (
              <li key={id}>
                <a href={`#/compare?preset=${id}`}>{name}</a>
              </li>
            ))}
          </ul>
        </section>
      </div>
      {sheets.some(({ name }) => name === 'diehl-table7') && (
        <Versus data={data} measure={view.versus} />
      )}
      <Findings data={data} paper={paper} sheets={sheets} />
      <Sheets paper={paper} sheets={sheets} view={view} />
      <OtherCores data={data} paper={paper} sheets={sheets} />
    </>
  );
}

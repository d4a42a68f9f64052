import type { ReactNode } from 'react';
import { designs } from '../../designs/catalogue';
import { Provenance } from '../../ui/controls/Provenance';
import type { PaperProps } from './Findings';
import styles from './papers.module.css';
import { CoreLink } from './RowDetails';

/** Designs that a paper describes or proposes, but gives no row. */
export function OtherCores({ data, paper, sheets }: PaperProps): ReactNode {
  const listed = new Set(sheets.flatMap(({ rows }) => rows.flatMap((row) => row.designs)));
  const others = designs.filter((design) => design.paper === paper && !listed.has(design));
  if (!others.length) return null;
  return (
    <section className={styles.part}>
      <h3>Live here, but in none of its tables</h3>
      <ul className={styles.others}>
        {others.map((design) => (
          <li key={design.id}>
            <CoreLink design={design} />
            <p>
              {design.summary} {design.reading}
            </p>
            <p className="muted small">
              Cycles per block: {data.counts[design.id]?.encrypt.perBlock ?? 'not counted'}{' '}
              <Provenance origin="simulated" />
            </p>
          </li>
        ))}
      </ul>
    </section>
  );
}

import type { ReactNode } from 'react';
import type { PaperId } from '../../designs/design';
import type { CompareData } from '../../results/data';
import { findings } from './audit/findings/all';
import type { Sheet } from './audit/sheets';
import { Jump } from './Jump';
import styles from './papers.module.css';

export interface PaperProps {
  data: CompareData;
  paper: PaperId;
  sheets: Sheet[];
}

const groups = [
  { certain: true, title: 'Certain', meaning: 'Shown by the paper’s own figures, text or code.' },
  { certain: false, title: 'Suspected', meaning: 'Our inference. Nothing has confirmed it.' },
];

export function Findings({ data, paper, sheets }: PaperProps): ReactNode {
  const all = findings[paper](data);
  return (
    <section className={styles.part}>
      <h3>Before you quote it</h3>
      {groups.map(({ certain, title, meaning }) => {
        const found = all.filter(({ evidence }) => Boolean(evidence) === certain);
        if (!found.length) return null;
        return (
          <section
            key={title}
            aria-label={title}
            className={styles.findings}
            data-certain={certain}
          >
            <h4>
              {title} <span className="muted">{meaning}</span>
            </h4>
            <ul>
              {found.map(({ title: claim, text, evidence, table }) => (
                <li key={claim}>
                  <strong>{claim}</strong>
                  <p>{text}</p>
                  <p className="muted small">
                    {evidence && `${evidence}. `}
                    <Jump to={{ paper, table }}>
                      {sheets.find(({ id }) => id === table)?.place}
                    </Jump>
                  </p>
                </li>
              ))}
            </ul>
          </section>
        );
      })}
    </section>
  );
}

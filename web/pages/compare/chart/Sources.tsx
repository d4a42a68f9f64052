import { memo, type ReactNode } from 'react';
import { tableNames, type Tables, tableSpecs } from '../../../catalog/published/schemas';
import { tablePath } from '../../../catalog/published/tables';
import { sitePath } from '../../../catalog/sitePath';
import shared from '../Compare.module.css';
import styles from './chart.module.css';

export const Sources = memo(function Sources({ tables }: { tables: Tables }): ReactNode {
  return (
    <section className={shared.panel} aria-label="Sources">
      <h2>Sources</h2>
      <ul className={shared.plain}>
        {tables.sources.map(({ id, authors, year, title, venue, doi, eprint, note }) => (
          <li key={id}>
            <p>
              {authors.replaceAll(';', ',')} ({year}). <cite>{title}</cite>.{' '}
              {[venue, eprint, doi && `DOI ${doi}`].filter(Boolean).join(', ')}
              {venue && '.'} {note}
            </p>
            <p className={styles.files}>
              As CSV:
              {tableNames
                .filter((name) => name.startsWith(id.replace(/\d+$/, '')))
                .map((name) => (
                  <a key={name} href={sitePath(tablePath(name))} download>
                    {tableSpecs[name].place}
                  </a>
                ))}
            </p>
          </li>
        ))}
      </ul>
    </section>
  );
});

import { memo, type ReactNode } from 'react';
import { sitePath } from '../../../lib/site/sitePath';
import { tableNames, type Tables, tableSpecs } from '../../../results/published/schemas';
import { byline, imprint, isTableOf } from '../../../results/published/sources';
import { tablePath } from '../../../results/published/tables';
import shared from '../Compare.module.css';
import styles from './chart.module.css';

export const Sources = memo(function Sources({ tables }: { tables: Tables }): ReactNode {
  return (
    <section className={shared.panel} aria-label="Sources">
      <h2>Sources</h2>
      <ul className={shared.plain}>
        {tables.sources.map((source) => (
          <li key={source.id}>
            <p>
              {byline(source)} <cite>{source.title}</cite>. {imprint(source)}
            </p>
            <p className={styles.files}>
              As CSV:
              {tableNames
                .filter((name) => isTableOf(source.id, name))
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

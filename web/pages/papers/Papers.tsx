import { type ReactNode, useLayoutEffect } from 'react';
import { paperNames } from '../../catalog/papers';
import { Failure } from '../../ui/Failure';
import { quoted } from '../parameters';
import { paperIds, type View } from './link';
import { Overview } from './Overview';
import { PaperPage } from './PaperPage';
import styles from './papers.module.css';
import { hrefOf, type Library, loadLibrary, openScreen, usePapers } from './store';

function placeProblem({ sheets }: Library, { paper, table, row }: View): string | undefined {
  const sheet = paper && sheets[paper].find(({ id }) => id === table);
  if (table && !sheet) return `This paper has no table ${quoted(table)}.`;
  if (row && !sheet) return 'It gives a row, but no table.';
  if (row && sheet && row > sheet.rows.length) return `${sheet.place} has no row ${row}.`;
  return undefined;
}

export default function Papers(): ReactNode {
  useLayoutEffect(() => openScreen(), []);
  const { view, arrival, problems, library: loaded } = usePapers();
  const { value: library, error } = loaded;
  const problem = [...problems, library && placeProblem(library, view)].filter(Boolean).join(' ');

  useLayoutEffect(() => {
    const { table, row, only, versus } = arrival;
    const place = [
      '[role=alert]',
      row && 'tr[data-open=true]',
      table && `[data-table="${CSS.escape(table)}"]`,
      only && '#tables',
      versus && '#versus',
    ]
      .map((selector) => selector && document.querySelector<HTMLElement>(`main ${selector}`))
      .find(Boolean);
    if (!place) return void scrollTo(0, 0);
    place.scrollIntoView({ block: place.matches('section') ? 'start' : 'center' });
    place.focus({ preventScroll: true });
  }, [arrival, library]);

  return (
    <main className={styles.screen} data-ready={Boolean(library)}>
      <nav className={styles.shelf} aria-label="Papers">
        {[undefined, ...paperIds].map((paper) => (
          <a
            key={paper ?? ''}
            href={hrefOf({ paper })}
            aria-current={paper === view.paper && 'page'}
          >
            {paper ? paperNames[paper] : 'All papers'}
          </a>
        ))}
      </nav>
      {problem && (
        <p className={styles.problem} role="alert">
          <strong>Part of this link was not understood.</strong> {problem}
        </p>
      )}
      {error && (
        <Failure title="The papers cannot be shown" message={error} onRetry={loadLibrary} />
      )}
      {!library && !error && <p className="muted">Loading the tables…</p>}
      {library &&
        (view.paper ? (
          <PaperPage key={view.paper} library={library} paper={view.paper} view={view} />
        ) : (
          <Overview library={library} />
        ))}
    </main>
  );
}

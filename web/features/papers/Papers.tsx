import { type ReactNode, useLayoutEffect } from 'react';
import scrollIntoView from 'scroll-into-view-if-needed';
import { paperNames } from '../../designs/papers';
import { quoted } from '../../lib/text';
import { Failure } from '../../ui/controls/Failure';
import { LinkProblems } from '../../ui/controls/LinkProblems';
import { useTitle } from '../../ui/useTitle';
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
  const misplaced = library && placeProblem(library, view);
  useTitle(view.paper ? paperNames[view.paper] : 'Papers');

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
    // The browser's own method would also move the page round a frame.
    scrollIntoView(place, { block: place.matches('section') ? 'start' : 'center' });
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
      <LinkProblems problems={misplaced ? [...problems, misplaced] : problems} />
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

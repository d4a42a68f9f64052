import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { designById } from '../../../designs/registry';
import type { Cell } from '../../../lib/csv';
import { parseAddress } from '../../../ui/address/address';
import { useHash } from '../../../ui/address/addressBar';
import { useWhenReady } from '../../../ui/address/useWhenReady';
import { Doubt } from '../../../ui/controls/Doubt';
import { Failure } from '../../../ui/controls/Failure';
import { keepFocus } from '../../../ui/controls/keepFocus';
import { LinkProblems } from '../../../ui/controls/LinkProblems';
import { downloadCsv } from '../../../ui/downloadCsv';
import { useTitle } from '../../../ui/useTitle';
import { type ExperimentName, notes } from '../notes';
import type { Progress } from '../useStudy';
import { labLink } from '../views';
import layout from './layout.module.css';
import styles from './sheet.module.css';
import { withTyped } from './withTyped';

interface Props {
  name: ExperimentName;
  /** Of the designs that it runs. */
  ids: string[];
  problems: string[];
  /** Left out by a screen whose work starts with a click. */
  progress?: Progress;
  controls: ReactNode;
  /** The settings that few need. They are folded away, unless one is not as usual. */
  more?: { controls: ReactNode; isInUse: boolean };
  /** Left out while there is nothing to save. */
  csv?: () => Cell[][];
  children: ReactNode;
}

function RunBar({
  name,
  progress,
  csv,
}: Pick<Props, 'name' | 'csv'> & { progress: Progress }): ReactNode {
  const { status, done, left, cancel, restart } = progress;
  const running = status === 'running';
  const save = (): void => csv && downloadCsv(`${name}.csv`, csv());
  const saveWhenFinished = useWhenReady(status === 'finished', save);
  const words = {
    running: 'Running…',
    finished: 'Finished',
    cancelled: `Cancelled at ${Math.floor(100 * done)} %`,
    failed: 'Failed',
  };
  return (
    <div className={styles.runBar}>
      <div>
        <span role="status" className={running && left ? 'visually-hidden' : undefined}>
          {words[status]}
        </span>
        {running && left && <span>{left}</span>}
        <progress aria-label="Progress" value={done} />
      </div>
      <button className={styles.toggle} {...(running ? { onClick: cancel } : withTyped(restart))}>
        {running ? 'Cancel' : 'Run again'}
      </button>
      <button
        disabled={!csv || running}
        {...withTyped((changed) => (changed ? saveWhenFinished() : save()))}
      >
        <Download />
        CSV
      </button>
    </div>
  );
}

/** What all experiments share: the notes, the settings, the progress and any failure. */
export function Sheet({
  name,
  ids,
  problems,
  progress,
  controls,
  more,
  csv,
  children,
}: Props): ReactNode {
  const { title, question, method, lookFor, tries } = notes[name];
  const address = parseAddress(useHash());
  useTitle(`Lab: ${title}`);
  return (
    <div className={styles.sheet} data-experiment={name} data-status={progress?.status}>
      <header className={styles.introduction}>
        <h2>{question}</h2>
        <p>{method}</p>
      </header>
      <div className={`${layout.stack} ${styles.work}`} onClickCapture={keepFocus}>
        <LinkProblems problems={problems} />
        {[...new Set(ids)].map((id) => (
          <Doubt key={id} design={designById(id)} />
        ))}
        <section
          className={`${layout.panel} ${layout.fields} ${styles.settings}`}
          aria-label="Settings"
        >
          {controls}
          {(more ?? progress) && (
            <div className={styles.ending}>
              {more && (
                <details className={styles.more} open={more.isInUse || undefined}>
                  <summary>More settings</summary>
                  <div className={layout.fields}>{more.controls}</div>
                </details>
              )}
              {progress && <RunBar name={name} progress={progress} csv={csv} />}
            </div>
          )}
        </section>
        {progress?.error && (
          <Failure
            title="The experiment failed"
            message={progress.error}
            onRetry={progress.restart}
          >
            <a href={labLink(address, name)}>Go back to the opening settings</a>
          </Failure>
        )}
        {children}
      </div>
      <div className={styles.notes}>
        <h3>What to look for</h3>
        <p>{lookFor}</p>
        <h3>What to try</h3>
        <ol>
          {tries.map(({ action, query, question }) => (
            <li key={action}>
              <a href={labLink(address, name, query)} onClick={() => scrollTo(0, 0)}>
                {action}
              </a>
              . {question}
            </li>
          ))}
        </ol>
      </div>
    </div>
  );
}

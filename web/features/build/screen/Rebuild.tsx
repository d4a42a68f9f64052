import type { ReactNode } from 'react';
import { landingDesignId } from '../../../designs/landing';
import { findLoadedDesign } from '../../../designs/loaded';
import { quoted } from '../../../lib/text';
import { currentAddress } from '../../../ui/address/addressBar';
import { goTo } from '../../../ui/address/display';
import { Failure } from '../../../ui/controls/Failure';
import { useLoaded } from '../../../ui/useLoaded';
import { useTitle } from '../../../ui/useTitle';
import { keptProjects, loadShelf } from '../projects/shelf';
import styles from './Build.module.css';
import { ToolLoading } from './results/ToolLoading';
import { BuildSession, type Subject } from './session/session';
import { useTool } from './session/tool';
import { designIdFor } from './store';

/** Resolves once the design is registered, or cannot be. Its figures follow. */
function rebuild(subject: Subject, signal: AbortSignal): Promise<void> {
  const session = new BuildSession();
  const giveUp = (): unknown => findLoadedDesign(subject.designId) ?? session.close();
  signal.addEventListener('abort', giveUp);
  return new Promise((resolve) => {
    const stop = session.store.subscribe(({ outcome }) => {
      if (!outcome) return;
      const isHopeless = outcome.failure ?? !outcome.summary?.fit;
      if (isHopeless || outcome.design) resolve();
      if (!isHopeless && !(outcome.design && outcome.figures?.finished)) return;
      stop();
      session.close();
    });
    session.follow(subject);
  });
}

interface Missing {
  id: string;
  /** Of its project, if this browser has that. */
  name?: string;
  deleted?: boolean;
}

async function rebuildAll(ids: string[], signal: AbortSignal): Promise<Missing | undefined> {
  await loadShelf();
  let missing: Missing | undefined;
  for (const id of ids) {
    const { project, deleted } =
      keptProjects().find(({ record }) => designIdFor(record) === id) ?? {};
    signal.throwIfAborted();
    if (project && !deleted && !findLoadedDesign(id))
      await rebuild({ designId: id, project }, signal);
    if (!findLoadedDesign(id)) missing ??= { id, name: project?.name, deleted };
  }
  return missing;
}

function reasonFor({ name, deleted }: Missing): { title: string; message: string } {
  if (!name) {
    return {
      title: 'This core was built in another browser',
      message:
        'A core’s code stays where it was written, and this link does not hold it. Ask its author for the project, as a link or a ZIP from the Build screen.',
    };
  }
  const shows = `The link shows the core of your project ${quoted(name)}`;
  return deleted
    ? { title: 'This core was deleted', message: `${shows}, which is among the deleted ones.` }
    : { title: 'This core does not run now', message: `${shows}, which has changed since.` };
}

interface Props {
  /** Of built designs that the address names, with commas between them. */
  ids: string;
  /** The user wants the screen without them. */
  onPass: () => void;
}

/** Built designs live in memory. After a reload, this makes them again from their projects. */
export default function Rebuild({ ids, onPass }: Props): ReactNode {
  const hasTool = useTool((tool) => tool.loaded);
  const needsTool = useTool((tool) => tool.wanted);
  const { value: missing, retry } = useLoaded(ids, (signal) => rebuildAll(ids.split(','), signal));
  useTitle('Your core');

  // Simulate shows one design, so there is nothing left of such a link.
  const passOn = (): void =>
    currentAddress().path.startsWith('/simulate/')
      ? goTo(`#/simulate/${landingDesignId}`)
      : onPass();

  if (!missing) {
    return (
      <main className={styles.rebuilding}>
        {needsTool && !hasTool ? (
          <ToolLoading onRetry={retry} />
        ) : (
          <p role="status" className={styles.loading}>
            Building your core again…
          </p>
        )}
      </main>
    );
  }
  return (
    <main>
      <Failure {...reasonFor(missing)}>
        <p className={styles.ways}>
          <a href={missing.name ? `#/build?copy=${missing.id}` : '#/build'}>
            {missing.deleted ? 'Restore it' : 'Open Build'}
          </a>
          <button className="link" onClick={passOn}>
            Go on without it
          </button>
        </p>
      </Failure>
    </main>
  );
}

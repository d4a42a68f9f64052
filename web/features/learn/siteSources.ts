import type { Design } from '../../designs/design';
import { RemoteRun } from '../../engine/worker/remoteRun';
import { simulator } from '../../ui/simulator';
import { fetchText } from '../../lib/site/loading';
import { loadTables } from '../../results/published/tables';
import { loadSynthesis } from '../../results/synthesised/results';
import type { Sources } from './content/sources';

/** Keeps each answer, but no failure, so that trying again can succeed. */
function kept<Key, T>(load: (key: Key) => Promise<T>): (key: Key) => Promise<T> {
  const answers = new Map<Key, Promise<T>>();
  return (key) => {
    const answer = answers.get(key) ?? load(key);
    answers.set(key, answer);
    answer.catch(() => answers.delete(key));
    return answer;
  };
}

const [synthesis, tables] = [kept(loadSynthesis), kept(loadTables)];

export const siteSources: Sources = {
  counts: kept((design: Design) => simulator().measure(design, false)),
  open: (design, message) => RemoteRun.open(simulator(), design, message),
  synthesis: () => synthesis(fetchText),
  tables: () => tables(fetchText),
};

import { sitePath } from '../catalog/sitePath';

/** Neither a value nor an error while it loads. */
export interface Loaded<T> {
  value?: T;
  error?: string;
}

/** Makes a function that starts `load` afresh. Only the latest start may report its outcome. */
export function latestOnly<T>(
  load: () => Promise<T>,
  report: (state: Loaded<T>) => void,
): () => Promise<void> {
  let latest = 0;
  return async () => {
    const attempt = ++latest;
    report({});
    const outcome = await (async () => ({ value: await load() }))().catch((error: unknown) => ({
      error: error instanceof Error ? error.message : String(error),
    }));
    if (attempt === latest) report(outcome);
  };
}

const fetchLimitMs = 12_000;

/** A file of the site. It asks the server each time, so that trying again can succeed. */
export async function fetchText(path: string): Promise<string> {
  const unreachable = (): never => {
    throw new Error('the server did not answer');
  };
  const signal = AbortSignal.timeout(fetchLimitMs);
  const response = await fetch(sitePath(path), { cache: 'no-cache', signal }).catch(unreachable);
  if (!response.ok) throw new Error(`the server answered with status ${response.status}`);
  return response.text().catch(unreachable);
}

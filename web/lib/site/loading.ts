import { errorText } from '../errors';
import { download } from './download';
import { sitePath } from './sitePath';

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
      error: errorText(error),
    }));
    if (attempt === latest) report(outcome);
  };
}

/** A file of public/. */
export const fetchText = async (path: string): Promise<string> =>
  new TextDecoder().decode(await download(sitePath(path)));

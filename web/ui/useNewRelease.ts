import { useEffect, useState } from 'react';
import { newestRelease, type Release } from '../lib/site/release';

/** The page names its first script, and that name changes with any file of the site. */
export function replacesThisTab(release: Release): boolean {
  const entry = document.querySelector<HTMLMetaElement>('meta[name=release]')?.content;
  return entry !== undefined && !(entry in release);
}

/** Asks the server once whether it has a newer release than this tab, whose files may be gone. */
export function useNewRelease(ask: boolean): boolean {
  const [replaced, setReplaced] = useState(false);
  useEffect(() => {
    if (ask)
      newestRelease()
        .then(replacesThisTab)
        .then(setReplaced, () => undefined);
  }, [ask]);
  return replaced;
}

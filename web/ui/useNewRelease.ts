import { useEffect, useState } from 'react';

/** The name of the first script changes with any file of the site. */
const entryOf = (page: Document): string | null | undefined =>
  page.querySelector('script[type=module][src]')?.getAttribute('src');

async function isReplaced(): Promise<boolean> {
  // The query gets past the service worker's copy.
  const response = await fetch(`index.html?${Date.now()}=`, { cache: 'no-store' });
  const entry = entryOf(new DOMParser().parseFromString(await response.text(), 'text/html'));
  return Boolean(entry) && entry !== entryOf(document);
}

/** Asks the server once whether it has a newer release than this tab, whose files may be gone. */
export function useNewRelease(ask: boolean): boolean {
  const [replaced, setReplaced] = useState(false);
  useEffect(() => {
    if (ask) isReplaced().then(setReplaced, () => undefined);
  }, [ask]);
  return replaced;
}

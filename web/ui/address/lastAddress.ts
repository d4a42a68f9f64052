// A reload takes the address bar as it stood when the reload began, which may be behind the view.
// So the tab keeps the last address for the next page. Frames share its storage, and stay out.

const key = 'roundscope.lastAddress';

/** What the address bar has held, latest first. It may change this often during a slow reload. */
let recent: string[] = [];
const mostRecent = 20;

export function noteAddressBar(): string {
  recent = [...new Set([location.href, ...recent])].slice(0, mostRecent);
  return location.hash;
}

function inTabStorage<T>(act: (storage: Storage) => T): T | undefined {
  try {
    return window === top ? act(sessionStorage) : undefined;
  } catch {
    // Where storage is blocked or full, the address bar is all there is.
    return undefined;
  }
}

export const keepForReturn = (hash: string): void =>
  inTabStorage((storage) => storage.setItem(key, JSON.stringify([hash, ...recent])));

/** The address that was in force, if this page is a reload of the last or a return to it. */
export const addressOnReturn = (): string | undefined =>
  inTabStorage((storage) => {
    const [hash, ...held] = JSON.parse(storage.getItem(key) ?? '[]') as string[];
    storage.removeItem(key);
    const [{ type }] = performance.getEntriesByType('navigation') as [PerformanceNavigationTiming];
    const age = held.indexOf(location.href);
    return (type === 'reload' ? age >= 0 : type === 'back_forward' && age === 0) ? hash : undefined;
  });

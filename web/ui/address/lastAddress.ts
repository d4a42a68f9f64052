// A reload takes the address bar as it stood when the reload began, which may be behind the view.
// So the tab keeps the last address for the next page. Frames share its storage, and stay out.
import { tabKeeper } from '../../lib/stored';

const nothing: string[] = [];

/** The address in force, then `recent`. */
const kept =
  window === top
    ? tabKeeper('roundscope.lastAddress', nothing, (json) => (json as unknown[]).map(String))
    : undefined;

/** What the address bar has held, latest first. It may change this often during a slow reload. */
let recent: string[] = [];
const mostRecent = 20;

export function noteAddressBar(): string {
  recent = [...new Set([location.href, ...recent])].slice(0, mostRecent);
  return location.hash;
}

export const keepForReturn = (hash: string): void => kept?.update(() => [hash, ...recent]);

/** The address that was in force, if this page is a reload of the last or a return to it. */
export function addressOnReturn(): string | undefined {
  const [hash, ...held] = kept?.current() ?? nothing;
  kept?.update(() => nothing);
  const [entry] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  const age = held.indexOf(location.href);
  const returned = entry?.type === 'reload' ? age >= 0 : entry?.type === 'back_forward' && !age;
  return returned ? hash : undefined;
}

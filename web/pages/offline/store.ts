import pLimit from 'p-limit';
import { create } from 'zustand';
import { designs } from '../../catalog/catalog';
import type { Design } from '../../catalog/design';
import { keepSite, takeOver } from '../../offline/keepOffline';
import { coreUrl, storeCore, storedUrls } from '../../offline/storedCores';

interface State {
  /** How many cores of this release the browser holds. */
  stored?: number;
  busy: boolean;
  /** Whether the code and data are stored too. */
  siteKept: boolean;
  problem?: string;
}

export const useOffline = create<State>()(() => ({ busy: false, siteKept: false }));

const { setState: set } = useOffline;

async function missingCores(): Promise<Design[]> {
  const held = new Set(await storedUrls(document.baseURI));
  const missing = designs.filter((design) => !held.has(coreUrl(document.baseURI, design)));
  const { active, installing, waiting } = (await navigator.serviceWorker.getRegistration()) ?? {};
  const siteKept = Boolean(active ?? waiting) && !installing;
  set({ stored: designs.length - missing.length, siteKept });
  return missing;
}

const causes: Record<string, string> = {
  QuotaExceededError: 'The browser’s storage is full.',
  SecurityError: 'This browser blocks storage for this site.',
  TimeoutError: 'The server did not answer.',
  TypeError: 'The server did not answer.',
};

const report = ({ name, message }: Error): void => set({ problem: causes[name] ?? message });

/** A release that has stored itself and only waits is told to take over. */
export function countStored(): void {
  missingCores()
    .then((missing) => (!missing.length && useOffline.getState().siteKept ? takeOver() : undefined))
    .catch(report);
}

/** It goes on when the dialog is closed. What was stored before a failure stays. */
export async function storeAll(): Promise<void> {
  set({ busy: true, problem: undefined });
  const limit = pLimit(6);
  try {
    // Asks the browser not to clear the site when its disk runs low. It may say no.
    void navigator.storage.persist();
    await keepSite();
    await limit.map(await missingCores(), async (design) => {
      await storeCore(document.baseURI, design);
      set(({ stored = 0 }) => ({ stored: stored + 1 }));
    });
  } catch (error) {
    limit.clearQueue();
    report(error as Error);
  }
  set({ busy: false });
}

import { create } from 'zustand';
import { designs } from '../../designs/catalogue';
import { corePath } from '../../engine/verilated/core';
import {
  isBuildTool,
  isCore,
  isGates,
  isOptional,
  newestRelease,
  releaseFile,
} from '../../lib/site/release';
import { sitePath } from '../../lib/site/sitePath';
import { shippedYosys } from '../../synthesis/tool/shipped';
import { replacesThisTab } from '../../ui/useNewRelease';
import { keepSite, takeOver } from './keepOffline';
import { addressesIn, openStore, pathOf, type SiteFile, storeFiles } from './storedFiles';

interface State {
  /** How many cores of this release the browser holds. */
  stored?: number;
  busy: boolean;
  /** Whether the code and data are stored too. */
  siteKept: boolean;
  yosysKept?: boolean;
  problem?: string;
}

export const useOffline = create<State>()(() => ({ busy: false, siteKept: false }));

const { setState: set } = useOffline;

/** Whether everything is stored. */
async function takeStock(): Promise<boolean> {
  const held = new Set((await addressesIn(await openStore())).map(pathOf));
  const stored = designs.filter((design) => held.has(sitePath(corePath(design)))).length;
  const { active, installing, waiting } = (await navigator.serviceWorker.getRegistration()) ?? {};
  const siteKept = Boolean(active ?? waiting) && !installing;
  set({ stored, siteKept, yosysKept: held.has(shippedYosys().path) });
  return siteKept && stored === designs.length;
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
  takeStock()
    .then((complete) => (complete ? takeOver() : undefined))
    .catch(report);
}

/** It goes on when the dialog is closed. What was stored before a failure stays. */
async function store(more: (files: SiteFile[]) => Promise<void>): Promise<void> {
  set({ busy: true, problem: undefined });
  try {
    // Asks the browser not to clear the site when its disk runs low. It may say no.
    void navigator.storage.persist();
    const release = await newestRelease().catch(() => {
      throw new Error(
        `The server did not answer, or its file ${releaseFile} is missing or damaged.`,
      );
    });
    if (replacesThisTab(release))
      throw new Error('RoundScope has been updated. Reload the page first.');
    const files = Object.entries(release);
    // The service worker would store these itself, but could not say why it failed.
    await storeFiles(files.filter(([path]) => !isOptional(path)));
    await keepSite();
    set({ siteKept: true });
    await more(files);
  } catch (error) {
    report(error as Error);
  }
  set({ busy: false });
}

export const storeAll = (): Promise<void> =>
  store(async (files) => {
    set({ stored: 0 });
    // First, so that a core which is counted has them too.
    await storeFiles(files.filter(([path]) => isGates(path)));
    await storeFiles(
      files.filter(([path]) => isCore(path)),
      () => set(({ stored = 0 }) => ({ stored: stored + 1 })),
    );
  });

export const storeYosys = (): Promise<void> =>
  store(async (files) => {
    await storeFiles(files.filter(([path]) => isBuildTool(path)));
    set({ yosysKept: true });
  });

import { isYosys } from '../../lib/site/release';

/** What a page may ask of the service worker. */
export type Order = { takeOver: true } | { keepCoresNamedIn: string } | { keepYosys: true };

/** Browsers keep a site only if it comes over https or from this computer. */
export const canKeepOffline = (): boolean => import.meta.env.PROD && 'serviceWorker' in navigator;

const installed = (worker: ServiceWorker): Promise<void> =>
  new Promise((resolve, reject) => {
    function check(): void {
      if (worker.state === 'redundant') reject(new Error('The site could not be stored.'));
      else if (worker.state !== 'installing') resolve();
    }
    worker.addEventListener('statechange', check);
    check();
  });

const script = 'serviceWorker.js';

async function registerNewest(): Promise<ServiceWorkerRegistration> {
  const registration = await navigator.serviceWorker.register(script);
  await registration.update();
  return registration;
}

/** The HTTP cache may hold a damaged script, which the server would confirm for ever. */
const register = (): Promise<ServiceWorkerRegistration> =>
  registerNewest().catch(async () => {
    await (await fetch(script, { cache: 'reload' })).blob();
    return registerNewest().catch((error: Error) => {
      throw new Error(`The browser refuses ${script}: ${error.message}`);
    });
  });

/** The browser may take minutes to switch to a waiting release, so this only asks. */
export async function takeOver(): Promise<void> {
  const registration = await navigator.serviceWorker.getRegistration();
  registration?.waiting?.postMessage({ takeOver: true } satisfies Order);
}

/** Makes the newest release the one that opens offline. */
export async function keepSite(): Promise<void> {
  const registration = await register();
  if (registration.installing) await installed(registration.installing);
  await takeOver();
}

/** The cores of a first visit came before the service worker was there to keep them. */
export async function keepFirstVisit(addresses: string[]): Promise<void> {
  await register();
  const { active } = await navigator.serviceWorker.ready;
  active?.postMessage({ keepCoresNamedIn: addresses.join() } satisfies Order);
  // Yosys is stored once the page has it all, so that the page's own download can show its progress.
  new PerformanceObserver((loads) => {
    if (!loads.getEntries().some(({ name }) => isYosys(name))) return;
    active?.postMessage({ keepYosys: true } satisfies Order);
  }).observe({ type: 'resource', buffered: true });
}

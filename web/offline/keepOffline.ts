/** What a page may ask of the service worker. */
export type Order = { takeOver: true } | { keepCoresNamedIn: string };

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

const register = (): Promise<ServiceWorkerRegistration> =>
  navigator.serviceWorker.register('serviceWorker.js');

/** The browser may take minutes to switch to a waiting release, so this only asks. */
export async function takeOver(): Promise<void> {
  const registration = await navigator.serviceWorker.getRegistration();
  registration?.waiting?.postMessage({ takeOver: true } satisfies Order);
}

/** Stores the newest release's code and data, and makes it the one that opens offline. */
export async function keepSite(): Promise<void> {
  const registration = await register();
  await registration.update();
  if (registration.installing) await installed(registration.installing);
  await takeOver();
}

/** The cores of a first visit came before the service worker was there to keep them. */
export async function keepFirstVisit(addresses: string[]): Promise<void> {
  await register();
  const { active } = await navigator.serviceWorker.ready;
  active?.postMessage({ keepCoresNamedIn: addresses.join() } satisfies Order);
}

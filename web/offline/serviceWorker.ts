// Keeps the site for use without a network. A new release's worker waits until the last tab of the
// old one closes, so an open tab keeps all its files. Only storing the new release cuts that short.
import { clientsClaim } from 'workbox-core';
import { addRoute, matchPrecache, precache, type PrecacheEntry } from 'workbox-precaching';
import { registerRoute } from 'workbox-routing';
import { CacheFirst, NetworkOnly } from 'workbox-strategies';
import { designs } from '../catalog/catalog';
import { landingDesignId } from '../catalog/landing';
import type { Order } from './keepOffline';
import { coreCacheName, coreUrl, isWholeCore, storeCore, storedUrls } from './storedCores';

interface Lifecycle {
  data: Order;
  waitUntil: (work: Promise<unknown>) => void;
}

declare const self: {
  __WB_MANIFEST: PrecacheEntry[];
  skipWaiting: () => Promise<void>;
  addEventListener: (
    type: 'install' | 'activate' | 'message',
    listener: (event: Lifecycle) => void,
  ) => void;
};

const siteUrl = new URL('.', location.href).href;
const cacheName = coreCacheName(siteUrl);

precache(self.__WB_MANIFEST);
clientsClaim();

// The page comes from the network if that answers soon, so a reload brings the newest release.
const pastHttpCache = { cache: 'no-cache', redirect: 'manual' } as const;
const { pathname } = new URL(siteUrl);
registerRoute(
  ({ request, url }) =>
    request.mode === 'navigate' && url.pathname.replace(/index\.html$/, '') === pathname,
  async (context) => {
    const fresh = await new NetworkOnly({ networkTimeoutSeconds: 2 })
      .handle({ ...context, request: new Request(context.url, pastHttpCache) })
      .catch(() => undefined);
    if (fresh && fresh.status < 500) return fresh;
    return (await matchPrecache('index.html')) ?? Response.error();
  },
);

addRoute();

registerRoute(
  /\/cores\/[^/]+\.wasm$/,
  new CacheFirst({
    cacheName,
    plugins: [
      {
        cacheWillUpdate: async ({ response }) => ((await isWholeCore(response)) ? response : null),
      },
    ],
  }),
);

async function storeCoresNamedIn(text: string): Promise<void> {
  const words = new Set(text.match(/[\w-]+/g));
  for (const design of designs) if (words.has(design.id)) await storeCore(siteUrl, design);
}

/** Whoever stored cores for a lecture still has them after a release. */
const renewCores = async (): Promise<void> =>
  storeCoresNamedIn([landingDesignId, ...(await storedUrls(siteUrl))].join());

async function dropOldCores(): Promise<void> {
  const current = new Set(designs.map((design) => coreUrl(siteUrl, design)));
  const cache = await caches.open(cacheName);
  for (const url of await storedUrls(siteUrl)) if (!current.has(url)) await cache.delete(url);
}

self.addEventListener('install', (event) => event.waitUntil(renewCores()));
self.addEventListener('activate', (event) => event.waitUntil(dropOldCores()));
self.addEventListener('message', (event) =>
  event.waitUntil(
    'takeOver' in event.data ? self.skipWaiting() : storeCoresNamedIn(event.data.keepCoresNamedIn),
  ),
);

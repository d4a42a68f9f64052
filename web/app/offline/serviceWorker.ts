// Keeps the site for use without a network. A new release's worker waits until the last tab of the
// old one closes, so an open tab keeps all its files. Only storing the new release cuts that short.
import { landingDesignId } from '../../designs/landing';
import { damaged } from '../../lib/site/download';
import {
  isBuildTool,
  isCore,
  isGates,
  isOptional,
  isYosys,
  newestRelease,
  type Release,
} from '../../lib/site/release';
import type { Order } from './keepOffline';
import {
  addressesIn,
  addressOf,
  checked,
  DamagedFile,
  fetchFile,
  openStore,
  pathOf,
  putFile,
  type SiteFile,
  siteUrl,
  storedFile,
  storeFiles,
} from './storedFiles';

interface WorkerEvent {
  data: Order;
  request: Request;
  respondWith: (response: Promise<Response>) => void;
  waitUntil: (work: Promise<unknown>) => void;
}

declare const self: {
  clients: { claim: () => Promise<void> };
  registration: ServiceWorkerRegistration;
  skipWaiting: () => Promise<void>;
  addEventListener: (
    type: 'install' | 'activate' | 'message' | 'fetch',
    listener: (event: WorkerEvent) => void,
  ) => void;
};

declare const RELEASE: Release;
/** index.html as built. Hosts add to that file, so a download of it could not be verified. */
declare const PAGE: string;

const [release, builtPage] = [RELEASE, PAGE];
const files = Object.entries(release);

/** Release 0.1.0 kept whatever the server sent. Its stores are replaced at once, and never served. */
const unverified = {
  site: `workbox-precache-v2-${siteUrl.href}`,
  cores: `roundscope cores ${siteUrl.pathname}`,
};

const pageLimitMs = 2000;

/** The page comes from the network if that answers soon, so a reload brings the newest release. */
async function page(url: string): Promise<Response> {
  try {
    const signal = AbortSignal.timeout(pageLimitMs);
    const fresh = await fetch(url, { cache: 'no-store', redirect: 'manual', signal });
    const body = await fresh.clone().blob();
    const cutShort = fresh.ok && builtPage.startsWith(await body.text());
    // A copy, as the time limit would also end the original's body.
    if (fresh.status < 500 && !cutShort) return fresh.ok ? new Response(body, fresh) : fresh;
  } catch {
    // Offline, or too slow.
  }
  return new Response(builtPage, { headers: { 'Content-Type': 'text/html; charset=utf-8' } });
}

async function verified(file: SiteFile, event: WorkerEvent): Promise<Response> {
  try {
    const stored = await storedFile(file).catch(() => undefined);
    if (stored) return stored;
    const response = await fetchFile(file);
    // Full storage must not keep a file from the page.
    event.waitUntil(putFile(file, response.clone()));
    return response;
  } catch (error) {
    if (!(error instanceof DamagedFile)) throw error;
    return new Response(null, { status: 502, statusText: damaged });
  }
}

/** For a tab of a newer release, whose own worker still waits. */
async function newerCore(path: string, event: WorkerEvent): Promise<Response> {
  const hash = (await newestRelease().catch(() => undefined))?.[path];
  return hash ? verified([path, hash], event) : fetch(event.request);
}

function coresNamedIn(text: string): SiteFile[] {
  const names = new Set(
    text.match(/[\w-]+/g)?.flatMap((word) => [`${word}.wasm`, `${word}.gates`]),
  );
  return files.filter(([path]) => names.has(path.slice(path.lastIndexOf('/') + 1)));
}

const buildTools = files.filter(([path]) => isBuildTool(path));

/** The page has just had it, so the HTTP cache is likely to. */
async function keepYosys(): Promise<void> {
  for (const file of buildTools) {
    if (await storedFile(file)) continue;
    await putFile(file, await checked(file, await fetch(file[0], { cache: 'force-cache' })));
  }
}

async function storedOrStreamed(file: SiteFile, request: Request): Promise<Response> {
  return (await storedFile(file).catch(() => undefined)) ?? fetch(request);
}

function obey(order: Order): Promise<void> {
  if ('takeOver' in order) return self.skipWaiting();
  return 'keepYosys' in order ? keepYosys() : storeFiles(coresNamedIn(order.keepCoresNamedIn));
}

/** Whoever stored cores for a lecture still has them after a release. */
async function install(): Promise<void> {
  const stores = [await openStore(), await caches.open(unverified.cores)];
  const held = (await Promise.all(stores.map(addressesIn))).flat();
  const cores = coresNamedIn([landingDesignId, ...held].join());
  await storeFiles([
    ...files.filter(([path]) => !isOptional(path)),
    ...cores,
    ...(held.some(isYosys) ? buildTools : []),
  ]);
  if (await caches.has(unverified.site)) await self.skipWaiting();
}

async function activate(): Promise<void> {
  await self.clients.claim();
  for (const name of Object.values(unverified)) await caches.delete(name);
  // The files of a still newer release are in the same store.
  if (self.registration.installing ?? self.registration.waiting) return;
  const current = new Set(files.map(addressOf));
  const store = await openStore();
  for (const url of await addressesIn(store)) if (!current.has(url)) await store.delete(url);
}

self.addEventListener('install', (event) => event.waitUntil(install()));
self.addEventListener('activate', (event) => event.waitUntil(activate()));
self.addEventListener('message', (event) => event.waitUntil(obey(event.data)));
self.addEventListener('fetch', (event) => {
  const { url, mode, method } = event.request;
  if (method !== 'GET' || !url.startsWith(siteUrl.href)) return;
  const path = pathOf(url);
  if (mode === 'navigate' && ['', 'index.html'].includes(path)) return event.respondWith(page(url));
  // A page that stores a file verifies it itself.
  if (new URL(url).search) return;
  const hash = release[path];
  if (hash && isYosys(path)) event.respondWith(storedOrStreamed([path, hash], event.request));
  else if (hash) event.respondWith(verified([path, hash], event));
  else if (isCore(path) || isGates(path)) event.respondWith(newerCore(path, event));
});

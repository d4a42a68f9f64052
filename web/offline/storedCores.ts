// The cores that the browser keeps for use without a network. Page and service worker share them.
import type { Design } from '../catalog/design';
import { sitePath } from '../catalog/sitePath';
import { corePath } from '../sim/core';

/** Several copies of the site may share one host. */
export const coreCacheName = (siteUrl: string): string =>
  `roundscope cores ${new URL('.', siteUrl).pathname}`;

export const coreUrl = (siteUrl: string, design: Design): string =>
  new URL(sitePath(corePath(design)), siteUrl).href;

/** Some hosts answer for a missing file with a page, and a download may break off. */
export const isWholeCore = async (response: Response): Promise<boolean> =>
  response.ok && WebAssembly.validate(await response.clone().arrayBuffer());

export async function storedUrls(siteUrl: string): Promise<string[]> {
  const cache = await caches.open(coreCacheName(siteUrl));
  return (await cache.keys()).map(({ url }) => url);
}

const fetchLimitMs = 60_000;

export async function storeCore(siteUrl: string, design: Design): Promise<void> {
  const cache = await caches.open(coreCacheName(siteUrl));
  const url = coreUrl(siteUrl, design);
  if (await cache.match(url)) return;
  const response = await fetch(url, { signal: AbortSignal.timeout(fetchLimitMs) });
  if (!(await isWholeCore(response)))
    throw new Error(`The core ${design.id} is missing or damaged.`);
  await cache.put(url, response);
}

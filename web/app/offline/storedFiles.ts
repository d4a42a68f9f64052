// The files that the browser keeps for use without a network. Page and service worker share them.
import pLimit from 'p-limit';
import { isYosys } from '../../lib/site/release';

/** The page is there too, as its views differ only in the hash. */
export const siteUrl = new URL('.', location.href);

/** Several copies of the site may share one host. */
export const openStore = (): Promise<Cache> => caches.open(`roundscope files ${siteUrl.pathname}`);

/** A path and its hash, as a release lists them. */
export type SiteFile = [path: string, hash: string];

/** With the hash in it, no cache on the way can answer with the file of another release. */
export const addressOf = ([path, hash]: SiteFile): string =>
  new URL(`${path}?${encodeURIComponent(hash)}`, siteUrl).href;

export const pathOf = (url: string): string => new URL(url).pathname.slice(siteUrl.pathname.length);

export const addressesIn = async (cache: Cache): Promise<string[]> =>
  (await cache.keys()).map(({ url }) => url);

export class DamagedFile extends Error {}

async function hashOf(response: Response): Promise<string> {
  const digest = await crypto.subtle.digest('SHA-256', await response.clone().arrayBuffer());
  return `sha256-${btoa(String.fromCharCode(...new Uint8Array(digest)))}`;
}

export async function storedFile(file: SiteFile): Promise<Response | undefined> {
  const response = await (await openStore()).match(addressOf(file));
  return response && (await hashOf(response)) === file[1] ? response : undefined;
}

const fetchLimitMs = (path: string): number => (isYosys(path) ? 600_000 : 60_000);

/** Some hosts answer for a missing file with a page, and a download may break off. */
export async function fetchFile(file: SiteFile): Promise<Response> {
  const [path] = file;
  const signal = AbortSignal.timeout(fetchLimitMs(path));
  return checked(file, await fetch(addressOf(file), { cache: 'no-store', signal }));
}

export async function checked([path, hash]: SiteFile, response: Response): Promise<Response> {
  if (!response.ok || (await hashOf(response)) !== hash) {
    throw new DamagedFile(`The server’s file ${path} is missing or damaged.`);
  }
  // The hash settles which file this is, whatever the host says it varies with.
  const headers = new Headers(response.headers);
  headers.delete('Vary');
  return new Response(await response.arrayBuffer(), { headers });
}

export const putFile = async (file: SiteFile, response: Response): Promise<void> =>
  (await openStore()).put(addressOf(file), response);

/** What was stored before a failure stays. */
export async function storeFiles(files: SiteFile[], onStored?: () => void): Promise<void> {
  const limit = pLimit(6);
  await limit
    .map(files, async (file) => {
      if (!(await storedFile(file))) await putFile(file, await fetchFile(file));
      onStored?.();
    })
    .finally(limit.clearQueue);
}

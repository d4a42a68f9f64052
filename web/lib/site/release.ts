// release.json, which the build writes beside the page.
import { download } from './download.ts';

/** The hash of each file by its path, as `integrity` takes it. Page and service worker have none. */
export type Release = Record<string, string>;

export const releaseFile = 'release.json';

export const licencesFile = 'licences.txt';

export const isCore = (path: string): boolean => path.endsWith('.wasm');

/** A core as the Lab runs it. */
export const isGates = (path: string): boolean => path.endsWith('.gates');

export const isYosys = (path: string): boolean => /\/yosys-\w+\.bin\b/.test(path);

/** Yosys, and ELK, which lays out the schematics of what Yosys has read. They are stored together. */
export const isBuildTool = (path: string): boolean => isYosys(path) || path.includes('/elk-worker');

/** All but these is stored on the first visit. */
export const isOptional = (path: string): boolean =>
  isCore(path) || isGates(path) || isBuildTool(path);

/** What the server has now. The query gets past the caches of proxies. */
export async function newestRelease(): Promise<Release> {
  const bytes = await download(`${releaseFile}?${Date.now()}`);
  return JSON.parse(new TextDecoder().decode(bytes)) as Release;
}

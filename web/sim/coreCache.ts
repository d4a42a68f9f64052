// Fetches and compiles cores, inside a worker.
import { loadDesign } from '../catalog/landing';
import { sitePath } from '../catalog/sitePath';
import { compileCore, type Core, corePath } from './core';

const fetchLimitMs = 12_000;
const coresKept = 8;
const cores = new Map<string, Promise<Core>>();

async function fetchCore(siteUrl: string, id: string): Promise<Core> {
  const fail = (reason: string): never => {
    throw new Error(`The core ${id} could not be loaded: ${reason}.`);
  };
  const options = { cache: 'no-cache', signal: AbortSignal.timeout(fetchLimitMs) } as const;
  const unreachable = (): never =>
    fail('the server did not answer. To work offline, first store all cores with the cloud button');
  const download = async (): Promise<ArrayBuffer> => {
    const url = new URL(sitePath(corePath({ id })), siteUrl);
    const response = await fetch(url, options).catch(unreachable);
    if (!response.ok) fail(`the server answered with status ${response.status}`);
    return response.arrayBuffer().catch(unreachable);
  };
  const [design, bytes] = await Promise.all([loadDesign(id).catch(unreachable), download()]);
  return compileCore(design ?? fail('it is not in the catalogue'), bytes).catch(() =>
    fail('its file is missing or damaged'),
  );
}

/** Keeps the latest few cores, and none that failed. */
export function loadCore(siteUrl: string, id: string): Promise<Core> {
  const core = cores.get(id) ?? fetchCore(siteUrl, id);
  cores.delete(id);
  cores.set(id, core);
  for (const oldest of [...cores.keys()].slice(0, -coresKept)) cores.delete(oldest);
  core.catch(() => cores.delete(id));
  return core;
}

// Fetches and compiles cores, inside a worker.
import { loadDesign } from '../../designs/landing';
import { damaged, download, noAnswer, reportMissingCode } from '../../lib/site/download';
import { sitePath } from '../../lib/site/sitePath';
import type { Core } from '../machine';
import { compileCore, corePath } from '../verilated/core';

const coresKept = 8;
const cores = new Map<string, Promise<Core>>();

async function fetchCore(siteUrl: string, id: string): Promise<Core> {
  const fail = (reason: string): never => {
    throw new Error(`The core ${id} could not be loaded: ${reason}.`);
  };
  const advice = 'To work offline, first store all cores with the cloud button';
  const [design, bytes] = await Promise.all([
    loadDesign(id).catch(reportMissingCode),
    download(new URL(sitePath(corePath({ id })), siteUrl)).catch(({ message }: Error) =>
      fail(message === noAnswer ? `${noAnswer}. ${advice}` : message),
    ),
  ]);
  await design?.loadRomFiller?.().catch(reportMissingCode);
  return compileCore(design ?? fail('it is not in the catalogue'), bytes).catch(() =>
    fail(damaged),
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

// Gets each design's core from where the design says, inside a worker.
import { loadModel } from '../../ciphers/loadModel';
import { type Design, designKey } from '../../designs/design';
import { loadRomFiller } from '../../designs/loadRomFiller';
import { damaged, download, noAnswer, reportMissingCode } from '../../lib/site/download';
import { sitePath } from '../../lib/site/sitePath';
import type { GateCore } from '../gates/core';
import type { Core } from '../machine';
import { compileCore, corePath } from '../verilated/core';

const coresKept = 8;
const cores = new Map<string, Promise<Core>>();

const fetchFile = (siteUrl: string, path: string): Promise<ArrayBuffer> =>
  download(new URL(sitePath(path), siteUrl));

let early: { path: string; bytes: Promise<ArrayBuffer> } | undefined;

/** Starts on the file of a catalogue's core while the page is still loading its design. */
export function fetchEarly(siteUrl: string, id: string): void {
  const path = corePath({ id });
  const mine = (early = { path, bytes: fetchFile(siteUrl, path) });
  // Only the landing design is known without the catalogue, so this one is likely to need the models.
  import('../../ciphers/models').catch(() => undefined);
  mine.bytes.catch(() => early === mine && (early = undefined));
}

const cannotLoad = ({ id }: Design, reason: string): never => {
  const advice = '. To work offline, first store all cores with the cloud button';
  throw new Error(
    `The core ${id} could not be loaded: ${reason}${reason === noAnswer ? advice : ''}.`,
  );
};

async function loadVerilated(siteUrl: string, design: Design): Promise<Core> {
  const path = corePath(design);
  const coming = early?.path === path ? early.bytes : fetchFile(siteUrl, path);
  early = undefined;
  const bytes = coming.catch(({ message }: Error) => cannotLoad(design, message));
  // Compiling needs the last two, which need not wait for the file.
  const [file] = await Promise.all([bytes, loadModel(design.cipher), loadRomFiller(design)]);
  return compileCore(design, file).catch(() => cannotLoad(design, damaged));
}

async function loadGates(siteUrl: string, design: Design): Promise<GateCore> {
  const { onGates } = await import('../gates/load').catch(reportMissingCode);
  return onGates(design, (path) =>
    fetchFile(siteUrl, path).then(
      (bytes) => new Uint8Array(bytes),
      ({ message }: Error) => cannotLoad(design, message),
    ),
  );
}

/** Keeps the latest few cores, and none that failed. */
function kept<C extends Core>(key: string, load: () => Promise<C>): Promise<C> {
  const core = (cores.get(key) as Promise<C> | undefined) ?? load();
  cores.delete(key);
  cores.set(key, core);
  for (const oldest of [...cores.keys()].slice(0, -coresKept)) cores.delete(oldest);
  core.catch(() => cores.delete(key));
  return core;
}

/** On the gate engine, whichever engine the design is stepped on. */
export const loadGateCore = (siteUrl: string, design: Design): Promise<GateCore> =>
  kept(`gates ${designKey(design)}`, () => loadGates(siteUrl, design));

export const loadCore = (siteUrl: string, design: Design): Promise<Core> =>
  design.core?.kind === 'gates'
    ? loadGateCore(siteUrl, design)
    : kept(designKey(design), () => loadVerilated(siteUrl, design));

// Gets each design's core from where the design says, inside a worker.
import { loadModel } from '../../ciphers/loadModel';
import { type Design, designKey } from '../../designs/design';
import { loadRomFiller } from '../../designs/loadRomFiller';
import { damaged, download, noAnswer, reportMissingCode } from '../../lib/site/download';
import { sitePath } from '../../lib/site/sitePath';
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
  mine.bytes.catch(() => early === mine && (early = undefined));
}

async function loadVerilated(siteUrl: string, design: Design): Promise<Core> {
  const fail = (reason: string): never => {
    throw new Error(`The core ${design.id} could not be loaded: ${reason}.`);
  };
  const advice = 'To work offline, first store all cores with the cloud button';
  const path = corePath(design);
  const coming = early?.path === path ? early.bytes : fetchFile(siteUrl, path);
  early = undefined;
  const bytes = coming.catch(({ message }: Error) =>
    fail(message === noAnswer ? `${noAnswer}. ${advice}` : message),
  );
  // Compiling needs the last two, which need not wait for the file.
  const [file] = await Promise.all([bytes, loadModel(design.cipher), loadRomFiller(design)]);
  return compileCore(design, file).catch(() => fail(damaged));
}

async function load(siteUrl: string, design: Design): Promise<Core> {
  if (design.core?.kind !== 'gates') return loadVerilated(siteUrl, design);
  const { loadGateCore } = await import('../gates/core').catch(reportMissingCode);
  return loadGateCore(design, design.core.circuit);
}

/** Keeps the latest few cores, and none that failed. */
export function loadCore(siteUrl: string, design: Design): Promise<Core> {
  const key = designKey(design);
  const core = cores.get(key) ?? load(siteUrl, design);
  cores.delete(key);
  cores.set(key, core);
  for (const oldest of [...cores.keys()].slice(0, -coresKept)) cores.delete(oldest);
  core.catch(() => cores.delete(key));
  return core;
}

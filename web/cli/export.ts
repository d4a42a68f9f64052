import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { loadHardware } from '../features/exports/rtl/hardware';
import { bundleFiles } from '../features/exports/rtl/bundle';
import { icarusCommand } from '../features/exports/rtl/readme';
import type { Files } from '../features/exports/rtl/roms';
import { mostVectors, simulatedBlocks } from '../features/exports/rtl/vectors';
import { InputError } from '../lib/errors';
import { loadCore, type MessageOptions, readDesign, readMessage } from './inputs';
import { presentAt, printLines, writeFiles } from './output';
import { siteFile } from './site';

async function differs(path: string, text: string): Promise<boolean> {
  const present = await presentAt(path);
  if (!present) return false;
  if (present.isDirectory()) throw new InputError(`Cannot write ${path}: it is a folder.`);
  return present.size !== Buffer.byteLength(text) || (await readFile(path, 'utf8')) !== text;
}

/** Looks at all files before it writes any, so that a refusal leaves the folder as it was. */
async function writeFolder(folder: string, files: Files, force: boolean): Promise<string[]> {
  const entries = Object.entries(files).map(([name, text]) => ({ path: join(folder, name), text }));
  const differing: string[] = [];
  for (const { path, text } of entries) if (await differs(path, text)) differing.push(path);
  if (differing.length && !force) {
    const others = differing.length > 1 ? ` (and so do ${differing.length - 1} more)` : '';
    throw new InputError(
      `${differing[0]} exists and differs${others}. Nothing was written. ` +
        'Choose another folder, or overwrite with --force.',
    );
  }
  await writeFiles(entries, { makeFolders: true });
  return differing;
}

export async function exportDesign(
  id: string,
  folder: string,
  options: MessageOptions & { force?: boolean },
): Promise<void> {
  const design = readDesign(id);
  const message = readMessage(options, design);
  if (!folder.trim()) throw new InputError('The name of the folder is empty.');
  if (message.blocks.length > mostVectors) {
    throw new InputError(`A test bench takes up to ${mostVectors} blocks.`);
  }
  const core = await loadCore(design);
  const hardware = await loadHardware(design, (path) => readFile(siteFile(path), 'utf8'));
  const files = bundleFiles(core, hardware, [...simulatedBlocks(core, message)]);
  const replaced = await writeFolder(folder, files, options.force ?? false);
  await printLines(
    ...replaced.map((path) => `Replaced ${path}`),
    `Wrote ${Object.keys(files).length} files to ${folder}. There, run: ${icarusCommand}`,
  );
}

import { readFile } from 'node:fs/promises';
import { loadHardware } from '../features/exports/rtl/hardware';
import { bundleFiles } from '../features/exports/rtl/bundle';
import { icarusCommand } from '../features/exports/rtl/readme';
import { mostVectors, simulatedBlocks } from '../features/exports/rtl/vectors';
import { InputError } from '../lib/errors';
import { loadCore, readDesign } from './inputs';
import { callsOf, type MessageOptions, readMessage } from './message';
import { printLines, writeFolder } from './output';
import { siteFile } from './site';

export async function exportDesign(
  id: string,
  folder: string,
  options: MessageOptions & { force?: boolean },
): Promise<void> {
  const design = readDesign(id);
  const typed = await readMessage(options, design);
  const core = await loadCore(design);
  const message = callsOf(core, typed);
  if (message.blocks.length > mostVectors) {
    throw new InputError(`A test bench takes up to ${mostVectors} blocks.`);
  }
  const hardware = await loadHardware(design, (path) => readFile(siteFile(path), 'utf8'));
  const files = bundleFiles(core, hardware, [...simulatedBlocks(core, message)]);
  await writeFolder(folder, files, options.force);
  await printLines(
    `Wrote ${Object.keys(files).length} files to ${folder}. There, run: ${icarusCommand}`,
  );
}

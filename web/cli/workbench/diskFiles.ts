// Files and folders on the disk, as files on offer.
import { statSync } from 'node:fs';
import { readdir, readFile } from 'node:fs/promises';
import { dirname, isAbsolute, join, resolve, sep } from 'node:path';
import { limitEntries } from '../../features/build/projects/limits';
import { type Offered, skippedFolder } from '../../features/build/projects/offered';
import { isSkippedFolder } from '../../features/build/projects/paths';
import { cannotRead } from '../paths';

const withSlashes = (path: string): string => resolve(path).replaceAll(sep, '/');

/** Nothing for a device, a pipe or a link that leads nowhere. */
function offeredFile(path: string, picked: boolean): Offered | undefined {
  let facts;
  try {
    facts = statSync(path);
  } catch {
    return undefined;
  }
  if (!facts.isFile()) return undefined;
  return {
    path: withSlashes(path),
    size: facts.size,
    bytes: () => readFile(path).catch(cannotRead(path)),
    picked,
    // A folder stands for all that it needs, while a single file may include its neighbours.
    beside: async (name) =>
      picked && !isAbsolute(name) ? offeredFile(join(dirname(path), name), true) : undefined,
  };
}

/** Links to folders are not followed, since they may lead in a circle. */
export async function offeredOnDisk(paths: string[]): Promise<Offered[]> {
  const offered: Offered[] = [];

  function take(file?: Offered): void {
    if (file) limitEntries(offered.push(file));
  }

  async function enter(folder: string): Promise<void> {
    for (const entry of await readdir(folder, { withFileTypes: true }).catch(cannotRead(folder))) {
      const path = join(folder, entry.name);
      if (!entry.isDirectory()) take(offeredFile(path, false));
      else if (isSkippedFolder(entry.name)) take(skippedFolder(withSlashes(path)));
      else await enter(path);
    }
  }

  for (const path of new Set(paths.map(withSlashes))) {
    if (statSync(path).isDirectory()) await enter(path);
    else take(offeredFile(path, true));
  }
  return offered;
}

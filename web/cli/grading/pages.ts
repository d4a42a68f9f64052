// The folder of feedback pages. A list in it says which files are ours to replace and delete.
import { lstatSync, realpathSync, rmdirSync, rmSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import * as z from 'zod/mini';
import { pagesList } from '../../features/assignments/grading/entries';
import { InputError } from '../../lib/errors';
import { checkWritable, presentAt, writeFiles } from '../output';

const listSchema = z.object({ files: z.array(z.string()) });

/** Only ordinary files that are really in the folder, whatever the list says. */
async function earlierPages(folder: string): Promise<string[]> {
  let listed: string[];
  try {
    listed = listSchema.parse(JSON.parse(await readFile(join(folder, pagesList), 'utf8'))).files;
  } catch {
    return [];
  }
  return listed.filter(
    (path) =>
      !path.split(/[\\/]/).includes('..') &&
      lstatSync(join(folder, path), { throwIfNoEntry: false })?.isFile() &&
      realpathSync(join(folder, path)) === join(realpathSync(folder), path),
  );
}

/** Throws if a page cannot be written, or would replace a file that no grading wrote. */
export async function checkPages(folder: string, paths: string[]): Promise<void> {
  const earlier = new Set(await earlierPages(folder));
  for (const path of paths) {
    const place = join(folder, path);
    if (!earlier.has(path) && (await presentAt(place))) {
      throw new InputError(
        `${place} is not from an earlier grading, and would be replaced. Move it, or choose another folder with --pages.`,
      );
    }
    await checkWritable(place, { makeFolders: true });
  }
}

export async function writePages(folder: string, pages: Record<string, string>): Promise<void> {
  const paths = Object.keys(pages);
  await checkPages(folder, paths);
  // First, since on some disks a new page is the same file as a stale one in another letter case.
  for (const stale of await earlierPages(folder)) {
    if (Object.hasOwn(pages, stale)) continue;
    rmSync(join(folder, stale));
    try {
      if (stale.includes('/')) rmdirSync(join(folder, dirname(stale)));
    } catch {
      // It still holds something.
    }
  }
  const files = { [pagesList]: `${JSON.stringify({ files: paths }, null, 2)}\n`, ...pages };
  await writeFiles(
    Object.entries(files).map(([path, text]) => ({ path: join(folder, path), text })),
    { makeFolders: true },
  );
}

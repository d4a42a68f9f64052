// A dropped folder as a class, in which no student's files can keep the others' from being read.
import { InputError } from '../../../lib/errors';
import { projectLimits } from '../../build/projects/limits';
import { type Offered, skippedFolder } from '../../build/projects/offered';
import {
  entriesIn,
  offeredAt,
  pathOf,
  type ReadFolder,
} from '../../build/screen/projects/browserFiles';

const tooMany = `it holds more than ${projectLimits.entries.toLocaleString('en')} files, which is the limit`;

async function workAt(entry: FileSystemEntry): Promise<Offered[]> {
  const empty = skippedFolder(pathOf(entry));
  try {
    const offered = await offeredAt(entry);
    return offered.length ? offered : [empty];
  } catch (error) {
    const refusal = error instanceof InputError ? tooMany : 'the browser could not open it';
    return [{ ...empty, ...(entry.isFile && { path: pathOf(entry) }), refusal }];
  }
}

/** Of several dropped folders, each is one student's. */
export const classInFolder: ReadFolder = async (folder, isAlone) => {
  if (!isAlone) return workAt(folder);
  const works: Offered[][] = [];
  for await (const entries of entriesIn(folder)) {
    works.push(...(await Promise.all(entries.map(workAt))));
  }
  return works.flat();
};

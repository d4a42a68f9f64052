// The files in public/data/synthesis/, and public/data/proofs.json.
import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseEntries, resultsPath } from '../../web/results/synthesised/results';
import type { Entries, TaskId } from '../../web/synthesis/schemas';
import { repository } from '../tools';

const pathOf = (flow: TaskId): string => join(repository, 'public', resultsPath(flow));

export const readEntries = <F extends TaskId>(flow: F): Entries<F> =>
  existsSync(pathOf(flow)) ? parseEntries(flow, readFileSync(pathOf(flow), 'utf8')) : {};

/** One line for each design keeps diffs short. A stop at any moment leaves a whole file. */
export function writeEntries<F extends TaskId>(flow: F, entries: Entries<F>): void {
  const lines = Object.keys(entries)
    .sort()
    .map((id) => `${JSON.stringify(id)}:${JSON.stringify(entries[id])}`);
  const draft = `${pathOf(flow)}.${process.pid}`;
  writeFileSync(draft, `{\n${lines.join(',\n')}\n}\n`);
  renameSync(draft, pathOf(flow));
}

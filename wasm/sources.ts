import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Design } from '../web/designs/design';
import { findSources, type SourceFile, withoutComments } from '../web/designs/sources.ts';
import { repository } from './tools.ts';

export { withoutComments };

export const hdlFolder = join(repository, 'hdl');

/** The files of a design as they are on disk, each after those it uses. */
export function sourcesOf(design: Design, folder = hdlFolder): SourceFile[] {
  const paths = readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((path) => path.endsWith('.sv'))
    .map((path) => join(folder, path));
  return findSources(design, paths, (path) => readFileSync(path, 'utf8'));
}

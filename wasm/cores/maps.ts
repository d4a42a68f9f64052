// Keeps public/maps/ current.
import { existsSync } from 'node:fs';
import { readFile, writeFile } from 'node:fs/promises';
import { join, posix, relative, sep } from 'node:path';
import { designs } from '../../web/designs/catalogue';
import type { Design } from '../../web/designs/design';
import {
  mapsPath,
  packed,
  type StoredMaps,
  unpacked,
  type WordMap,
} from '../../web/engine/storedMaps';
import { sourcesOf } from '../sources';
import { digest, pins, repository } from '../tools';
import { inScratchFolder } from '../work';
import { macroFlags, topFlags } from './recipe';
import { readSourceMap } from './sourceMap';

/** Raise it when the build would map the same RTL differently. */
const mapVersion = 1;

const flagsOf = (design: Design): string[] => [...topFlags(design), ...macroFlags('trace')];

/** Changes whenever the map must be made again. It needs no tool, so `npm test` can check it. */
const mapHash = (design: Design): string =>
  digest(
    ...sourcesOf(design).flatMap(({ path, code }) => [
      relative(repository, path).split(sep).join(posix.sep),
      code,
    ]),
    ...flagsOf(design),
    String(mapVersion),
    ...pins.filter((pin) => pin.startsWith('verilator=')),
  );

export const buildMap = (design: Design): Promise<WordMap> =>
  inScratchFolder((folder) =>
    readSourceMap(flagsOf(design), sourcesOf(design), repository, folder),
  );

const fileOf = (design: Design): string => join(repository, 'public', mapsPath(design));

/** Those of all designs with the same top module. */
export async function committedMaps(design: Design): Promise<StoredMaps> {
  if (!existsSync(fileOf(design))) return packed([]);
  return JSON.parse(await readFile(fileOf(design), 'utf8')) as StoredMaps;
}

export const isMapped = async (design: Design): Promise<boolean> =>
  (await committedMaps(design)).designs[design.id]?.hash === mapHash(design);

/** Writes each file once. Its contents do not depend on which maps are the fresh ones. */
export async function storeMaps(fresh: Map<Design, WordMap>): Promise<void> {
  for (const design of new Map([...fresh.keys()].map((each) => [each.top, each])).values()) {
    const before = await committedMaps(design);
    const maps = designs
      .filter(({ top }) => top === design.top)
      .toSorted((a, b) => (a.id < b.id ? -1 : 1))
      .map((each) => {
        const [{ id }, map] = [each, fresh.get(each)];
        if (map) return { id, hash: mapHash(each), map };
        return { id, hash: before.designs[id]?.hash ?? '', map: unpacked(before, id) };
      });
    await writeFile(fileOf(design), `${JSON.stringify(packed(maps))}\n`);
  }
}

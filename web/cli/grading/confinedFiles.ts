// Strangers' files on the disk, as files on offer. None leads out of the submission that it is in.
import { isUtf8 } from 'node:buffer';
import { constants, lstatSync, readdirSync, realpathSync, type Stats, statSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { basename, sep } from 'node:path';
import { projectLimits } from '../../features/build/projects/limits';
import { type Offered, skippedFolder } from '../../features/build/projects/offered';
import { isSkippedFolder } from '../../features/build/projects/paths';
import { InputError } from '../../lib/errors';
import { cannotRead, whyUnreadable } from '../paths';

/** A path on the disk is bytes, since a name need not be UTF-8. */
type Place = Buffer;

const within = (folder: Place, name: Buffer | string = ''): Place =>
  Buffer.concat([folder, Buffer.from(sep), Buffer.from(name)]);

const isInside = (place: Place, folder: Place): boolean =>
  within(folder).equals(place.subarray(0, within(folder).length));

const realPlace = (path: Place | string): Place => realpathSync.native(path, 'buffer');

/** No two get the same name. */
function namesIn(folder: Place): Map<string, Place> {
  const names = new Map<string, Place>();
  const all = readdirSync(folder, 'buffer').sort(
    (one, other) => Number(isUtf8(other)) - Number(isUtf8(one)) || one.compare(other),
  );
  for (const bytes of all) {
    let name = bytes.toString(isUtf8(bytes) ? 'utf8' : 'latin1');
    while (names.has(name)) name = `_${name}`;
    names.set(name, within(folder, bytes));
  }
  return names;
}

const refused = (path: string, refusal: string): Offered => ({
  ...{ path, size: 0, refusal },
  bytes: () => Promise.reject(new InputError(`${path} was not read, as ${refusal}.`)),
});

function offeredFile(place: Place, path: string, { size }: Stats): Offered {
  async function slice(from: number, to: number): Promise<Uint8Array> {
    // In case it has become a link or a pipe since it was listed.
    const flags = constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK;
    const file = await open(place, flags).catch(cannotRead(path));
    try {
      const bytes = new Uint8Array(Math.max(0, to - from));
      const { bytesRead } = await file.read(bytes, 0, bytes.length, from).catch(cannotRead(path));
      return bytes.subarray(0, bytesRead);
    } finally {
      await file.close();
    }
  }
  return { path, size, slice, bytes: () => slice(0, size) };
}

/** One file or folder with all that is in it, but for what is at `ours`. */
function offeredWork(root: Place, name: string, ours: Place[]): Offered[] {
  const offered: Offered[] = [];
  let seen = 0;

  function linked(place: Place, path: string): Offered {
    const target = statSync(place, { throwIfNoEntry: false })?.isFile() && realPlace(place);
    return target && isInside(target, root)
      ? offeredFile(target, path, statSync(target))
      : refused(path, 'it is a symbolic link');
  }

  function take(place: Place, path: string): void {
    if (ours.some((own) => own.equals(place)) || ++seen > projectLimits.entries) return;
    try {
      const facts = lstatSync(place);
      if (facts.isFile()) offered.push(offeredFile(place, path, facts));
      else if (facts.isSymbolicLink()) offered.push(linked(place, path));
      else if (!facts.isDirectory()) offered.push(refused(path, 'it is no ordinary file'));
      else if (place !== root && isSkippedFolder(basename(path))) offered.push(skippedFolder(path));
      else for (const [inner, at] of namesIn(place)) take(at, `${path}/${inner}`);
    } catch (error) {
      offered.push(refused(path, whyUnreadable(error as Error)));
    }
  }

  take(root, name);
  if (seen > projectLimits.entries) {
    const limit = projectLimits.entries.toLocaleString('en');
    return [refused(`${name}/`, `it holds more than ${limit} files, which is the limit`)];
  }
  const isOurs = ours.some((own) => own.equals(root) || isInside(own, root));
  return offered.length || isOurs ? offered : [skippedFolder(name)];
}

/** The path is the user's own choice, so it may be a link. */
function chosen(path: string): { place: Place; name: string } {
  try {
    const place = realPlace(path);
    return { place, name: basename(place.toString()) || 'class' };
  } catch (error) {
    return cannotRead(path)(error as Error);
  }
}

/** A class's folder or ZIP. `ours` are real paths, which hold nobody's work. */
export function offeredClass(path: string, ours: string[]): Offered[] {
  const { place, name } = chosen(path);
  if (!statSync(place).isDirectory()) return offeredWork(place, name, []);
  const places = ours.map((own) => Buffer.from(own));
  try {
    return [...namesIn(place)].flatMap(([entry, at]) =>
      offeredWork(at, `${name}/${entry}`, places),
    );
  } catch (error) {
    return cannotRead(path)(error as Error);
  }
}

/** One piece of work. Its files have their paths as the user typed them. */
export const offeredAlone = (paths: string[]): Offered[] =>
  [...new Set(paths)].flatMap((path) => {
    const typed = path.replaceAll(sep, '/').replace(/\/+$/, '');
    return offeredWork(chosen(path).place, typed, [])
      .filter((file) => file.path !== `${typed}/` || file.refusal)
      .map((file) => ({ ...file, picked: file.path === typed }));
  });

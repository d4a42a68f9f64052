// Arguments that name files, and what to say of one that cannot be read.
import { closeSync, openSync, readSync } from 'node:fs';
import { InputError } from '../lib/errors';

export const strayWord = (word: string): InputError =>
  new InputError(
    `"${word}" belongs to no option. Put a value with spaces in quotes, and --block before each block.`,
  );

const reasons: Record<string, string> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
  ELOOP: 'it is a symbolic link that cannot be followed',
  ENAMETOOLONG: 'its path is too long',
};

export const whyUnreadable = ({ code = '', message }: NodeJS.ErrnoException): string =>
  reasons[code] ?? message;

export const cannotRead =
  (path: string) =>
  (error: NodeJS.ErrnoException): never => {
    throw new InputError(`Cannot read ${path}: ${whyUnreadable(error)}.`);
  };

/** At most so many bytes, also of a pipe that never ends. */
export function startOfFile(path: string, most: number): Uint8Array {
  const bytes = new Uint8Array(most);
  let length = 0;
  let file: number | undefined;
  try {
    file = openSync(path, 'r');
    while (length < most) {
      const read = readSync(file, bytes, length, most - length, null);
      if (!read) break;
      length += read;
    }
  } catch (error) {
    cannotRead(path)(error as NodeJS.ErrnoException);
  } finally {
    if (file !== undefined) closeSync(file);
  }
  return bytes.slice(0, length);
}

// What to say of an argument that names no file that can be read.
import { InputError } from '../lib/errors';

export const strayWord = (word: string): InputError =>
  new InputError(
    `"${word}" belongs to no option. Put a value with spaces in quotes, and --block before each block.`,
  );

export const cannotRead =
  (path: string) =>
  ({ code = '', message }: NodeJS.ErrnoException): never => {
    const reasons: Record<string, string> = {
      ENOENT: 'there is no such file',
      EISDIR: 'it is a folder',
      EACCES: 'permission is denied',
    };
    throw new InputError(`Cannot read ${path}: ${reasons[code] ?? message}.`);
  };

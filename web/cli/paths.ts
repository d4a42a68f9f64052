// What to say of an argument that names no file that can be read.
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

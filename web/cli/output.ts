// Everything that a command writes goes through here, so that no failed write passes in silence.
import { constants, rmSync, type Stats, writeFileSync } from 'node:fs';
import { access, mkdir, realpath, rename, stat, writeFile } from 'node:fs/promises';
import { Socket } from 'node:net';
import { dirname } from 'node:path';
import { InputError } from '../lib/errors';

/** Long output comes in pieces, which keeps memory flat. */
type Text = string | Iterable<string>;

const badPaths: Record<string, string> = {
  ENOENT: 'its folder does not exist',
  ENOTDIR: 'part of that path is a file, not a folder',
  EISDIR: 'it is a folder',
  ENAMETOOLONG: 'the name is too long',
  EACCES: 'permission is denied',
  EPERM: 'permission is denied',
  EROFS: 'the file system is read-only',
};

const faults: Record<string, string> = {
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk quota is used up',
  EFBIG: 'the limit on the size of a file is reached',
};

const cannotWrite =
  (place: string) =>
  (error: NodeJS.ErrnoException): never => {
    const { code = '', syscall, message } = error;
    // `roundscope list | head` closes the pipe early, which is no error.
    if (code === 'EPIPE') process.exit(0);
    if (!syscall) throw error;
    const Kind = code in badPaths ? InputError : Error;
    throw new Kind(`Cannot write ${place}: ${badPaths[code] ?? faults[code] ?? message}.`);
  };

// The callback of the write gets the same error.
process.stdout.on('error', () => undefined);

async function printPiece(piece: string): Promise<void> {
  // Unless it is a pipe or a terminal, Node's stream takes a short write for a whole one.
  if (!(process.stdout instanceof Socket)) return writeFileSync(1, piece);
  return new Promise((resolve, reject) =>
    process.stdout.write(piece, (error) => (error ? reject(error) : resolve())),
  );
}

export async function print(text: Text): Promise<void> {
  for (const piece of typeof text === 'string' ? [text] : text) {
    await printPiece(piece).catch(cannotWrite('to standard output'));
  }
}

export const printLines = (...lines: string[]): Promise<void> => print(`${lines.join('\n')}\n`);

/** What is at a path that is about to be written. */
export const presentAt = (path: string): Promise<Stats | undefined> =>
  stat(path).catch((error: NodeJS.ErrnoException) =>
    error.code === 'ENOENT' ? undefined : cannotWrite(path)(error),
  );

const signals = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** No file gets its name before all are whole, so a failure leaves everything as it was. */
export async function writeFiles(
  files: { path: string; text: Text }[],
  { makeFolders = false } = {},
): Promise<void> {
  const drafts: { draft: string; target: string }[] = [];
  const folders: string[] = [];

  async function writeDraft(path: string, text: Text): Promise<void> {
    const present = await presentAt(path);
    // A device or a pipe cannot be replaced. Nor can /dev/stdout, whatever is behind it.
    if (present && (!present.isFile() || /^\/dev\/(std|fd\/)/.test(path))) {
      return writeFile(path, text, { flag: 'a' });
    }
    if (present) await access(path, constants.W_OK);
    const folder = makeFolders && (await mkdir(dirname(path), { recursive: true }));
    if (folder) folders.push(folder);
    const target = present ? await realpath(path) : path;
    const draft = `${target}.${process.pid}.part`;
    drafts.push({ draft, target });
    await writeFile(draft, text, { mode: present?.mode });
  }

  function discard(): void {
    for (const path of [...drafts.map(({ draft }) => draft), ...folders]) {
      try {
        rmSync(path, { force: true, recursive: true });
      } catch {
        // The failure that led here is the one to report.
      }
    }
  }

  function interrupted(signal: NodeJS.Signals): void {
    discard();
    process.kill(process.pid, signal);
  }

  for (const signal of signals) process.once(signal, interrupted);
  try {
    for (const { path, text } of files) await writeDraft(path, text).catch(cannotWrite(path));
    for (const { draft, target } of drafts) await rename(draft, target).catch(cannotWrite(target));
  } catch (error) {
    discard();
    throw error;
  } finally {
    for (const signal of signals) process.off(signal, interrupted);
  }
}

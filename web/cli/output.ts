// Everything that a command writes goes through here, so that no failed write passes in silence.
import { constants, rmSync, type Stats, writeFileSync } from 'node:fs';
import {
  access,
  mkdir,
  open,
  readFile,
  realpath,
  rename,
  rm,
  stat,
  writeFile,
} from 'node:fs/promises';
import { Socket } from 'node:net';
import { dirname, join, resolve } from 'node:path';
import type { Problem, SourcePlace } from '../features/build/problem';
import { InputError } from '../lib/errors';

/** Long output comes in pieces, which keeps memory flat. */
type Text = string | Iterable<string>;
/** A file's pieces may also come as they are worked out. */
type FileText = Text | AsyncIterable<string | Uint8Array>;

const badPaths: Record<string, string> = {
  ENOENT: 'its folder does not exist',
  ENOTDIR: 'part of that path is a file, not a folder',
  EISDIR: 'it is a folder',
  ENAMETOOLONG: 'the name is too long',
  EACCES: 'permission is denied',
  EPERM: 'permission is denied',
  EBUSY: 'another program has it open',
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

/** Text from users' files must not steer a terminal. */
export const harmless = (text: string): string => text.replace(/[^\P{Cc}\n\t]/gu, '?');

export const tell = (text: string): void => console.error(harmless(text));

export const placeText = ({ file, line, column }: SourcePlace): string =>
  [file, line, column].filter(Boolean).join(':');

/** As compilers give theirs, with the advice below. */
export const problemText = ({ severity, message, advice, place }: Problem): string =>
  `${place ? placeText(place) : 'roundscope'}: ${severity}: ${message}${advice ? `\n${advice.replace(/^/gm, '  ')}` : ''}`;

/** What is at a path that is about to be written. */
export const presentAt = (path: string): Promise<Stats | undefined> =>
  stat(path).catch((error: NodeJS.ErrnoException) =>
    error.code === 'ENOENT' ? undefined : cannotWrite(path)(error),
  );

/** A device or a pipe cannot be replaced. Nor can /dev/stdout, whatever is behind it. */
const isIrreplaceable = (path: string, present: Stats): boolean =>
  !present.isFile() || /^\/dev\/(std|fd\/)/.test(path);

const draftOf = (path: string): string => `${path}.${process.pid}.part`;

const signals = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** No file gets its name before all are whole, so a failure leaves everything as it was. */
export async function writeFiles(
  files: { path: string; text: FileText }[],
  { makeFolders = false } = {},
): Promise<void> {
  const drafts: { draft: string; target: string }[] = [];
  const folders: string[] = [];

  async function writeDraft(path: string, text: FileText): Promise<void> {
    const present = await presentAt(path);
    if (present && isIrreplaceable(path, present)) return writeFile(path, text, { flag: 'a' });
    if (present) await access(path, constants.W_OK);
    const folder = makeFolders && (await mkdir(dirname(path), { recursive: true }));
    if (folder) folders.push(folder);
    const target = present ? await realpath(path) : path;
    const draft = draftOf(target);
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

/** Throws now what `writeFiles` would throw after long work. It leaves nothing behind. */
export async function checkWritable(path: string, { makeFolders = false } = {}): Promise<void> {
  const present = await presentAt(path);
  if (present?.isDirectory()) throw new InputError(`Cannot write ${path}: it is a folder.`);
  if (present && isIrreplaceable(path, present)) return;
  let target = present ? await realpath(path) : resolve(path);
  while (makeFolders && !(await presentAt(dirname(target)))) target = dirname(target);
  try {
    if (present) await (await open(path, 'r+')).close();
    await writeFile(draftOf(target), '\n').finally(() => rm(draftOf(target), { force: true }));
  } catch (error) {
    cannotWrite(path)(error as Error);
  }
}

async function differs(path: string, text: string): Promise<boolean> {
  const present = await presentAt(path);
  if (!present) return false;
  if (present.isDirectory()) throw new InputError(`Cannot write ${path}: it is a folder.`);
  return present.size !== Buffer.byteLength(text) || (await readFile(path, 'utf8')) !== text;
}

/** Looks at all files before it writes any, so that a refusal leaves the folder as it was. */
export async function writeFolder(
  folder: string,
  files: Record<string, string>,
  force = false,
): Promise<void> {
  if (!folder.trim()) throw new InputError('The name of the folder is empty.');
  const entries = Object.entries(files).map(([name, text]) => ({ path: join(folder, name), text }));
  const differing: string[] = [];
  for (const { path, text } of entries) if (await differs(path, text)) differing.push(path);
  if (differing.length && !force) {
    const others = differing.length > 1 ? ` (and so do ${differing.length - 1} more)` : '';
    throw new InputError(
      `${differing[0]} exists and differs${others}. Nothing was written. ` +
        'Choose another folder, or overwrite with --force.',
    );
  }
  await writeFiles(entries, { makeFolders: true });
  await print(differing.map((path) => `Replaced ${path}\n`));
}

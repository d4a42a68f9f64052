// Finds the arrays in a ZIP, however it was packed. A problem reads on from the file's name.
import { BlobReader, type FileEntry, ZipReader } from '@zip.js/zip.js/lib/zip-core-custom.js';
import { InputError } from '../../../lib/errors';
import { npyMagic } from '../capture/npy';
import { sizeInWords } from '../capture/sizeInWords';
import { mostFileBytes } from './format';
import { startsWith } from './npyArray';

/** By name, without folder or ending. Nothing is unpacked until it is asked for. */
export type Entries = Map<string, () => Promise<Uint8Array<ArrayBuffer>>>;

const mostEntries = 1000;

function refuse(error: unknown): never {
  if (error instanceof InputError) throw error;
  throw new InputError('is damaged or incomplete, and cannot be unpacked. Fetch it again');
}

function limitSize(bytes: number, when = ''): void {
  if (bytes <= mostFileBytes) return;
  throw new InputError(
    `has ${sizeInWords(bytes)}${when}, and the limit is ${sizeInWords(mostFileBytes)}`,
  );
}

async function filesIn(zip: Blob): Promise<FileEntry[]> {
  limitSize(zip.size);
  if (!zip.size) throw new InputError('is empty');
  const head = new Uint8Array(await zip.slice(0, 8).arrayBuffer());
  if (startsWith(head, npyMagic))
    throw new InputError('is a single array. Open the whole .npz file that it came from');
  if (!startsWith(head, 'PK'))
    throw new InputError('is not a challenge. That is an .npz file, which this screen makes');
  const options = { strictness: 'tolerant', checkCrc32: true, useWebWorkers: false } as const;
  const files: FileEntry[] = [];
  let seen = 0;
  for await (const entry of new ZipReader(new BlobReader(zip), options).getEntriesGenerator()) {
    if (++seen > mostEntries) throw new InputError('holds too many files to be a challenge');
    // A Mac adds a hidden file for each file.
    if (!entry.directory && !/(^|[/\\])\._/.test(entry.filename)) files.push(entry);
  }
  return files;
}

async function unpack(entry: FileEntry): Promise<Uint8Array<ArrayBuffer>> {
  if (entry.encrypted) throw new InputError('has a password. Pack it again without one');
  return new Uint8Array(await entry.arrayBuffer().catch(refuse));
}

/** A course's site may wrap the file in a ZIP of its own. */
export async function entriesOf(zip: Blob, isWrapped = false): Promise<Entries> {
  const files = await filesIn(zip).catch(refuse);
  const ending = (pattern: RegExp): FileEntry[] =>
    files.filter(({ filename }) => pattern.test(filename));
  const [arrays, inner] = [ending(/\.npy$/i), ending(/\.npz$/i)];
  const several = new InputError('holds several challenges. Unpack it, and open one of them');
  const needed = arrays.length || isWrapped ? arrays : inner;
  limitSize(
    needed.reduce((all, { uncompressedSize }) => all + uncompressedSize, 0),
    ' when unpacked',
  );
  if (needed === inner && inner[0]) {
    if (inner.length > 1) throw several;
    return entriesOf(new Blob([await unpack(inner[0])]), true);
  }
  const entries: Entries = new Map();
  for (const entry of arrays) {
    const name = entry.filename.replace(/^.*[/\\]|\.npy$/gi, '').toLowerCase();
    if (name === 'about' && entries.has(name)) throw several;
    if (entries.has(name)) throw new InputError('holds two arrays of the same name');
    entries.set(name, () => unpack(entry));
  }
  return entries;
}

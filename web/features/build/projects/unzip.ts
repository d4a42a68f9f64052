// Reads a ZIP in place. Inflating stops where a file outgrows the size that the ZIP gives for it.
import { type FileEntry, Reader, ZipReader } from '@zip.js/zip.js/lib/zip-core-custom.js';
import { InputError } from '../../../lib/errors';
import { baseName } from '../../../lib/paths';
import type { Offered } from './offered';

/** With its path as the ZIP has it, which may lead anywhere. A folder's ends in a slash. */
export async function* entriesInZip(zip: Offered): AsyncGenerator<Offered> {
  function refuse(error: unknown): never {
    if (error instanceof InputError) throw error;
    throw new InputError(
      `${baseName(zip.path)} cannot be unpacked: it is damaged, has a password, or is no ordinary ZIP. Unpack it yourself, and choose the folder.`,
    );
  }

  let whole: Promise<Uint8Array> | undefined;
  const slice =
    zip.slice ??
    (async (from, to) => new Uint8Array((await (whole ??= zip.bytes())).subarray(from, to)));
  const source = Object.assign(new Reader(undefined), {
    size: zip.size,
    readUint8Array: (from: number, length: number) =>
      slice(from, Math.min(from + length, zip.size)),
  });
  const reader = new ZipReader(source, {
    strictness: 'tolerant',
    checkCrc32: true,
    useWebWorkers: false,
  });
  const inflate = async (entry: FileEntry): Promise<Uint8Array> =>
    new Uint8Array(await entry.arrayBuffer().catch(refuse));

  try {
    for await (const entry of reader.getEntriesGenerator()) {
      const path = entry.filename.replaceAll('\\', '/');
      yield {
        path: entry.directory ? path.replace(/\/?$/, '/') : path,
        size: Math.max(entry.compressedSize, entry.uncompressedSize),
        bytes: async () => (entry.directory ? new Uint8Array() : inflate(entry)),
        ...(entry.symlink && { refusal: 'it is a symbolic link' }),
      };
    }
  } catch (error) {
    refuse(error);
  }
}

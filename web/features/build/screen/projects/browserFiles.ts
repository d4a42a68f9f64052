// What a drop or a file dialog gives, as files on offer.
import type { ChangeEvent } from 'react';
import { limitEntries } from '../../projects/limits';
import { type Offered, skippedFolder } from '../../projects/offered';
import { isSkippedFolder } from '../../projects/paths';

export const offeredFile = (file: File, path = file.webkitRelativePath || file.name): Offered => ({
  path,
  size: file.size,
  bytes: async () => new Uint8Array(await file.arrayBuffer()),
  slice: async (from, to) => new Uint8Array(await file.slice(from, to).arrayBuffer()),
  picked: !path.includes('/'),
});

/** For the `onChange` of a file input. */
export const taking =
  (take: (offered: Offered[]) => unknown) =>
  ({ target }: ChangeEvent<HTMLInputElement>): void => {
    if (target.files?.length) take(Array.from(target.files, (file) => offeredFile(file)));
    // Otherwise the same files, once corrected, could not be chosen again.
    target.value = '';
  };

export const pathOf = ({ fullPath }: FileSystemEntry): string => fullPath.slice(1);

export async function* entriesIn(folder: FileSystemEntry): AsyncGenerator<FileSystemEntry[]> {
  const reader = (folder as FileSystemDirectoryEntry).createReader();
  for (;;) {
    // Chromium gives a hundred at a time.
    const entries = await new Promise<FileSystemEntry[]>((...then) => reader.readEntries(...then));
    if (!entries.length) return;
    yield entries;
  }
}

/** A file, or all that a folder holds. */
export async function offeredAt(root: FileSystemEntry): Promise<Offered[]> {
  const offered: Offered[] = [];

  async function take(entry: FileSystemEntry): Promise<void> {
    if (entry.isFile) {
      const file = await new Promise<File>((...then) =>
        (entry as FileSystemFileEntry).file(...then),
      );
      offered.push(offeredFile(file, pathOf(entry)));
    } else if (entry !== root && isSkippedFolder(entry.name)) {
      offered.push(skippedFolder(pathOf(entry)));
    } else {
      for await (const entries of entriesIn(entry)) {
        limitEntries(offered.length + entries.length);
        await Promise.all(entries.map(take));
      }
    }
  }

  await take(root);
  return offered;
}

/** `isAlone` says that nothing else was dropped. */
export type ReadFolder = (folder: FileSystemEntry, isAlone: boolean) => Promise<Offered[]>;

/** Call it during the event: afterwards the browser empties the transfer. */
export async function offeredInDrop(
  { items }: DataTransfer,
  readFolder: ReadFolder = offeredAt,
): Promise<Offered[]> {
  const dropped = Array.from(items, (item) => ({
    entry: item.webkitGetAsEntry(),
    file: item.getAsFile(),
  })).filter(({ entry, file }) => entry ?? file);
  const offered: Offered[][] = [];
  for (const { entry, file } of dropped) {
    if (entry?.isDirectory) offered.push(await readFolder(entry, dropped.length === 1));
    else if (file) offered.push([offeredFile(file)]);
  }
  return offered.flat();
}

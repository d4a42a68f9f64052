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

/** Call it during the event: afterwards the browser empties the transfer. */
export async function offeredInDrop({ items }: DataTransfer): Promise<Offered[]> {
  const dropped = Array.from(items, (item) => ({
    entry: item.webkitGetAsEntry(),
    file: item.getAsFile(),
  }));
  const offered: Offered[] = [];

  async function enter(folder: FileSystemDirectoryEntry): Promise<void> {
    const reader = folder.createReader();
    for (;;) {
      // Chromium gives a hundred at a time.
      const entries = await new Promise<FileSystemEntry[]>((...then) =>
        reader.readEntries(...then),
      );
      if (!entries.length) return;
      limitEntries(offered.length + entries.length);
      await Promise.all(entries.map(take));
    }
  }

  async function take(entry: FileSystemEntry): Promise<void> {
    const path = entry.fullPath.slice(1);
    if (entry.isFile) {
      const file = await new Promise<File>((...then) =>
        (entry as FileSystemFileEntry).file(...then),
      );
      offered.push(offeredFile(file, path));
    } else if (isSkippedFolder(entry.name)) offered.push(skippedFolder(path));
    else await enter(entry as FileSystemDirectoryEntry);
  }

  for (const { entry, file } of dropped) {
    if (entry?.isDirectory) await enter(entry as FileSystemDirectoryEntry);
    else if (file) offered.push(offeredFile(file));
  }
  return offered;
}

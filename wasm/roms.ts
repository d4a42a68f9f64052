import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Design } from '../web/designs/design';
import { loadRomFiller } from '../web/designs/loadRomFiller';
import { romFiles } from '../web/features/exports/rtl/roms';

/** A ROM's logic depends on what it holds, so a fixed key is that of the published vector. */
export const romKey = ({ cipher }: Design): bigint => cipher.vector?.key ?? 0n;

/** For tools that cannot fill a ROM from outside, as our harness does. */
export async function writeRomFiles(design: Design, folder: string, key: bigint): Promise<void> {
  const files = romFiles((await loadRomFiller(design))?.(key));
  for (const [name, text] of Object.entries(files)) await writeFile(join(folder, name), text);
}

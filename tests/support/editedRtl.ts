import { cp, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect } from 'vitest';
import { hdlFolder } from '../../wasm/sources';
import { inScratchFolder } from '../../wasm/work';

/** Does some work on a copy of hdl/ in which one file has `to` in place of every `from`. */
export const withEditedRtl = <T>(
  file: string,
  from: string,
  to: string,
  work: (hdl: string) => Promise<T>,
) =>
  inScratchFolder(async (hdl) => {
    await cp(hdlFolder, hdl, { recursive: true });
    const source = await readFile(join(hdl, file), 'utf8');
    expect(source).toContain(from);
    await writeFile(join(hdl, file), source.replaceAll(from, to));
    return work(hdl);
  });

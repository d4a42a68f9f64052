import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';

/** One of the files of official answers that docs/contributing/cores.md lists. */
export function vectorFile(name) {
  const folder = process.env.ROUNDSCOPE_VECTORS;
  if (!folder) throw new Error('Set ROUNDSCOPE_VECTORS (see docs/contributing/cores.md).');
  return readFileSync(resolve(folder, name), 'utf8');
}

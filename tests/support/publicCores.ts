import { readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';

/** A folder among the clones that docs/contributing/cores.md lists. */
export function publicFolder(path) {
  const clones = process.env.ROUNDSCOPE_PUBLIC_CORES;
  if (!clones) throw new Error('Set ROUNDSCOPE_PUBLIC_CORES (see docs/contributing/cores.md).');
  return resolve(clones, path);
}

/** All the Verilog in such a folder. */
export function publicProject(name) {
  const folder = publicFolder(name);
  const paths = readdirSync(folder, { recursive: true }).filter((path) => /\.s?vh?$/.test(path));
  const files = paths.map((path) => [path, readFileSync(join(folder, path), 'utf8')]);
  return { name, files: Object.fromEntries(files), parameters: {}, defines: {} };
}

import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/** All the Verilog of one of the clones that docs/contributing/cores.md lists. */
export function publicProject(name) {
  const clones = process.env.ROUNDSCOPE_PUBLIC_CORES;
  if (!clones) throw new Error('Set ROUNDSCOPE_PUBLIC_CORES (see docs/contributing/cores.md).');
  const folder = join(clones, name);
  const paths = readdirSync(folder, { recursive: true }).filter((path) => /\.s?vh?$/.test(path));
  const files = paths.map((path) => [path, readFileSync(join(folder, path), 'utf8')]);
  return { name, files: Object.fromEntries(files), parameters: {}, defines: {} };
}

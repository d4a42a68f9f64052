import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'vite';

/** Builds afresh into a folder with no node_modules near it, as a user would have it. */
export async function buildCommand(folder) {
  await build({ logLevel: 'error', build: { outDir: join(folder, 'site') } });
  await build({ logLevel: 'error', build: { ssr: true, outDir: join(folder, 'cli') } });
  writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
  return join(folder, 'cli/roundscope.js');
}

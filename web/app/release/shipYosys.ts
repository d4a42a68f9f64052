import { createHash } from 'node:crypto';
import { copyFile, mkdir, readFile, rename, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import type { Plugin } from 'vite';
import { slimYosys } from '../../synthesis/tool/slim.ts';

const inRepository = (path: string): string =>
  fileURLToPath(new URL(`../../../${path}`, import.meta.url));

const cache = 'node_modules/.cache/roundscope';

const ingredients = [
  'node_modules/@yowasp/yosys/package.json',
  'web/synthesis/tool/slim.ts',
  'web/synthesis/tool/binary.ts',
];

const hashOf = (bytes: Buffer): string =>
  createHash('sha256').update(bytes).digest('hex').slice(0, 12);

/** Gzipping takes seconds, so its result is kept until an ingredient changes. */
async function gzipped(): Promise<string> {
  const texts = await Promise.all(ingredients.map((path) => readFile(inRepository(path))));
  const path = `${cache}/yosys-${hashOf(Buffer.concat(texts))}.bin`;
  const file = inRepository(path);
  if (await stat(file).catch(() => undefined)) return path;
  await mkdir(inRepository(cache), { recursive: true });
  await writeFile(`${file}.${process.pid}`, gzipSync(await slimYosys()));
  await rename(`${file}.${process.pid}`, file);
  return path;
}

/**
 * Gives the site Yosys, and tells web/synthesis/tool/shipped.ts where it is. The name does not end
 * in .gz, as some hosts would then have the browser unpack it, and it would not match its hash.
 */
export function shipYosys(): Plugin {
  let [source, path] = ['', ''];
  return {
    name: 'roundscope:ship-yosys',
    async config(_config, { command }) {
      source = await gzipped();
      const file = await readFile(inRepository(source));
      path = command === 'serve' ? source : `assets/yosys-${hashOf(file)}.bin`;
      const shipped = JSON.stringify({ path, bytes: file.length });
      return { define: { 'import.meta.env.YOSYS': JSON.stringify(shipped) } };
    },
    async writeBundle({ dir = '' }) {
      if (!this.environment.config.build.ssr) await copyFile(inRepository(source), join(dir, path));
    },
  };
}

import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import type { Plugin } from 'vite';
import { releaseFile } from '../../lib/site/release.ts';
import { bundleScript } from './bundleScript.ts';

const [page, serviceWorker] = ['index.html', 'serviceWorker.js'];

/** Lists the hashes of a built site, and gives it the service worker that holds it to them. */
export async function writeOfflineFiles(folder: string): Promise<void> {
  const read = (name: string): Buffer => readFileSync(join(folder, name));
  const hashes = readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((name) => statSync(join(folder, name)).isFile())
    .filter((name) => ![page, serviceWorker, releaseFile].includes(name))
    .sort()
    .map((name) => [
      name.replaceAll(sep, '/'),
      `sha256-${createHash('sha256').update(read(name)).digest('base64')}`,
    ]);
  const release = JSON.stringify(Object.fromEntries(hashes));
  const script = await bundleScript(new URL('../offline/serviceWorker.ts', import.meta.url), {
    RELEASE: release,
    PAGE: JSON.stringify(read(page).toString()),
  });
  writeFileSync(join(folder, releaseFile), release);
  writeFileSync(join(folder, serviceWorker), script);
}

/** A build step, the last. The page also learns the name of its first script, which hosts may rewrite. */
export const offlineFiles = (): Plugin => ({
  name: 'roundscope:offline-files',
  apply: 'build',
  transformIndexHtml: (_html, { chunk }) => [
    { tag: 'meta', attrs: { name: 'release', content: chunk?.fileName }, injectTo: 'head' },
  ],
  writeBundle: {
    order: 'post',
    sequential: true,
    handler: ({ dir = '' }) => writeOfflineFiles(dir),
  },
});

import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { Browser } from '@playwright/test';
import { build } from 'vite';
import { repository } from '../wasm/tools';
import { inScratchFolder } from '../wasm/work';
import { serveFolder } from '../web/cli/server';
import type { Design } from '../web/designs/design';
import type { ScreenBench } from './screen';

export const screens = readdirSync(new URL('screens', import.meta.url)).map((file) =>
  basename(file, '.ts'),
);

/** Real hosts send gzip. Ours does for a file that has a compressed twin. */
function compress(folder: string): void {
  for (const name of readdirSync(folder, { recursive: true, encoding: 'utf8' })) {
    const path = join(folder, name);
    if (/\.(js|css|html)$/.test(name)) writeFileSync(`${path}.gz`, gzipSync(readFileSync(path)));
  }
}

/** Times screens of the production build. */
export async function benchScreens(
  browser: Browser,
  names: string[],
  chosen: Design[],
): Promise<void> {
  await inScratchFolder(async (outDir) => {
    await build({ root: repository, logLevel: 'error', build: { outDir } });
    compress(outDir);
    const server = await serveFolder(outDir, 0);
    try {
      for (const name of names) {
        const bench: ScreenBench = (await import(`./screens/${name}.ts`)).default;
        const viewport = { width: 1366, height: 768 };
        const page = await browser.newPage({ viewport, serviceWorkers: 'block' });
        console.log(`== ${name}`);
        await bench(page, server.url, chosen);
        console.log();
        await page.close();
      }
    } finally {
      server.close();
    }
  });
}

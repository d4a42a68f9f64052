import { cp, readFile, symlink, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { createServer } from 'vite';
import { expect, test } from 'vitest';
import { launchOptions } from '../../wasm/chromium';
import { repository } from '../../wasm/tools';
import { inScratchFolder } from '../../wasm/work';

const needed = 'hdl wasm web public index.html package.json tsconfig.json vite.config.ts'.split(
  ' ',
);

test('saving HDL under the dev server rebuilds the core on screen, and its source map', () =>
  inScratchFolder(async (root) => {
    for (const name of needed) {
      await cp(join(repository, name), join(root, name), { recursive: true });
    }
    await symlink(join(repository, 'node_modules'), join(root, 'node_modules'));
    const server = await createServer({
      root,
      cacheDir: join(root, 'cache'),
      logLevel: 'silent',
      server: { host: '127.0.0.1', fs: { allow: [root, repository] } },
    });
    const browser = await chromium.launch(launchOptions());
    try {
      await server.listen();
      const page = await browser.newPage();
      const verdict = () => page.getByRole('region', { name: 'Result' }).textContent();
      await page.goto(server.resolvedUrls.local[0]);
      await expect.poll(verdict, { timeout: 120_000 }).toContain('matches the model');

      const round = join(root, 'hdl/simon/simon_round.sv');
      const edit = async (from, to) =>
        writeFile(round, (await readFile(round, 'utf8')).replace(from, to));
      await edit('rol1 & rol8', 'rol1 | rol8');
      await expect.poll(verdict, { timeout: 120_000 }).toContain('differs from the model');

      await page.getByRole('tab', { name: 'Source' }).click();
      const modules = page.getByRole('combobox', { name: 'Module' });
      const option = modules.locator('option', { hasText: 'simon_round.sv' }).first();
      await modules.selectOption(await option.getAttribute('value'));
      await edit(
        /assign product = (.*);/,
        'logic [WordBits-1:0] either; assign either = $1, product = either;',
      );
      const driven = page.locator('[data-name$=".either"][data-driven=true]');
      await expect.poll(() => driven.count(), { timeout: 120_000 }).toBe(1);
    } finally {
      await browser.close();
      await server.close();
    }
  }));

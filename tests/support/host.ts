// Each test runs a host of its own, which it can spoil, give a new release or switch off.
import { once } from 'node:events';
import { cpSync, existsSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { extname, join, resolve } from 'node:path';
import { test as base, expect } from '@playwright/test';
import { writeOfflineFiles } from '../../web/app/release/offlineFiles';
import { button } from './page';

export const built = resolve(process.env.SITE_FOLDER ?? 'dist/site');

/** The same site with every file under assets/ under another name. */
async function nextRelease(folder) {
  cpSync(built, folder, { recursive: true });
  renameSync(join(folder, 'assets'), join(folder, 'next'));
  for (const name of readdirSync(folder, { recursive: true })) {
    if (!/\.(js|html)$/.test(name)) continue;
    const text = readFileSync(join(folder, name), 'utf8');
    writeFileSync(join(folder, name), text.replaceAll('assets/', 'next/'));
  }
  await writeOfflineFiles(folder);
  return folder;
}

const types = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
};

/** Ways to answer wrongly, with status 200. */
export const faults = {
  'cut short': ({ body }) => ({ body: body.subarray(0, body.length >> 1) }),
  'an HTML page': () => ({ type: 'text/html', body: '<!doctype html><p>Please log in</p>' }),
  empty: () => ({ body: '' }),
};

export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright demands the pattern
  host: async ({}, use, info) => {
    let folder = built;
    let spoiled;
    const server = createServer((request, response) => {
      const name = request.url.split('?')[0].replace('/course/', '') || 'index.html';
      const path = join(folder, name);
      if (!existsSync(path)) return response.writeHead(404).end();
      // The HTTP cache may keep any answer, and a spoiled one passes for the file.
      const headers = {
        ETag: JSON.stringify(encodeURI(folder)),
        'Cache-Control': name.includes('/') ? 'max-age=86400' : 'no-cache',
        ...host.headers,
      };
      if (request.headers['if-none-match'] === headers.ETag) return response.writeHead(304).end();
      const file = { type: types[extname(name)] ?? 'text/plain', body: readFileSync(path) };
      const hit = spoiled?.pattern.test(name);
      if (hit) host.spoiledAnswers++;
      const { type, body } = { ...file, ...(hit && spoiled.fault(file)) };
      response.writeHead(200, { ...headers, 'Content-Type': type }).end(body);
    });
    await once(server.listen(0, '127.0.0.1'), 'listening');
    const host = {
      url: `http://127.0.0.1:${server.address().port}/course/`,
      headers: {},
      spoiledAnswers: 0,
      spoil: (pattern, fault) => (spoiled = { pattern, fault }),
      mend: () => (spoiled = undefined),
      release: async () => (folder = await nextRelease(info.outputPath('site'))),
      stop: () => server.close().closeAllConnections(),
    };
    await use(host);
    host.stop();
  },
  baseURL: ({ host }, use) => use(host.url),
});

export const slow = { timeout: 40_000 };

export const storedCores = (page) =>
  page.evaluate(async () => {
    const requests = await (await caches.open('roundscope files /course/')).keys();
    return requests.flatMap(({ url }) => (url.includes('.wasm') ? url : [])).join();
  });

export const isYosysStored = (page) =>
  page.evaluate(async () => {
    const requests = await (await caches.open('roundscope files /course/')).keys();
    return requests.some(({ url }) => /yosys-\w+\.bin/.test(url));
  });

export const controlled = (page) =>
  expect
    .poll(() => page.evaluate(() => Boolean(navigator.serviceWorker.controller)), slow)
    .toBe(true);

export async function storeAll(page) {
  await button(page, 'Store for use offline').click();
  // A new release may have stored itself by now, and then there is no button.
  const [start, done] = [button(page, 'Store all cores'), page.getByText('Everything is stored')];
  await expect(start.or(done).first()).toBeVisible();
  await start.click({ timeout: 2000 }).catch(() => {});
  await expect(done).toBeVisible({ timeout: 100_000 });
  await button(page, 'Close').click();
}

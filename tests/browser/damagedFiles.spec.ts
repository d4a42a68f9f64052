// Hosts that misbehave. These tests route nothing, as that would switch the HTTP cache off.
import { expect } from '@playwright/test';
import { controlled, faults, slow, storedCores, test } from '../support/host';
import { button, open, position, ready, result } from '../support/page';

const alert = (page) => page.getByRole('alert');
const figures = '#/simulate/simon64_128-otfk?tab=figures';

async function expectOffline(page, host) {
  host.stop();
  const devTools = await page.context().newCDPSession(page);
  await devTools.send('Network.clearBrowserCache');
  await page.goto(figures);
  await page.reload();
  await expect(page.getByText(/GE go/)).toBeVisible(slow);
}

test.describe('with a service worker', () => {
  test.use({ serviceWorkers: 'allow' });

  for (const [pattern, fault] of [
    [/Figures-.*js/, 'cut short'],
    [/ShareBar-.*css/, 'cut short'],
    [/gates\.json/, 'an HTML page'],
    [/serviceWorker\.js/, 'cut short'],
    [/release\.json/, 'an HTML page'],
  ]) {
    test(`${pattern.source} that is ${fault} is named, and never kept`, async ({ page, host }) => {
      host.spoil(pattern, faults[fault]);
      await open(page, './');
      await button(page, 'Store for use offline').click();
      await button(page, 'Store all cores').click();
      await expect(alert(page)).toContainText(pattern, slow);
      host.mend();
      await button(page, 'Try again').click();
      await controlled(page);
      await expectOffline(page, host);
    });
  }

  test('storing in the background keeps nothing damaged', async ({ page, host }) => {
    host.spoil(/Figures-.*js/, faults['an HTML page']);
    await open(page, './');
    await expect.poll(() => host.spoiledAnswers, slow).toBeGreaterThan(0);
    host.mend();
    await page.reload();
    await controlled(page);
    await expectOffline(page, host);
  });

  test('a core that is valid WebAssembly, but not ours, is neither run nor kept', async ({
    page,
    host,
  }) => {
    await open(page, './');
    await controlled(page);
    host.spoil(/simon32_64-kap/, ({ body }) => ({
      body: Buffer.concat([body, Buffer.of(0, 1, 0)]),
    }));
    await page.goto('#/simulate/simon32_64-kap');
    await expect(alert(page)).toContainText('missing or damaged');
    expect(await storedCores(page)).not.toContain('simon32_64-kap');
    host.mend();
    await button(page, 'Try again').click();
    await expect(result(page)).toHaveText('c69b e9bb');
  });

  test('files that are damaged in the store are fetched again', async ({ page }) => {
    await open(page, './');
    await controlled(page);
    await page.evaluate(async () => {
      const store = await caches.open('roundscope files /course/');
      for (const key of await store.keys()) await store.put(key, new Response('damaged'));
    });
    await page.reload();
    await ready(page);
  });

  test('a page that is cut short gives way to the stored one', async ({ page, host }) => {
    await open(page, './');
    await controlled(page);
    host.spoil(/index\.html/, ({ body }) => ({ body: body.subarray(0, 100) }));
    await page.reload();
    await ready(page);
    expect(host.spoiledAnswers).toBe(1);
  });

  for (const vary of ['Accept', '*']) {
    test(`it works offline on a host that sends Vary: ${vary}, and adds to the page`, async ({
      page,
      host,
    }) => {
      host.headers = { Vary: vary };
      host.spoil(/index\.html/, ({ body }) => ({
        body: `${body}<!-- served at ${Date.now()} -->`,
      }));
      await open(page, './');
      await controlled(page);
      await expectOffline(page, host);
    });
  }

  test('a store that release 0.1.0 spoiled is replaced, and its cores are stored again', async ({
    page,
    host,
  }) => {
    // What matters of that worker: the names of its stores, and that it serves them unchecked.
    host.spoil(/serviceWorker\.js/, () => ({
      body: `onactivate = (event) => event.waitUntil(clients.claim());
        onfetch = (event) => event.respondWith(caches.match(event.request).then((kept) => kept ?? fetch(event.request)));`,
    }));
    host.headers = { 'Cache-Control': 'no-store' };
    await open(page, './');
    await controlled(page);
    await page.evaluate(async (url) => {
      const site = await caches.open(`workbox-precache-v2-${url}`);
      await site.put(document.querySelector('script[src]').src, new Response('<html>'));
      const cores = await caches.open('roundscope cores /course/');
      await cores.put('assets/0123456789/cores/simon32_64-kap.wasm', new Response(''));
    }, host.url);
    await page.reload();
    await expect(page.locator('body')).toContainText('cannot start');

    host.mend();
    await page.reload();
    await expect
      .poll(() => page.evaluate(() => caches.keys()), slow)
      .toEqual(['roundscope files /course/']);
    await expectOffline(page, host);
    await open(page, '#/simulate/simon32_64-kap');
  });
});

test.describe('without one, Try again gets past the HTTP cache', () => {
  for (const fault of Object.keys(faults)) {
    test(`a tab whose code is ${fault} fails alone`, async ({ page, host }) => {
      host.spoil(/RoundsTable-.*js/, faults[fault]);
      await open(page, '#/simulate/simon64_128-otfk?tab=rounds&cycle=7');
      await expect(page.getByRole('tabpanel').getByRole('alert')).toContainText('did not load');
      await button(page, 'Next cycle').click();
      await expect(page).toHaveURL(/cycle=8/);
      host.mend();
      await button(page, 'Try again').click();
      await expect(page.getByRole('tabpanel').getByRole('table')).toBeVisible(slow);
      await expect(position(page)).toContainText('cycle 8 of');
    });
  }

  for (const [part, pattern, fault] of [
    ['the first script', /index-.*js/, 'cut short'],
    ['the first styles', /index-.*css/, 'an HTML page'],
    ['the worker', /worker-/, 'cut short'],
    ['the catalogue', /catalogue-/, 'an HTML page'],
    ['a diagram', /softcore-.*js/, 'cut short'],
    ['the worker’s own imports', /roms-/, 'cut short'],
    ['the core', /\.wasm/, 'cut short'],
  ]) {
    test(`for ${part}`, async ({ page, host }) => {
      host.spoil(pattern, faults[fault]);
      await page.goto('#/simulate/led80-softcore?cycle=7');
      await expect(page.locator('body')).toContainText(/did not arrive whole|missing or damaged/);
      host.mend();
      await button(page, 'Try again').click();
      await ready(page);
      await expect(position(page)).toContainText('cycle 7 of');
    });
  }

  for (const [pattern, link, key] of [
    [/finding-.*js/, 'led80-softcore?cycle=7', '.'],
    [/inquiries-.*js/, 'led80-softcore?cycle=7', '.'],
    [/inquiries-.*js/, 'simon64_128-otfk?cycle=7&chart=toggles'],
  ]) {
    test(`${link} can be stepped without ${pattern.source}`, async ({ page, host }) => {
      host.spoil(pattern, faults['an HTML page']);
      await open(page, `#/simulate/${link}`);
      if (key) await page.keyboard.press(key);
      await expect(alert(page)).toContainText('A tool did not load');
      await expect(page.getByText('Counting toggles')).toHaveCount(0);
      if (!key) await button(page, 'Show the waves').click();
      await expect(page.getByRole('radio', { name: 'Waves' })).toBeChecked();
      await button(page, 'Next cycle').click();
      await expect(position(page)).toContainText('cycle 8 of');
      host.mend();
      await Promise.all([page.waitForEvent('load'), button(page, 'Try again').click()]);
      await ready(page);
      await page.keyboard.press('.');
      await expect(position(page)).not.toContainText('cycle 8 of');
      await expect(alert(page)).toHaveCount(0);
    });
  }

  test('a dialog fails alone, and without a server the page is not reloaded', async ({
    page,
    host,
  }) => {
    await open(page, './');
    host.stop();
    await button(page, 'Store for use offline').click();
    await button(page, 'Try again').click();
    await expect(page.getByRole('dialog')).toContainText('still does not answer');
    await button(page, 'Close').click();
    await button(page, 'Next cycle').click();
    await expect(position(page)).toContainText('cycle 1 of');
  });
});

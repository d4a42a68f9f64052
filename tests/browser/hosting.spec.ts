import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect } from '@playwright/test';
import { built, controlled, slow, storeAll, storedCores, test } from '../support/host';
import { button, open, position, ready, result } from '../support/page';

const entry = (page) => page.locator('script[src]').getAttribute('src');

test.describe('with a service worker', () => {
  test.use({ serviceWorkers: 'allow' });

  test('after one visit the site works offline, with the cores that were opened', async ({
    page,
    host,
  }) => {
    await open(page, '#/simulate/speck32_64-serial1');
    await expect.poll(() => storedCores(page), slow).toContain('speck32_64-serial1');
    await controlled(page);
    await open(page, '#/simulate/simon32_64-kap');
    await expect.poll(() => storedCores(page)).toContain('simon32_64-kap');
    host.stop();

    await page.reload();
    await expect(result(page)).toHaveText('c69b e9bb');
    await open(page, '#/simulate/speck32_64-serial1');
    await expect(result(page)).toHaveText('a868 42f2');
    await open(page, '#/simulate/simon64_128-otfk?tab=figures');
    await expect(page.getByText(/GE go/)).toBeVisible();
    await page.goto('#/simulate/simon48_72-kap');
    await expect(page.getByRole('alert')).toContainText('did not answer');
  });

  test('with all cores stored, lessons and the Lab work offline', async ({ page, host }) => {
    test.slow();
    await open(page, './');
    await storeAll(page);
    host.stop();

    // Its figures need a core and the synthesis results, and its frame loads the site again.
    await page.goto('#/learn/unrolling/4');
    await page.reload();
    await expect(page.getByText(/the iterative core gives [\d,]+ Mbps/)).toBeVisible(slow);
    const view = page.frameLocator('iframe');
    await expect(position(view)).toContainText('cycle 3 of', slow);
    await button(view, 'Next cycle').click();
    await expect(position(view)).toContainText('cycle 4 of');

    await page.goto('#/learn/benchmarks/2');
    await expect(page.getByText('What clock would it need')).toBeVisible(slow);
    await expect(view.getByRole('row', { name: 'Spartan-6 A7' }).first()).toBeVisible(slow);

    await page.goto('#/lab/faults?register=busy_q&cycle=20');
    await expect(page.locator('[data-status=finished]')).toBeVisible(slow);
    await expect(page.getByText('The core hangs')).toBeVisible();
  });

  test('stored cores outlast a release, and an open tab keeps its own', async ({
    page,
    context,
    host,
  }) => {
    test.slow();
    await open(page, './');
    await storeAll(page);
    await host.release();

    const newer = await context.newPage();
    await open(newer, './');
    expect(await entry(newer)).toContain('next/');
    await open(page, '#/simulate/speck48_72-multi3?tab=figures');
    expect(await entry(page)).toContain('assets/');

    await storeAll(newer);
    // The old worker must go idle first, which it never does while a debugger holds it.
    const devTools = await context.newCDPSession(newer);
    await devTools.send('ServiceWorker.enable');
    await expect(async () => {
      const waits = async () => Boolean((await navigator.serviceWorker.getRegistration()).waiting);
      if (await newer.evaluate(waits)) await devTools.send('ServiceWorker.stopAllWorkers');
      await expect.poll(() => storedCores(newer)).not.toContain('assets/');
    }).toPass(slow);
    host.stop();
    await newer.goto('#/simulate/simon128_256-nkap');
    await newer.reload();
    await ready(newer);
    expect(await entry(newer)).toContain('next/');
  });
});

test('without one, a tab from before a release asks for a reload and keeps its view', async ({
  page,
  host,
}) => {
  await open(page, './');
  await host.release();
  await page.goto('#/simulate/simon64_128-prek?cycle=70');
  await expect(page.getByRole('alert')).toContainText('has been updated');
  await button(page, 'Reload').click();
  await expect(position(page)).toContainText('cycle 70 of');
});

test('the policy stops a request to another host', async ({ page, host }) => {
  await open(page, './');
  // The test's own server, under its other name.
  const other = host.url.replace('127.0.0.1', 'localhost');
  const directive = page.evaluate((url) => {
    void fetch(url, { mode: 'no-cors' }).catch(() => {});
    return new Promise((done) =>
      addEventListener('securitypolicyviolation', (event) => done(event.effectiveDirective)),
    );
  }, other);
  expect(await directive).toBe('connect-src');
});

test('from a file, it says to start a server', async ({ page }) => {
  await page.goto(pathToFileURL(join(built, 'index.html')).href);
  await expect(page.locator('body')).toContainText('Start a web server');
});

test('without WebAssembly, it says so', async ({ page }) => {
  await page.addInitScript(() => delete globalThis.WebAssembly);
  await page.goto('./', { waitUntil: 'networkidle' });
  await expect(page.locator('body')).toHaveText(/^\s*RoundScope cannot start.*WebAssembly/);
});

test('About leads to the licences of what the page and its workers include', async ({ page }) => {
  await page.goto('#/about');
  await page.getByRole('link', { name: 'licences of their own' }).click();
  for (const text of [
    /^react [\d.]+ \(MIT\)\s+MIT License/m,
    /^@codemirror\/view .*\s+MIT License/m,
    /^@bjorn3\/browser_wasi_shim /m,
    /^elkjs [^=]*Eclipse Public License/m,
    /^@fontsource\/ibm-plex-mono [^=]*SIL Open Font License/m,
    /^@yowasp\/yosys [^=]*Claire Xenia Wolf[^=]*PERFORMANCE OF THIS SOFTWARE/m,
  ])
    await expect(page.locator('pre')).toContainText(text);
});

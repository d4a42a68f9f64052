// How Yosys reaches the browser, and stays there.
import { expect } from '@playwright/test';
import { expectVerdict } from '../support/building';
import { controlled, faults, slow, test } from '../support/host';
import { button, open } from '../support/page';

test.describe.configure({ timeout: 150_000 });

const isStored = (page) =>
  page.evaluate(async () => {
    const requests = await (await caches.open('roundscope files /course/')).keys();
    return requests.some(({ url }) => /yosys-\w+\.bin/.test(url));
  });

test.describe('offline', () => {
  test.use({ serviceWorkers: 'allow' });

  test('Build works after one visit', async ({ page, host }) => {
    await page.goto('#/build');
    await expectVerdict(page, 'Right');
    await expect.poll(() => isStored(page), slow).toBe(true);
    await controlled(page);
    host.stop();
    await page.reload();
    await expectVerdict(page, 'Right');
  });

  test('Yosys is stored only on request, and Build then works', async ({ page, host }) => {
    await open(page, './');
    await controlled(page);
    expect(await isStored(page)).toBe(false);
    await button(page, 'Store for use offline').click();
    await page.getByRole('button', { name: 'Store Yosys' }).click();
    await expect(page.getByText('Yosys is stored')).toBeVisible(slow);
    host.stop();
    await page.goto('#/build');
    await page.reload();
    await expectVerdict(page, 'Right');
  });
});

test('a damaged download is reported, and the next try gets past the cache', async ({
  page,
  host,
}) => {
  host.spoil(/yosys-/, faults['cut short']);
  await page.goto('#/build');
  await expect(page.getByRole('alert')).toContainText('missing or damaged', slow);
  host.mend();
  await button(page, 'Try again').click();
  await expectVerdict(page, 'Right');
});

test('a browser that cannot run it is told so', async ({ page }) => {
  await page.addInitScript(() => (WebAssembly.validate = () => false));
  await page.goto('#/build');
  await expect(page.getByRole('alert')).toContainText('too old to run Yosys', slow);
});

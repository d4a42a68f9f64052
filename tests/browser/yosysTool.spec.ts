// How Yosys reaches the browser, and stays there.
import { expect } from '@playwright/test';
import { expectVerdict } from '../support/building';
import { controlled, faults, isYosysStored, slow, test } from '../support/host';
import { button, open } from '../support/page';

test.describe.configure({ timeout: 150_000 });

test.describe('offline', () => {
  test.use({ serviceWorkers: 'allow' });

  test('Build works after one visit', async ({ page, host }) => {
    await page.goto('#/build');
    await expectVerdict(page, 'Right');
    await expect.poll(() => isYosysStored(page), slow).toBe(true);
    await controlled(page);
    host.stop();
    await page.reload();
    await expectVerdict(page, 'Right');
  });

  test('Yosys is stored only on request, and Build then works', async ({ page, host }) => {
    await open(page, './');
    await controlled(page);
    expect(await isYosysStored(page)).toBe(false);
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

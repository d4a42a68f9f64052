import { expect } from '@playwright/test';
import { csvParse } from '../support/csv';
import { button, expectAccessible, field, saved, test } from '../support/page';

const patience = { timeout: 60_000 };
test.describe.configure({ timeout: 120_000 });

const region = (page, name) => page.getByRole('region', { name, exact: true });

test('a peak leads to its registers, and on to Simulate, with no Yosys', async ({ page }) => {
  const fetched = [];
  page.on('request', (request) => fetched.push(request.url()));
  await page.goto('#/lab/ttest');
  await expect(region(page, 't in each cycle')).toContainText('Leaks at first order', patience);
  await expect(region(page, 'Registers')).toContainText('g_share[0].x_q', patience);
  expect(fetched.filter((url) => /yosys-/.test(url))).toEqual([]);

  const rows = csvParse((await saved(page, 'CSV', 'utf8')).slice(1));
  const peak = rows.toSorted((a, b) => Math.abs(b.t) - Math.abs(a.t))[0];
  await expect(region(page, 'Registers')).toContainText(`What differs in cycle ${peak.cycle}`);
  await page.getByRole('slider').press('ArrowRight');
  await expect(region(page, 'Registers')).toContainText('No register differs', patience);
  await page.getByRole('slider').press('ArrowLeft');
  await page.setViewportSize({ width: 390, height: 844 });
  await expectAccessible(page);
  await page.getByRole('link', { name: 'g_share[0].x_q' }).click();
  await expect(page).toHaveURL(/simulate\/simon64_128-leaky-transitions.*cycle=2.*signal=g_share/);
});

test('three shares pass until their masks are off, and a long run tells the time left', async ({
  page,
}) => {
  await page.goto('#/lab/ttest?design=simon64_128-threshold');
  const finding = region(page, 't in each cycle');
  await expect(finding).toContainText('No leak of first order shows in 100,000 traces', patience);
  await page.getByText('More settings', { exact: true }).click();
  await page.getByText('Off', { exact: true }).click();
  await expect(finding).toContainText('Leaks at first order', patience);
  await field(page, 'Fixed block').fill('12');
  await expect(page.getByRole('alert')).toContainText('The block');
  await field(page, 'Fixed block').fill('0x656B696C 20646E75');
  await field(page, 'Traces').fill('1e9');
  await field(page, 'Traces').press('Enter');
  await expect(page).toHaveURL(/traces=1000000000.*fixed=656b696c20646e75/);
  await expect(page.getByText(/^\d+ (s|min|h) left$/)).toBeVisible(patience);
  await button(page, 'Cancel').click();
  await expect(page.locator('[data-status=cancelled]')).toBeVisible();
});

test('presented at 1280 × 720, each experiment’s first plot is whole', async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  for (const name of [
    'avalanche',
    'modes',
    'leakage',
    'cpa',
    'ttest',
    'probing',
    'faults',
    'dfa',
  ]) {
    await page.goto(`#/lab/${name}?present=1`);
    const sheet = page.locator(`[data-experiment=${name}][data-status=finished]`);
    await expect(sheet).toBeVisible(patience);
    const { y, height } = await sheet.locator('[role=img]').first().boundingBox();
    const bar = await page.getByRole('button', { name: 'Stop presenting' }).boundingBox();
    expect(y + height, name).toBeLessThanOrEqual(bar.y);
  }
});

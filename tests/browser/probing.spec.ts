import { expect } from '@playwright/test';
import { csvParse } from '../support/csv';
import { button, expectAccessible, saved, test } from '../support/page';

const patience = { timeout: 60_000 };
test.describe.configure({ timeout: 120_000 });

const region = (page, name) => page.getByRole('region', { name, exact: true });

test('a leak by glitches leads to its bits, and to its line in Simulate', async ({ page }) => {
  await page.goto('#/lab/probing?traces=4000');
  const finding = region(page, 'Finding');
  await expect(finding).toContainText(/Leaks at g_share\[\d\]\.u_and\.product_o/, patience);
  await expect(finding).toContainText('assign product_o = inner ^ remasked;');
  await expect(region(page, 'What the probe sees')).toContainText(
    /The XOR of g_share\[0\]\.x_q\[(\d+)\] and g_share\[1\]\.x_q\[\1\] is 1/,
  );
  const [first] = csvParse((await saved(page, 'CSV', 'utf8')).slice(1));
  expect(Number(first.minus_log10_p)).toBeGreaterThan(Number(first.threshold));

  await page.setViewportSize({ width: 390, height: 844 });
  await expectAccessible(page);
  await page.setViewportSize({ width: 1366, height: 768 });
  await finding.getByRole('link', { name: `${first.file}:${first.line}` }).click();
  const line = page.locator(`[data-line="${first.line}"]`);
  await expect(line).toContainText(/assign product_o.*inner.*remasked/, patience);
  await expect(line).toBeInViewport();
  await expect(page).toHaveURL(/simulate\/simon64_128-leaky-glitches/);

  await page.goBack();
  await page.getByRole('radiogroup', { name: 'Glitches' }).getByText('Off').click();
  await expect(finding).toContainText('No leak shows in 4,000 traces', patience);
  await expect(region(page, 'What was tested')).toContainText('None was too wide to test.');
});

test('a pass lists the probes that were too wide, and offers the traces for them', async ({
  page,
}) => {
  await page.goto('#/lab/probing?design=simon64_128-threshold&traces=500');
  await expect(region(page, 'Finding')).toContainText('probes went untested', patience);
  await expect(region(page, 'What was tested').getByRole('row').nth(1)).toContainText(/x_d.*to 16/);
  await button(page, 'Test them all, with 800,000 traces').click();
  await expect(page).toHaveURL(/traces=800000/);
  await button(page, 'Cancel').click();
  await expect(page.locator('[data-status=cancelled]')).toBeVisible();
});

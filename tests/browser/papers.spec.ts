import { expect } from '@playwright/test';
import { button, expectAccessible, open, ready, saved, test } from '../support/page';

const table = (page, name) => page.getByRole('table', { name });

test('a search at the foot of the window brings what it finds into view', async ({ page }) => {
  await open(page, '#/papers/beaulieu-2014');
  const search = page.getByRole('searchbox', { name: 'Find rows' });
  await search.evaluate((field) => field.scrollIntoView({ block: 'end' }));
  await search.pressSequentially('958');
  await expect(page.getByRole('cell', { name: /^958/ }).first()).toBeInViewport();
});

test('the scorecard leads to a cell that disagrees, its reason and its core', async ({ page }) => {
  await open(page, '#/papers');
  await expect(page.getByRole('list', { name: 'Scorecard' })).toContainText('676 of 747');
  await page.getByRole('link', { name: '26 off by over 1 %' }).click();
  await page.getByRole('searchbox', { name: 'Find rows' }).fill('spartan-3 a7');
  await expect(page.getByText('1 of 40 rows')).toBeInViewport();
  await button(page, '.024 ≠ 0.121').click();
  const reason = page.getByText('it fits one cycle, where the row has 5');
  await expect(reason).toBeVisible();
  await page.reload();
  await expect(reason).toBeInViewport();
  expect(await saved(page, 'Table II as CSV', 'utf8')).toContain(',.024,0.121088,');

  await table(page, 'Table II:').getByRole('link', { name: 'Spartan-3 A7' }).click();
  await expect(page.locator('[data-design=rectangle80-unroll5]')).toBeVisible({ timeout: 20_000 });
  await page.goBack();
  await expect(reason).toBeInViewport();
  await page.goBack();
  await expect(reason).toBeHidden();
});

test('hardware against software, on a phone', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await open(page, '#/papers/diehl-2017?only=cells&table=table4&row=1');
  await expect(page.locator('#versus')).toContainText('Hardware 48 × faster');
  await page.getByRole('radio', { name: 'Power' }).check();
  await expect(page).toHaveURL(/versus=power/);
  expect(await saved(page, 'SVG', 'utf8')).toMatch(/Software 1\.29 × lower.*Table VII/s);
  await expect(page.getByRole('region', { name: 'Certain' })).not.toContainText('LED probably');
  await expect(page.getByRole('region', { name: 'Suspected' })).toContainText('LED probably');
  await expectAccessible(page);
});

test.describe(() => {
  test.use({ serviceWorkers: 'block' });
  test('a missing file and a mangled link each get a message', async ({ page }) => {
    await page.route('**/cycles.json', (route) => route.fulfill({ status: 404 }), { times: 1 });
    await page.goto('#/papers/wetzels-2016?table=table1&row=8');
    await expect(page.getByRole('alert')).toContainText('cycles.json could not be loaded');
    await button(page, 'Try again').click();
    await ready(page);
    await expect(page.getByRole('alert')).toContainText('Table 1 has no row 8');
    await expect(table(page, 'Table 2')).toContainText('33109.157');
  });
});

test('a far smaller area opens its reason', async ({ page }) => {
  await open(page, '#/papers/shrivastava-2019?only=savings');
  await expect(page.getByText('12 of 40 rows')).toBeVisible();
  await button(page, '−48.6 %').click();
  await expect(page.getByText('Why it needs 212 on Virtex-5')).toBeVisible();
  await expectAccessible(page, '#tables');
});

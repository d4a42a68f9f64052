import { expect } from '@playwright/test';
import { button, open, test } from '../support/page';

const slow = { timeout: 20_000 };
const tab = (page, name) =>
  page.getByRole('navigation', { name: 'Screens' }).getByRole('link', { name });
const scrolled = (page) => page.evaluate(() => Math.round(scrollY));

test('the header’s links return to the view that was left', async ({ page }) => {
  const views = {
    Compare: '#/compare/race',
    Papers: '#/papers/beaulieu-2014?find=958',
    Lab: '#/lab/avalanche?cipher=simon32_64&pairs=10',
    Learn: '#/learn/2/2',
  };
  for (const [name, hash] of Object.entries(views)) {
    await page.goto(hash);
    await expect(tab(page, name)).toHaveCount(0);
  }
  for (const [name, hash] of Object.entries(views)) {
    await tab(page, name).click();
    await expect.poll(() => new URL(page.url()).hash).toContain(hash);
  }
});

test('Back returns to the page of a list, and to the place on it', async ({ page }) => {
  await page.goto('#/compare/choose');
  const away = page.locator('main a[href^="#/simulate/"]:visible').last();
  await button(page, 'Next page').click(slow);
  // In one go, since the list may still be growing.
  const place = await away.evaluate((link) => {
    scrollTo(0, 300);
    const left = Math.round(scrollY);
    link.click();
    return left;
  });
  expect(place).toBe(300);
  await expect(tab(page, 'Compare')).toBeVisible();
  expect(await scrolled(page)).toBe(0);
  await page.goBack();
  await expect(page.getByText(/^11–\d+ of/)).toBeVisible(slow);
  await expect.poll(() => scrolled(page), slow).toBe(place);
});

test('Back returns to a row of a long table, and a link does not', async ({ page }) => {
  await open(page, '#/papers/beaulieu-2014');
  const row = page.getByRole('link', { name: 'SPECK 96/96, kap' });
  await row.click();
  await expect(tab(page, 'Papers')).toBeVisible();
  await page.goBack();
  await expect(row).toBeInViewport(slow);
  await page.getByRole('link', { name: 'All papers' }).dispatchEvent('click');
  await page.getByRole('link', { name: 'Beaulieu et al. 2014' }).first().click();
  await expect(row).toBeAttached();
  await expect(row).not.toBeInViewport();
});

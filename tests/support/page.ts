import { readFile } from 'node:fs/promises';
import AxeBuilder from '@axe-core/playwright';
import { test as base, expect } from '@playwright/test';

/** Every browser test also fails on an uncaught error, and on a request to another host. */
export const test = base.extend({
  page: async ({ page, baseURL }, use) => {
    const faults = [];
    page.on('pageerror', (error) => faults.push(error.message));
    page.on(
      'request',
      (request) =>
        [baseURL, 'blob:'].some((start) => request.url().startsWith(start)) ||
        faults.push(request.url()),
    );
    await use(page);
    expect(faults).toEqual([]);
  },
});

export const ready = (page) =>
  expect(page.locator('[data-ready=true]')).toBeVisible({ timeout: 20_000 });

export async function open(page, hash) {
  await page.goto(hash);
  await ready(page);
}

export const position = (page) => page.locator('main output').first();
export const register = (page, name) => page.locator(`[data-register="${name}"]`);
export const result = (page) => page.getByTestId('result');
export const field = (page, name) => page.getByRole('textbox', { name, exact: true });
export const button = (page, name) => page.getByRole('button', { name, exact: true });

/** The file that a button saves. */
export async function saved(page, name, encoding = undefined) {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return readFile(await download.path(), encoding);
}

/** No violation of WCAG 2.2 AA that axe can find, and nothing that sticks out at the side. */
export async function expectAccessible(page, part = 'html') {
  const tags = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];
  const { violations } = await new AxeBuilder({ page }).include(part).withTags(tags).analyze();
  const found = violations.map(
    ({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`,
  );
  expect.soft(found, page.url()).toEqual([]);
  const overhang = await page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
  expect.soft(overhang, page.url()).toBeLessThanOrEqual(0);
}

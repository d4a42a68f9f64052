import { expect } from '@playwright/test';
import { csvParse } from '../support/csv';
import { button, expectAccessible, saved, test } from '../support/page';

const patience = { timeout: 90_000 };
test.describe.configure({ timeout: 180_000 });

const region = (page, name) => page.getByRole('region', { name, exact: true });
const finished = (page) => expect(page.locator('[data-status=finished]')).toBeVisible(patience);

test('the sweep leads to DFA, which gives the key fault by fault', async ({ page }) => {
  await page.goto('#/lab/faults?seed=5');
  await finished(page);
  await expect(region(page, 'All faults')).toContainText(/gets out in 9\d.* of 9,200 faults/);
  const key = await region(page, 'The fault').getByRole('definition').first().innerText();
  await page.getByText('By register').click();
  await button(page, 'round_q').click();
  await expect(page.getByLabel('Register', { exact: true })).toHaveValue('round_q');

  await page.getByRole('link', { name: 'by DFA' }).click();
  await expect(region(page, 'Candidate keys')).toContainText(`${key} encrypts`, patience);
  await finished(page);
  const rows = csvParse((await saved(page, 'CSV', 'utf8')).slice(1));
  await button(page, 'Previous fault').click();
  await expect(page).toHaveURL(new RegExp(`fault=${rows.length - 1}`));
  await expect(region(page, 'One fault')).toContainText(rows.at(-2).faulty_ciphertext.slice(2));
  await page.setViewportSize({ width: 390, height: 844 });
  await expectAccessible(page);
});

test('the duplicated core lets nothing out, and DFA says so', async ({ page }) => {
  await page.goto('#/lab/faults?design=simon64_128-duplicated');
  await finished(page);
  await expect(region(page, 'All faults')).toContainText('No wrong ciphertext gets out in 18,446');
  await expect(region(page, 'The fault')).toContainText('Detected in cycle 45');
  await page.getByRole('link', { name: 'by DFA' }).click();
  await expect(region(page, 'Candidate keys')).toContainText('nothing to compare', patience);
});

test('on Ascon a nonce gives a tag, and the map has its place from the start', async ({ page }) => {
  await page.goto('#/lab/faults?design=ascon_aead128-iterated');
  const topOfSpread = () =>
    region(page, 'Through the registers').evaluate((panel) => panel.getBoundingClientRect().top);
  const early = await topOfSpread();
  await finished(page);
  expect(await topOfSpread()).toBe(early);
  await expect(region(page, 'All faults')).toContainText('A wrong tag gets out');
  await expect(region(page, 'The fault')).toContainText('Nonce');
  await expect(region(page, 'Through the rounds')).toContainText('Faulty state XOR clean state');
});

test('a processor opens on a sample, and offers the whole sweep', async ({ page }) => {
  await page.goto('#/lab/faults?design=present80-softcore');
  await expect(region(page, 'All faults')).toContainText('This is a sample', patience);
  await page.getByRole('button', { name: 'Try all 3,783,600 faults' }).click();
  await expect(page.getByText(/\d (min|h) left/)).toBeVisible(patience);
  await button(page, 'Cancel').click();
  await expect(page.getByText(/Cancelled at \d %/)).toBeVisible();
});

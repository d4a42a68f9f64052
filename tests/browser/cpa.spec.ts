import { expect } from '@playwright/test';
import { designById } from '../../web/designs/registry';
import { seededKey } from '../../web/features/lab/bench/seededKey';
import { toHex } from '../../web/lib/bits';
import { csvParse } from '../support/csv';
import { expectAccessible, saved, test } from '../support/page';

const patience = { timeout: 90_000 };
test.describe.configure({ timeout: 180_000 });

const finding = (page) => page.getByRole('region', { name: 'The key', exact: true });
const keyOf = (id) => toHex(seededKey(designById(id), 3), designById(id).cipher.keyBits);

test('one part of a key leads on to the whole key', async ({ page }) => {
  const id = 'speck64_128-iterated';
  await page.goto(`#/lab/leakage?design=${id}&traces=3000&seed=3`);
  await page.getByRole('link', { name: 'Go on to the whole key' }).click(patience);
  await expect(finding(page)).toContainText(`The key is ${keyOf(id)}, confirmed by`, patience);
  await expect(page.getByRole('row', { name: 'Round 0' })).toContainText(keyOf(id).slice(-8));
  const rows = csvParse((await saved(page, 'CSV', 'utf8')).slice(1));
  expect(rows.at(-1)).toMatchObject({ design: id, hypothesis: 'round', confirmed: '1' });
  await page.setViewportSize({ width: 390, height: 844 });
  await expectAccessible(page);
});

test('a masked core keeps its key until its masks are off', async ({ page }) => {
  const id = 'simon64_128-dom';
  await page.goto(`#/lab/cpa?design=${id}&traces=5000&seed=3`);
  await expect(finding(page)).toContainText('No key from 5,000 traces', patience);
  await expect(finding(page).getByRole('link', { name: 'run TVLA' })).toHaveAttribute(
    'href',
    `#/lab/ttest?design=${id}&seed=3`,
  );
  await page.getByRole('radio', { name: 'Off' }).click();
  await expect(finding(page)).toContainText(keyOf(id), patience);
});

import { expect } from '@playwright/test';
import { button, expectAccessible, field, saved, test } from '../support/page';

const storageKey = 'roundscope.own-results';
const dialog = (page) => page.getByRole('dialog', { name: 'Your results' });
const listed = (page) => page.getByRole('list', { name: 'Results' }).getByRole('listitem');

async function openDialog(page) {
  await button(page, 'Your results').click({ timeout: 20_000 });
  await expect(dialog(page)).toBeVisible();
}

async function openFile(page, content) {
  await page.getByRole('radio', { name: 'Paste or open a table' }).check();
  const file = { name: 'mine.csv', mimeType: 'text/csv', buffer: Buffer.from(content) };
  await dialog(page).locator('input[type=file]').setInputFiles(file);
}

test('results come by form, paste and file, last, and reach the chart', async ({ page }) => {
  test.slow();
  await page.goto('#/compare?technology=spartan-6');
  await openDialog(page);
  await page.keyboard.type('=<b>Mine</b>');
  await dialog(page).getByRole('combobox', { name: 'Technology', exact: true }).fill('spartan 6');
  await field(page, 'Area (slices)').fill('90');
  await field(page, 'Throughput (Mbps)').fill('1,500');
  await page.keyboard.press('Enter');
  await expect(dialog(page)).toContainText('ambiguous: 1500 or 1.5000');
  await field(page, 'Throughput (Mbps)').fill('1,5 Gbps');
  await page.keyboard.press('Enter');
  await expect(listed(page)).toHaveText([/^=<b>Mine<\/b>Spartan-6.*90.slices, 1500.Mbps/]);

  await page.getByRole('radio', { name: 'Paste or open a table' }).check();
  await page
    .getByRole('textbox', { name: 'Rows from a spreadsheet' })
    .fill('Lab 3\nNAME;DEVICE;LUTS\n\nGood;ecp5;1.200\nBad;ecp5;many');
  await button(page, 'Add these rows').click();
  await expect(dialog(page)).toContainText('Line 5: LUTS "many" is not a number');
  await expectAccessible(page, 'dialog');

  const csv = await saved(page, 'Export CSV', 'utf8');
  expect(csv).toContain(`"'=<b>Mine</b>"`);
  await button(page, 'Remove Good').click();
  await button(page, 'Remove all').click();
  await button(page, 'Undo').click();
  await expect(listed(page)).toHaveCount(1);
  await openFile(page, csv);
  await expect(dialog(page)).toContainText('Added 1 result. Skipped 1 exact repeat.');

  await page.reload();
  await expect(page.getByRole('table').getByText('=<b>Mine</b>')).toBeVisible({ timeout: 20_000 });
  await openDialog(page);
  await expect(listed(page)).toHaveCount(2);
  await dialog(page).getByRole('link', { name: 'Lattice ECP5' }).click();
  // It has no throughput, so it comes after all of ours.
  await button(page, 'Next page').click();
  await expect(page.getByRole('rowheader', { name: 'Good' })).toBeAttached();
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test('what does not fit the storage is said, and can be exported', async ({ page }) => {
  await page.goto('#/compare');
  await openDialog(page);
  await openFile(page, 'x'.repeat(10 * 2 ** 20 + 1));
  await expect(dialog(page)).toContainText('larger than 10 MB');
  const rows = Array.from({ length: 6000 }, (_, at) => `Core ${at},ecp5,100,${'n'.repeat(1000)}`);
  await openFile(page, ['Name,Technology,LUTs,Note', ...rows].join('\n'));
  await expect(dialog(page).getByRole('alert')).toContainText('storage is full', {
    timeout: 20_000,
  });
  expect(await saved(page, 'Export them to keep them', 'utf8')).toContain('Core 5999,');
});

test('what a later release stored is left alone', async ({ page }) => {
  await page.addInitScript((key) => localStorage.setItem(key, '{"version":99}'), storageKey);
  await page.goto('#/compare');
  await openDialog(page);
  await openFile(page, 'Name,Technology,LUTs\nCore,ecp5,100');
  await expect(listed(page)).toHaveCount(1);
  await expect(dialog(page).getByRole('alert')).toContainText('from a newer release');
  expect(await page.evaluate((key) => localStorage.getItem(key), storageKey)).toBe(
    '{"version":99}',
  );
});

test('a tab whose storage was full keeps what another tab stored meanwhile', async ({
  page,
  context,
}) => {
  const tabs = [page, await context.newPage()];
  async function add(tab, name) {
    await tab.bringToFront();
    await openFile(tab, `Name,Technology,LUTs\n${name},Spartan-6,210`);
    await expect(dialog(tab)).toContainText('Added 1 result.');
    await expect(dialog(tab)).toContainText(name);
  }
  for (const tab of tabs) {
    await tab.goto('#/compare');
    await openDialog(tab);
  }
  await page.evaluate(() => {
    const { setItem } = Storage.prototype;
    Storage.prototype.setItem = () => {
      Storage.prototype.setItem = setItem;
      throw new DOMException('Full', 'QuotaExceededError');
    };
  });
  await add(page, 'Unsaved');
  await expect(dialog(page)).toContainText('storage is full');
  await add(tabs[1], 'Elsewhere');
  await add(page, 'Later');
  const stored = await page.evaluate(() => localStorage.getItem('roundscope.own-results'));
  for (const name of ['Unsaved', 'Elsewhere', 'Later']) expect(stored).toContain(name);
});

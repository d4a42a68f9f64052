import { expect } from '@playwright/test';
import { button, expectAccessible, open, test } from '../support/page';

test('the picker gives area and cycles, and signals go by their labels', async ({ page }) => {
  await open(page, '#/simulate/simon64_128-otfk');
  await page.keyboard.press('d');
  const figures = /[\d,]+ GE [\d,]+ cycles?/;
  await expect(page.getByRole('button', { name: /^Iterated Beaulieu/ })).toContainText(figures);
  await page.getByRole('combobox', { name: 'Search the designs' }).fill('simon-64 full pipeline');
  await expect(page.getByRole('dialog').getByRole('option').first()).toContainText(
    /SIMON 64\/.*GE 1 cycle/,
  );
  await expectAccessible(page, 'dialog');
  await page.keyboard.press('Escape');

  await button(page, 'Waveform tools').click();
  await button(page, 'Signals').click();
  await page.getByRole('searchbox').fill('k[i]');
  await expect(page.getByRole('treeitem', { name: /k_q, k\[i\], 32 bits/ })).toBeVisible();
  // Only a wire of the diagram has this name.
  await page.getByRole('searchbox').fill('k[i+4]');
  await expect(page.getByRole('treeitem', { name: /k\[i\+4\], 32 bits/ })).toBeVisible();
});

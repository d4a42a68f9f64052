import { expect } from '@playwright/test';
import { groups } from 'd3-array';
import { designs } from '../../web/designs/catalogue';
import { open, position, test } from '../support/page';

for (const [view, family] of groups(designs, (design) => design.view)) {
  test(`the view ${view} runs its smallest and largest design, on every tab`, async ({ page }) => {
    for (const { id } of new Set([family[0], family.at(-1)])) {
      await open(page, `#/simulate/${id}`);
      await expect(page.locator('[data-ready=true]')).toHaveAttribute('data-design', id);
      for (const tab of ['Rounds', 'Results', 'Design', 'Registers']) {
        await page.keyboard.press('Shift+ArrowRight');
        await page.getByRole('tab', { name: tab }).click();
        await expect(page.getByRole('tabpanel')).not.toBeEmpty();
      }
      await page.keyboard.press('End');
      await expect(position(page)).toContainText(/cycle ([\d.]+) of \1,/);
      await expect(page.getByRole('region', { name: 'Result' })).toContainText('matches the model');
      await expect(page.getByRole('alert')).toHaveCount(0);
    }
  });
}

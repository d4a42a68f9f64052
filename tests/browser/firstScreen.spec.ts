import { expect, test } from '@playwright/test';
import { firstScreenBytes } from '../../bench/screens/simulate';

test('the first screen stays within its budget of 200 kB', async ({ page }) => {
  const bytes = await firstScreenBytes(page, './');
  // React alone is a third of it, so much less would mean that files were missed.
  expect(bytes).toBeGreaterThan(100_000);
  expect(bytes).toBeLessThan(200_000);
});

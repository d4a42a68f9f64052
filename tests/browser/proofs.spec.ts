import { expect } from '@playwright/test';
import { button, expectAccessible, open, test } from '../support/page';

const sentence = (page) => page.locator('dt:text-is("Proof") + dd');

async function openDesignTab(page, id) {
  await open(page, `#/simulate/${id}`);
  await page.getByRole('tab', { name: 'Design' }).click();
}

test('the Design tab says what was proved and what was not', async ({ page }) => {
  await openDesignTab(page, 'simon64_128-prek');
  await expect(sentence(page)).toHaveText(/^Proved to encrypt and decrypt .* not proved\.$/);
  await expectAccessible(page);
  await openDesignTab(page, 'simon96_96-softcore');
  await expect(sentence(page)).toHaveText(/^Not proved: the processor/);
});

test.describe(() => {
  test.use({ serviceWorkers: 'block' });
  test('without the file of proofs it claims nothing, and can try again', async ({ page }) => {
    await page.route('**/proofs.json', (route) => route.fulfill({ status: 404 }), { times: 1 });
    await openDesignTab(page, 'simon64_128-otfk');
    await expect(sentence(page)).toContainText('proofs.json could not be loaded');
    await button(page, 'Try again').click();
    await expect(sentence(page)).toHaveText(/^Proved to encrypt the first block/);
  });
});

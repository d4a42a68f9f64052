import { expect } from '@playwright/test';
import { expectAccessible, open, position, test } from '../support/page';

const drawing = (page) => page.getByRole('group', { name: 'Drawing' });

test('a click in Ascon’s diagram follows a bit there, in the bit trace and in the link', async ({
  page,
}) => {
  await open(page, '#/simulate/ascon_aead128-iterated?cycle=20');
  await expect(position(page)).toContainText('block 2, round 6 of p8');
  const state = drawing(page).locator('[data-traceable] > rect').first();
  const { x, y, width, height } = await state.boundingBox();
  await page.mouse.click(x + (3.5 * width) / 64, y + (3.5 * height) / 5);
  await expect(drawing(page)).toContainText('Column 60 through its S-box');
  await expect(drawing(page)).toContainText('^ S3>>>17');
  await expect(page.getByTestId('bit-formula')).toContainText(
    'new S3[60] = sbox.S3[60] ^ sbox.S3[6] ^ sbox.S3[13]',
  );
  await expect(page).toHaveURL(/bit=S3\.60/);

  await page.getByRole('tab', { name: 'Rounds' }).click();
  const last = page.getByRole('row', { name: /Go to round 11 of p8/ });
  await expect(last).toContainText('fbe024d008f7f146');
  await last.scrollIntoViewIfNeeded();
  await expect(last.getByText('cc4db245f982bdb7')).toBeInViewport({ ratio: 0.9 });
  await expectAccessible(page);
});

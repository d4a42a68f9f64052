import { expect } from '@playwright/test';
import { designs } from '../../web/designs/catalogue';
import { open, position, ready, result, test } from '../support/page';

const narration = (page) => page.getByTestId('narration');
const lastCycle = async (page) => Number(/of (\d+)/.exec(await position(page).textContent())[1]);

for (const { id, cipher } of designs.filter((design) => design.ports.stalls)) {
  test(`${id} has its rounds, traces a bit, and gives the same result under stalls`, async ({
    page,
  }) => {
    await open(page, `#/simulate/${id}?cycle=24`);
    await expect(narration(page)).toContainText(/^Round \d+/);
    await expect(page.locator('svg [data-signal$=_q][data-used=true]').first()).toBeVisible();

    await page.locator('[data-word^=new] [role=slider]').first().press('Enter');
    await expect(page.getByTestId('bit-formula')).toHaveText(/^new \w+\[0\] = .+ = [01]$/);

    await page.getByRole('tab', { name: 'Rounds' }).click();
    const rows = page.getByRole('tabpanel').locator('tbody tr');
    await expect(rows).toHaveCount(1 + (cipher.stepNames?.length ?? cipher.rounds));
    const ciphertext = await result(page).textContent();
    await expect(rows.last()).toContainText(ciphertext.replaceAll(' ', ''));

    const unstalled = await lastCycle(page);
    await page.getByRole('button', { name: 'Add blocks' }).click();
    await page.getByRole('dialog').getByText('75 %').click();
    await page.keyboard.press('Escape');
    await expect(page).toHaveURL(/stalls=75/);
    await expect.poll(() => lastCycle(page)).toBeGreaterThan(unstalled);
    await ready(page);
    await expect(result(page)).toHaveText(ciphertext);
    await expect(rows.last()).toContainText(ciphertext.replaceAll(' ', ''));
  });
}

test('AES shows the states of FIPS 197 after each layer', async ({ page }) => {
  await open(page, '#/simulate/aes128-axis?cycle=39');
  await expect(narration(page)).toContainText('Round 1: MixColumns and the key give byte 15');
  // Appendix C.1, round 1, read along the rows.
  for (const [signal, bytes] of [
    ['teach_substituted', '6309cdbaca536070b7d0e0e10451e78c'],
    ['teach_shifted', '6309cdba536070cae0e1b7d08c0451e7'],
    ['g_added[0].teach_whole', '5f57f71d72f5beb964bc3bf91592291a'],
  ]) {
    const rows = page.locator(`svg [data-signal="u_teach.${signal}"] text:not([data-tone])`);
    await expect(rows).toHaveText(bytes.match(/.{8}/g).map((row) => row.match(/../g).join(' ')));
  }
});

test('LED names its revision, and shows no key for a round', async ({ page }) => {
  await open(page, '#/simulate/led80-axis?cycle=24');
  await expect(page.getByText('Datapath of LED-80, in the revision ePrint 2012/600')).toBeVisible();
  await expect(page.locator('[data-word=r0]')).toHaveCount(1);
  await expect(page.locator('[data-word=k0]')).toHaveCount(0);
});

import { expect } from '@playwright/test';
import { open, position, register, test } from '../support/page';

const wordIn = async (page, name) =>
  BigInt(
    `0x${/[\da-f]{8}/.exec(await register(page, name).locator('span').first().innerText())[0]}`,
  );

test('a flawed core says so, shows its shares and their XOR, and leads to the Lab', async ({
  page,
}) => {
  await open(page, '#/simulate/simon64_128-leaky-transitions?cycle=1');
  const diagram = page.getByRole('region', { name: 'Diagram' });
  await expect(diagram).toContainText('Masked wrongly');
  await expect(diagram).toContainText('Flaw: each share of x');

  const [x0, x1] = [await wordIn(page, 'x0'), await wordIn(page, 'x1')];
  expect([x0 ^ x1, await wordIn(page, 'x joined')]).toEqual([0x656b696cn, 0x656b696cn]);
  await page.keyboard.press('ArrowRight');
  await expect.poll(() => wordIn(page, 'x0')).toBe(x1);

  await diagram.getByRole('link', { name: 'Test for leakage' }).click();
  await expect(page).toHaveURL(/#\/lab\/ttest\?.*design=simon64_128-leaky-transitions/);
});

test('the duplicated core is found by a word, and counts each round once', async ({ page }) => {
  await open(page, '#/simulate/simon64_128-otfk');
  await page.getByRole('button', { name: /SIMON 64\/128/ }).click();
  await page.getByRole('combobox', { name: 'Search the designs' }).fill('protected');
  await expect(page.getByRole('dialog').getByRole('option')).toHaveCount(6);
  await page.getByRole('option', { name: /Duplicated/ }).click();
  await expect(page.getByRole('link', { name: 'Inject faults' })).toBeVisible();

  await open(page, '#/simulate/simon64_128-duplicated?cycle=17');
  await expect(position(page)).toHaveText(/, round 16$/);
});

import { expect } from '@playwright/test';
import { button, open, position, ready, test } from '../support/page';

test('the bare address invites one click that plays, and a link does not', async ({ page }) => {
  await open(page, './');
  await button(page, 'Watch it run').click();
  await expect(position(page)).toContainText('round');
  await expect(button(page, 'Pause')).toBeVisible();
  await page.keyboard.press('Home');
  await expect(position(page)).toContainText('cycle 0 of');
  await expect(button(page, 'Watch it run')).toHaveCount(0);
  await open(page, '#/simulate/simon64_128-otfk');
  await expect(button(page, 'Watch it run')).toHaveCount(0);
});

test('a clicked bit gives the keys back, and a focused list keeps its letters', async ({
  page,
}) => {
  await open(page, '#/simulate/simon64_128-otfk?cycle=3');
  await page.getByRole('slider', { name: 'Bit of new x to trace' }).click();
  await page.keyboard.press('ArrowRight');
  await expect(position(page)).toContainText('cycle 4 of');

  await page.getByLabel('Speed').focus();
  await page.keyboard.press('5');
  await expect(page.getByLabel('Speed')).toHaveValue('5');
  await page.keyboard.press('d');
  await page.keyboard.press('ArrowRight');
  await expect(position(page)).toContainText('cycle 5 of');
  await expect(page.getByRole('dialog')).toHaveCount(0);
});

test('the source opens on code and follows the stage, and an empty stage says so', async ({
  page,
}) => {
  await open(page, '#/simulate/simon32_64-kap?cycle=5&tab=source');
  const pass = page.getByRole('combobox', { name: 'Pass of g_stage' });
  await expect(pass).toHaveValue('4', { timeout: 20_000 });
  await expect(page.locator('[data-line]', { hasText: /^module/ }).first()).toBeInViewport();
  await expect(page.locator('[data-line="1"]')).not.toBeInViewport();
  await page.keyboard.press('ArrowRight');
  await expect(pass).toHaveValue('5');
  await expect(page.getByTestId('narration')).not.toContainText('empty');
  await button(page, 'Open round unit 18').click();
  await expect(pass).toHaveValue('9');
  await expect(page.getByTestId('narration')).toContainText('The open stage 9 is empty.');
});

test('a low window leads to the new bits, and has indices that can be read', async ({ page }) => {
  await page.setViewportSize({ width: 1366, height: 650 });
  await open(page, '#/simulate/aes128-axis?cycle=30');
  const pixels = await page
    .locator('svg text[data-tone=muted]:has(tspan)')
    .first()
    .evaluate((text) => text.getScreenCTM().a * text.getAttribute('font-size'));
  expect(pixels).toBeGreaterThan(6);
  await button(page, 'See where a bit comes from').click();
  await expect(page.getByRole('slider', { name: /Bit of new/ }).first()).toBeInViewport();
  await expect(page.getByTestId('bit-formula')).toBeInViewport();
});

test('a reload keeps the waveforms’ height and the selected slice', async ({ page }) => {
  await open(page, '#/simulate/simon64_128-otfk?cycle=3&lane=data.x_q*31-16&lane=data.x_q*15-0');
  const pane = page.locator('[data-time-pane]');
  const height = async () => Math.round((await pane.boundingBox()).height);
  const lane = pane.getByRole('button', { name: /^x.*15:0/ });
  await lane.click();
  await expect(page).toHaveURL(/slice=15-0/);
  const before = await height();
  await page.getByRole('separator', { name: /horizontal divider/ }).press('Shift+ArrowUp');
  await expect.poll(height).toBe(before + 50);
  await page.reload();
  await ready(page);
  await expect.poll(height).toBe(before + 50);
  await expect(lane).toHaveAttribute('aria-pressed', 'true');
});

test('the arrow keys move along focused tabs, and do not step', async ({ page }) => {
  await open(page, '#/simulate/simon64_128-otfk?cycle=3');
  await page.getByRole('tab', { name: 'Registers' }).focus();
  for (const [key, name] of [
    ['ArrowLeft', 'Figures'],
    ['ArrowRight', 'Registers'],
    ['ArrowRight', 'Rounds'],
    ['Home', 'Registers'],
  ]) {
    await page.keyboard.press(key);
    await expect(page.getByRole('tab', { name, selected: true })).toBeFocused();
    await expect(page.getByRole('tabpanel', { name })).toBeVisible();
  }
  await expect(position(page)).toContainText('cycle 3 of');
});

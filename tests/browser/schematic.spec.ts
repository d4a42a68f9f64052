import { readdirSync } from 'node:fs';
import { expect } from '@playwright/test';
import { expectVerdict, pasteOver, results, templateText } from '../support/building';
import { button, expectAccessible, ready, saved, test } from '../support/page';

test.describe.configure({ timeout: 150_000 });

const patience = { timeout: 50_000 };
const drawing = (page) => page.getByRole('group', { name: 'Drawing' });
const schematic = (page, name) => drawing(page).getByRole('group', { name });
const trail = (page) => page.getByRole('navigation', { name: 'Modules' });
const part = (page, signal) => drawing(page).locator(`[data-stores][data-signal="${signal}"]`);

async function simulate(page) {
  await expectVerdict(page, 'Right');
  await button(page, 'Simulate').click();
  await ready(page);
}

test('a SIMON is legible at once, and its values, muxes and selection are live', async ({
  page,
}) => {
  await page.goto('#/build');
  await simulate(page);
  const svg = schematic(page, 'The data path of simon64_128');
  await expect(svg).toContainText('<<< 8', patience);
  await expect(drawing(page)).toHaveAttribute('aria-busy', 'false', patience);
  expect(await svg.evaluate((element) => element.getScreenCTM().a)).toBeGreaterThan(0.8);
  expect(
    await drawing(page).evaluate(
      (pane) => pane.scrollWidth - pane.clientWidth + pane.scrollHeight - pane.clientHeight,
    ),
  ).toBe(0);

  const [x, plaintext] = [part(page, 'x').last(), part(page, 'plaintext').first()];
  const place = await x.boundingBox();
  await expect(async () => {
    await page.keyboard.press('ArrowRight');
    await expect(x).toContainText('656b696c', { timeout: 1000 });
  }).toPass();
  await expect(plaintext).toHaveAttribute('data-used', 'false');
  await page.keyboard.press('ArrowLeft');
  await expect(plaintext).toHaveAttribute('data-used', 'true');
  await page.keyboard.press('End');
  await expect(part(page, 'ciphertext').first()).toContainText('44c8fc20b9dfa07a');
  expect(await x.boundingBox()).toEqual(place);

  await part(page, 'rot_b').click();
  await expect(page).toHaveURL(/signal=rot_b/);
  await expect(part(page, 'rot_b')).toHaveAttribute('data-selected', 'true');
  await expectAccessible(page);

  await page.keyboard.press('e');
  expect(await saved(page, 'Diagram as SVG', 'utf8')).toContain('&lt;&lt;&lt; 8');
  await page.keyboard.press('Escape');

  await page.getByRole('radio', { name: 'Control' }).check();
  await expect(schematic(page, 'The control logic of simon64_128')).toContainText(
    'busy & round == 43',
  );
});

test('modules open by mouse and keyboard, and a failed download can be tried again', async ({
  page,
}) => {
  await page.emulateMedia({ colorScheme: 'dark' });
  await page.route('**/elk-worker*', (route) => route.abort());
  await page.goto('#/build');
  const files = readdirSync('web/features/build/templates/present128');
  await pasteOver(page, files.map((file) => templateText(`present128/${file}`)).join('\n'));
  await expect(results(page)).toContainText('PRESENT', patience);
  await simulate(page);
  await expect(page.getByRole('alert')).toContainText('The schematic was not drawn', patience);
  await page.unroute('**/elk-worker*');
  await button(page, 'Try again').click();

  await button(page, 'Open u_round').click();
  await expect(schematic(page, 'The data path of u_round')).toContainText('16 × present_sbox');
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await trail(page).getByRole('combobox').selectOption('g_sbox[15].u_sbox');
  await expect(part(page, 'u_round.g_sbox[15].u_sbox.x')).toBeVisible();

  await page.setViewportSize({ width: 390, height: 844 });
  await expect(drawing(page).getByText('S-box', { exact: true })).toBeInViewport();
  await expectAccessible(page);
  await button(trail(page), 'present128').click();
  await expect(button(page, 'Open u_key_step')).toBeVisible();
});

import { expect } from '@playwright/test';
import { strFromU8, unzipSync } from 'fflate';
import { readFile } from 'node:fs/promises';
import { button, expectAccessible, open, saved, test } from '../support/page';

test.describe.configure({ timeout: 120_000 });

const slow = { timeout: 30_000 };
const named = (page, signal) => page.locator(`[data-name="${signal}"]`).first();
const valueOf = (page, signal) => named(page, signal).locator('small');
const module = (page) => page.getByRole('combobox', { name: 'Module' }).locator(':checked');

test('the source shows values, and shares its selection with diagram and waveforms', async ({
  page,
}) => {
  await open(page, '#/simulate/simon64_128-otfk?cycle=1&tab=source');
  await expect(valueOf(page, 'x_q')).toHaveText('656b696c', slow);
  await page.keyboard.press('ArrowRight');
  await expect(valueOf(page, 'x_q')).toHaveText('fc8b8a84');
  await expectAccessible(page, '[role=tabpanel]');

  await named(page, 'x_next').click();
  await expect(page).toHaveURL(/signal=x_next/);
  await expect(page).toHaveURL(/(wave|lane)s?=[^&]*x_next/);
  await named(page, 'y_q').click();
  await expect(page.locator('svg [data-signal=y_q][data-selected=true]').first()).toBeAttached();

  await page.locator('svg [data-signal$=".product"]').first().dispatchEvent('click');
  await expect(module(page)).toContainText('simon_round.sv');
  await expect(page.locator('[data-name$=".product"][data-driven=true]')).toBeInViewport();
  await page.reload();
  await expect(module(page)).toContainText('simon_round.sv', slow);

  const listing = page.getByRole('group', { name: /simon_round.sv/ });
  await listing.press('ArrowDown');
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Enter');
  await expect(listing.locator(':focus')).toHaveAttribute('aria-pressed', 'true');
  await button(page, 'Widen the source').click();
  await expect.poll(async () => (await listing.boundingBox()).width).toBeGreaterThan(1000);
  await expect(listing.locator('[aria-pressed=true]').first()).toBeInViewport();
  await button(page, 'Show the diagram again').click();
  await expect(page.getByRole('region', { name: 'Diagram' })).toBeVisible();
});

test('without its map the source is still there to read', async ({ page, context }) => {
  await context.route('**/maps/*', (route) => route.fulfill({ status: 503 }));
  await open(page, '#/simulate/simon64_128-otfk?cycle=1&tab=source');
  await expect(page.getByRole('alert')).toContainText('status 503', slow);
  await expect(page.locator('[data-token=keyword]').first()).toHaveText('module');
  await page.getByRole('combobox', { name: 'Module' }).selectOption({ label: 'simon_round.sv' });
  await expect(page.getByRole('group', { name: /simon_round.sv/ })).toContainText('rol1 & rol8');
  await context.unrouteAll();
  await button(page, 'Try again').click();
  await expect(valueOf(page, 'x_q')).toHaveText('656b696c', slow);
});

test('in a generate loop the user picks the pass', async ({ page }) => {
  await open(page, '#/simulate/simon32_64-kap?cycle=1&tab=source&signal=g_stage[4].x_q');
  await page.getByRole('combobox', { name: 'Pass of g_stage' }).selectOption('0', slow);
  await expect(valueOf(page, 'g_stage[0].x_q')).toHaveText('6565');
  await expect(page).toHaveURL(/signal=g_stage%5B0%5D.x_q/);
  await button(page, 'simon_rounds').click();
  await expect(module(page)).toContainText('g_stage[0].g_cipher.u_rounds');
  await button(page, 'Go up one module').click();
  await expect(module(page)).toHaveText('simon_speck_kap.sv');
});

test('every export saves a file', async ({ page }) => {
  await page.emulateMedia({ colorScheme: 'dark' });
  await open(page, '#/simulate/simon64_128-otfk?cycle=end');
  await page.keyboard.press('e');
  const text = async (name) => String(await saved(page, name));
  expect(await text('Trace as CSV')).toMatch(/^cycle,.*x_q[^]*\n45,.*0x44c8fc20/);
  await expectAccessible(page, 'dialog');
  expect(JSON.parse(await text('Trace as WaveDrom')).signal[0].wave).toHaveLength(46);
  await page.getByRole('radio', { name: 'All signals' }).check();
  expect(await text('Trace as VCD')).toContain('$scope module u_round $end');
  // Dark ink, whatever the theme.
  expect(await text('Diagram as SVG')).toMatch(/fill="rgb\(24, 32, 43\)"[^>]*>44c8fc20</);
  for (const picture of ['Diagram', 'Waveforms']) {
    expect(await text(`${picture} as SVG`)).toMatch(/^<svg[^]*>44c8fc20</);
    expect((await saved(page, `${picture} as PNG`)).toString('latin1', 1, 4)).toBe('PNG');
  }

  const inZip = async (name, path) => strFromU8(unzipSync(await saved(page, name))[path]);
  expect(
    await inZip('Round vectors as ZIP', 'simon64_128-otfk-vectors/round_states.hex'),
  ).toContain('fc8b8a84656b696c');
  expect(await inZip('RTL and test bench as ZIP', 'simon64_128-otfk/hdl/simon/simon_otfk.sv')).toBe(
    await readFile('hdl/simon/simon_otfk.sv', 'utf8'),
  );
});

test('an export can be cancelled, and one that is too large is refused', async ({ page }) => {
  await open(page, `#/simulate/simon96_96-softcore?${`block=${'0'.repeat(24)}&`.repeat(4)}`);
  await page.keyboard.press('e');
  const status = page.getByRole('dialog').getByRole('status');
  await page.getByRole('radio', { name: 'All signals' }).check();
  // In the page, so that a fast machine cannot finish between the two clicks.
  await button(page, 'Trace as VCD').evaluate(async (start) => {
    start.click();
    await Promise.resolve();
    start.closest('dialog').querySelector('footer button').click();
  });
  await expect(status).toHaveText('Cancelled. Nothing was saved.');
  await button(page, 'Trace as CSV').click();
  await expect(status).toContainText(/would have about [\d,]+ MB, and the limit is 200 MB/, slow);
});

test('a wrong program is no source of vectors', async ({ page }) => {
  await open(page, `#/simulate/speck96_96-softcore?program=${encodeURIComponent('MVI r0, 1')}`);
  await expect(page.getByRole('region', { name: 'Result' })).toContainText(
    'differs from the model',
  );
  await page.keyboard.press('e');
  await button(page, 'Round vectors as ZIP').click();
  await expect(page.getByRole('dialog')).toContainText(
    'Not saved. This run differs from the model.',
  );
});

import { expect } from '@playwright/test';
import { strFromU8, unzipSync } from 'fflate';
import { readFile } from 'node:fs/promises';
import {
  button,
  expectAccessible,
  field,
  open,
  position,
  ready,
  saved,
  test,
} from '../support/page';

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

test('the check names a mistake, finds a round, and says when it cannot tell', async ({ page }) => {
  await open(page, '#/simulate/simon64_128-otfk');
  await page.keyboard.press('c');
  const [paste, diagnosis] = [page.getByLabel(/^Paste its output/), page.getByTestId('diagnosis')];
  await paste.fill('ct = 0x0c939101b225c124');
  await expect(diagnosis).toContainText('z sequence is read from the wrong end', slow);
  await paste.fill('44c8fc20 b9dfa07a');
  await expect(diagnosis).toContainText('The output is right');
  await field(page.getByRole('dialog'), 'Block').fill('0000000000000000');
  await expect(diagnosis).toContainText('The output is wrong', slow);
  await field(page.getByRole('dialog'), 'Block').fill('656b696c20646e75');

  await paste.fill('Round 1: x=fc8b8a84 y=656b696c\nRound 2: x=154d4e5f y=fc8b8a84');
  await expect(diagnosis).toContainText('cannot tell', slow);
  await expect(diagnosis).toContainText('line 2: the state after round 1');
  await expect(diagnosis).toContainText('1 bit: bit 5 of x');
  await expectAccessible(page, 'dialog');
  await button(page, 'Show round 1 in the core').click();
  await ready(page);
  await expect(position(page)).toContainText('round 1');
  await page.keyboard.press('c');
  await expect(paste).toHaveValue(/^Round 1/);
  await page.reload();
  await ready(page);
  await page.keyboard.press('c');
  await expect(paste).toHaveValue(/^Round 1/);
});

test('the check works where storage is blocked', async ({ page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, 'sessionStorage', {
      get() {
        throw new DOMException('Blocked', 'SecurityError');
      },
    }),
  );
  await open(page, '#/simulate/simon64_128-otfk');
  await page.keyboard.press('c');
  await page.getByLabel(/^Paste its output/).fill('44c8fc20 b9dfa07a');
  await expect(page.getByTestId('diagnosis')).toContainText('The output is right', slow);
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

test('a wrong program is neither Check’s reference nor a source of vectors', async ({ page }) => {
  await open(page, `#/simulate/speck96_96-softcore?program=${encodeURIComponent('MVI r0, 1')}`);
  await expect(page.getByRole('region', { name: 'Result' })).toContainText(
    'differs from the model',
  );
  await page.keyboard.press('e');
  await button(page, 'Round vectors as ZIP').click();
  await expect(page.getByRole('dialog')).toContainText(
    'Not saved. This run differs from the model.',
  );
  await page.keyboard.press('Escape');
  await button(page, 'Check my implementation').click();
  await page.locator('#pasted').fill('9e4d09ab717862bdde8f79aa');
  await button(page, 'Run the original').click();
  await expect(page.getByTestId('diagnosis')).toContainText('The output is right');
});

test('Check takes the outputs of a stream, and leads to the wrong one', async ({ page }) => {
  await open(page, '#/simulate/simon64_128-kap?block=656b696c20646e75&block=0123456789abcdef');
  await page.keyboard.press('c');
  await page.locator('#pasted').fill('44c8fc20b9dfa07a\n1808680cd90a7b58');
  await button(page, 'Check block 2').click();
  await expect(page.getByTestId('diagnosis')).toContainText('Last swap undone');
});

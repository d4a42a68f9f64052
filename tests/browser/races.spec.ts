// The Simulate screen when the user is quicker than the link, the network or the simulator.
import { expect } from '@playwright/test';
import { button, field, open, position, ready, test } from '../support/page';

const landing = '#/simulate/simon64_128-otfk';
const screenTab = (page, name) => page.getByRole('navigation').getByRole('link', { name });

/** Holds requests back, and gives the function that lets them through. */
async function hold(context, pattern) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await context.route(pattern, (route) => released.then(() => route.continue()));
  return release;
}

/** Both in one task, so that no timer can come between them. */
const pressThenClick = (target, key) =>
  target.evaluate((element, key) => {
    document.body.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true }));
    element.click();
  }, key);

const copyButton = (page) => page.getByTitle('Copy a link');
const copiedLink = (page) => page.evaluate(() => navigator.clipboard.readText());

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

test('Copy link has the cycle on screen, just after a step and during play', async ({ page }) => {
  await open(page, `${landing}?cycle=5`);
  await pressThenClick(copyButton(page), 'ArrowRight');
  await expect.poll(() => copiedLink(page)).toContain('cycle=6');

  await open(page, `${landing}?cycle=5&seeded=50`);
  await page.keyboard.press('Space');
  await expect(position(page)).not.toContainText('cycle 5 of');
  await copyButton(page).click();
  await expect.poll(() => copiedLink(page)).toMatch(/seeded=50&cycle=(?!5$)/);
});

test('Back returns to a step that was taken just before leaving', async ({ page }) => {
  await open(page, `${landing}?cycle=5`);
  await pressThenClick(screenTab(page, 'Learn'), 'ArrowRight');
  await expect(position(page)).toHaveCount(0);
  await page.goBack();
  await expect(position(page)).toContainText('cycle 6 of');
});

test('a change of the view never overwrites an address that has just come', async ({ page }) => {
  await open(page, landing);
  await page.evaluate(() => {
    location.hash = '#/simulate/simon64_128-prek';
    document.body.dispatchEvent(new KeyboardEvent('keydown', { key: '1', bubbles: true }));
  });
  await expect(page.locator('[data-ready=true]')).toHaveAttribute('data-design', /prek/);
});

test('a frame that is sent to its link again returns to it, even during play', async ({ page }) => {
  await open(page, `${landing}?cycle=5&embed=1`);
  await page.keyboard.press('Space');
  await expect(position(page)).not.toContainText('cycle 5 of');
  await page.evaluate(() => location.replace(location.href));
  await expect(position(page)).toContainText('cycle 5 of');
  await expect(button(page, 'Play')).toBeVisible();
});

test('the link follows the cursor to the end of a run that an edit has shortened', async ({
  page,
}) => {
  await open(page, `${landing}?block=${'0'.repeat(16)}&block=${'1'.repeat(16)}&cycle=80`);
  await button(page, 'Load the published vector').click();
  await expect(position(page)).toContainText('cycle 45 of 45');
  await expect(page).toHaveURL(/cycle=end/);
});

for (const id of ['simon64_128-prek', 'simon64_128-otfk']) {
  test(`the run on screen leaves the range of a link to ${id} alone`, async ({ page, context }) => {
    await page.clock.install();
    await open(page, `${landing}?cycle=5`);
    const release = await hold(context, '**/*prek.wasm');
    await page.goto(`#/simulate/${id}?seeded=50&view=1000-1019`);
    await page.clock.runFor(1000);
    release();
    await ready(page);
    await expect(page.getByRole('group', { name: 'Waveforms' })).toHaveAttribute(
      'data-start',
      '1000',
    );
    await page.clock.runFor(1000);
    await expect(page).toHaveURL(/view=1000-1019/);
  });
}

test('a link’s core is fetched once, without waiting for the catalogue', async ({
  page,
  context,
}) => {
  const release = await hold(context, /\/catalogue-[^/]*\.js/);
  const cores = [];
  context.on('request', (request) => request.url().endsWith('.wasm') && cores.push(request.url()));
  await page.goto('#/simulate/speck32_64-serial1', { waitUntil: 'commit' });
  await expect.poll(() => cores).toEqual([expect.stringContaining('speck32_64-serial1.wasm')]);
  release();
  await ready(page);
  expect(cores).toHaveLength(1);
});

test('keys that are pressed while a link opens act on its view, in order', async ({
  page,
  context,
}) => {
  const release = await hold(context, /\/catalogue-[^/]*\.js/);
  await page.goto('#/simulate/speck32_64-serial1', { waitUntil: 'commit' });
  await expect(page.getByText('Loading…')).toBeVisible();
  for (const key of ['x', 'f', 'End', 'Home', 'ArrowRight', 'ArrowRight'])
    await page.keyboard.press(key);
  release();
  await expect(page).toHaveURL(/speck32_64-serial1.*flip=block.0&cycle=2/, { timeout: 20_000 });
  await expect(page.getByLabel('Speed')).toHaveValue('5');
});

test('what is typed for a dialog that is still loading runs no command', async ({
  page,
  context,
}) => {
  const release = await hold(context, /(DesignPicker|HelpSheet)[^/]*\.js/);
  await open(page, landing);
  await page.keyboard.press('?');
  await page.keyboard.press('Escape');
  await page.keyboard.press('ArrowRight');
  await expect(position(page)).toContainText('cycle 1 of');
  await page.keyboard.type('dspeck');
  release();
  await expect(page.getByRole('dialog').getByRole('combobox')).toBeFocused();
  await expect(page).not.toHaveURL(/tools/);
});

test('the tab resumes a view whose key is half typed', async ({ page }) => {
  await open(page, '#/simulate/simon64_128-prek');
  await field(page, 'Key').fill('1b1a');
  await screenTab(page, 'Learn').click();
  await screenTab(page, 'Simulate').click();
  await expect(field(page, 'Key')).toHaveValue('1b1a');
  await expect(page).toHaveURL(/prek/);
});

test('a long run that was left while it opened is there on return', async ({ page }) => {
  await page.goto(`${landing}?seeded=200000&cycle=2000000`);
  await expect(page.locator('progress')).toBeAttached();
  await screenTab(page, 'Learn').click();
  await screenTab(page, 'Simulate').click();
  await screenTab(page, 'Learn').click();
  await page.goBack();
  await ready(page);
  await expect(position(page)).toContainText('cycle 2000000 of');
});

test('a dialog of the waveforms does not outlive its view', async ({ page }) => {
  await open(page, landing);
  await page.keyboard.press('a');
  await expect(page.getByRole('dialog')).toBeVisible();
  await open(page, '#/simulate/simon64_128-prek');
  await page.keyboard.press('t');
  await expect(page.getByRole('region', { name: 'Waveform tools' })).toBeVisible();
  await expect(page.getByRole('dialog')).toHaveCount(0);
});

test('a pane whose code fails to load leaves the rest at work', async ({ page, context }) => {
  await context.route(/(RoundsTable|WaveTools)[^/]*\.js/, (route) => route.abort());
  await open(page, `${landing}?tab=rounds&tools=1`);
  await expect(page.getByRole('alert')).toHaveCount(2);
  await page.getByRole('tab', { name: 'Registers' }).click();
  await button(page, 'Waveform tools').click();
  await expect(page.getByRole('alert')).toHaveCount(0);
  await button(page, 'Next cycle').click();
  await expect(position(page)).toContainText('cycle 1 of');
});

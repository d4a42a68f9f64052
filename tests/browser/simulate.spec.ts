import { expect } from '@playwright/test';
import { button, field, open, position, ready, register, result, test } from '../support/page';

test('a newcomer steps through the encryption and back', async ({ page }) => {
  await open(page, './');
  await expect(position(page)).toHaveText('cycle 0 of 45, load');
  for (let step = 0; step < 18; step++) await page.keyboard.press('ArrowRight');
  await expect(position(page)).toHaveText('cycle 18 of 45, round 17');
  await expect(register(page, 'x')).toContainText('a59de5fe');
  await expect(page.getByTestId('narration')).toContainText('Round 17: x becomes y ^ f(x) ^ k17');
  await expect(page.locator('svg [data-signal=x_next]')).toContainText('968b68b8');

  await page.keyboard.press('End');
  await expect(register(page, 'x')).toContainText('44c8fc20');
  await expect(register(page, 'y')).toContainText('b9dfa07a');
  await expect(page.getByRole('region', { name: 'Result' })).toContainText(
    /matches the model.*matches the designers’ vector/,
  );
  await expect(page.getByTestId('cycles')).toContainText(/Latency 46.*Per block 45.*Key set-up 0/);

  for (let step = 0; step < 44; step++) await page.keyboard.press('ArrowLeft');
  await expect(register(page, 'x')).toContainText('656b696c');
});

test('their own key, with Back, Forward and reload', async ({ page }) => {
  await open(page, '#/simulate/simon64_128-otfk?cycle=5');
  await field(page, 'Key').fill('0'.repeat(31));
  await expect(page.getByRole('alert')).toContainText('The key has 31 hex digits; 32 are needed.');
  await expect(field(page, 'Key')).toHaveValue('0'.repeat(31));
  await button(page, 'Put zeros in front').click();
  await ready(page);
  await expect(result(page)).not.toHaveText('44c8fc20 b9dfa07a');
  await expect(page.getByRole('region', { name: 'Result' })).not.toContainText('designers');
  const own = await result(page).textContent();

  await button(page, 'Next round').click();
  await page.getByRole('tab', { name: 'Rounds' }).click();
  await expect(page).toHaveURL(/key=0{32}&block=656b696c20646e75&cycle=6&tab=rounds$/);
  expect(new URL(page.url()).search).toBe('');
  await page.reload();
  await expect(result(page)).toHaveText(own);
  await expect(page.locator('tr[aria-current=true] th')).toHaveText('5');

  await page.goBack();
  await expect(result(page)).toHaveText('44c8fc20 b9dfa07a');
  await expect(position(page)).toContainText('cycle 5 of');
  await page.goForward();
  await expect(result(page)).toHaveText(own);
});

test('byte order and decryption', async ({ page }) => {
  await open(
    page,
    '#/simulate/simon64_128-prek?order=bytes&key=0001020308090a0b1011121318191a1b&block=756e64206c696b65',
  );
  await expect(result(page)).toHaveText('7aa0dfb9 20fcc844');
  await expect(page.getByText('k3 1b1a1918')).toBeVisible();
  await page.getByRole('tab', { name: 'Results' }).click();
  await button(page, 'Decrypt this result').click();
  await expect(result(page)).toHaveText('756e6420 6c696b65');
  await expect(page.getByRole('radio', { name: 'Decrypt' })).toBeChecked();
});

test('several blocks with a change of key, stepped by block', async ({ page }) => {
  await open(page, '#/simulate/simon64_128-prek');
  await button(page, 'Add blocks').click();
  await button(page, '1 random block').click();
  await button(page, '1 random block').click();
  await button(page, 'New key from block 3').click();
  await button(page, 'Done').click();
  await ready(page);
  for (const cycle of [45, 90, 180]) {
    await page.keyboard.press('PageDown');
    await expect(position(page)).toContainText(`cycle ${cycle} of 225`);
  }
  await page.getByRole('tab', { name: 'Results' }).click();
  await expect(page.locator('caption')).toContainText(
    /3 blocks in ECB took 226 cycles.*matches the model/,
  );
});

test('the rounds table and bit tracing', async ({ page }) => {
  await open(page, '#/simulate/simon64_128-otfk?cycle=1');
  const grid = page.getByRole('slider', { name: 'Bit of new x to trace' });
  await grid.click({ position: { x: 3, y: 6 } });
  await expect(page.getByTestId('bit-formula')).toHaveText(
    'new x[31] = y[31] ^ (x[30] & x[23]) ^ x[29] ^ k[31] = 0 ^ (1 & 0) ^ 1 ^ 0 = 1',
  );
  expect(
    (await page.locator('[data-word=x] [data-marked]').getAttribute('d')).match(/M/g),
  ).toHaveLength(3);

  await page.getByRole('tab', { name: 'Rounds' }).click();
  await expect(page.locator('tbody tr')).toHaveCount(45);
  await expect(page.locator('tbody tr').nth(1).locator('td')).toHaveText([
    'fc8b8a84',
    '656b696c',
    '03020100',
    'fffffffc',
    '1',
  ]);
  await button(page, 'Go to round 30').click();
  await expect(position(page)).toContainText('round 30');
});

test('the diagram marks the paths in use, and a wire goes to the waveforms', async ({ page }) => {
  await open(page, './');
  const feedback = page.locator('svg [data-signal=x_next]');
  await expect(feedback).toHaveAttribute('data-used', 'false');
  await page.keyboard.press('ArrowRight');
  await expect(feedback).toHaveAttribute('data-used', 'true');
  await feedback.locator('text').click();
  await expect(page.getByRole('button', { name: 'x_next fc8b8a84' })).toBeInViewport();
  await expect(page).toHaveURL(/wave=data.x_next/);
  await button(page, 'Remove x_next').click();
  await expect(page).not.toHaveURL(/wave=/);
});

test('the waveforms zoom, pan and share the cursor', async ({ page }) => {
  await open(page, './');
  const chart = page.getByRole('group', { name: 'Waveforms' });
  const lanes = chart.locator('canvas').last();
  const inked = () =>
    lanes.evaluate(
      (canvas) =>
        canvas.getContext('2d').getImageData(0, 0, canvas.width, 60).data.filter(Boolean).length,
    );
  await expect.poll(inked).toBeGreaterThan(5000);

  const zoom = Number(await chart.getAttribute('data-zoom'));
  await lanes.click({ position: { x: 7.5 * zoom, y: 28 } });
  await expect(position(page)).toContainText('cycle 7 of');
  await lanes.dragTo(lanes, {
    sourcePosition: { x: 10 + 4 * zoom, y: 28 },
    targetPosition: { x: 10, y: 28 },
  });
  expect(Number(await chart.getAttribute('data-start'))).toBeCloseTo(4, 1);
  await page.keyboard.press('+');
  await expect(chart).toHaveAttribute('data-zoom', String(2 * zoom));
  const read = async (name) => Number(await chart.getAttribute(name));
  const start = await read('data-start');
  await page.mouse.wheel(2 * zoom, 0);
  await expect.poll(() => read('data-start')).toBeCloseTo(start + 1);
  await page.keyboard.down('Control');
  await page.mouse.wheel(0, 40);
  await page.keyboard.up('Control');
  await expect.poll(() => read('data-zoom')).toBeCloseTo(Math.SQRT2 * zoom);
  await page.keyboard.press('0');
  await expect(chart).toHaveAttribute('data-start', '0');
});

test('play, scrub and the help sheet', async ({ page }) => {
  await open(page, './');
  await page.getByLabel('Speed').selectOption('100');
  await button(page, 'Play').click();
  await expect(position(page)).toHaveText('cycle 45 of 45, out');
  await expect(page).toHaveURL(/cycle=end/);
  await page.getByRole('slider', { name: 'Cycle' }).fill('9');
  await expect(position(page)).toContainText('round 8');
  await page.keyboard.press('?');
  await expect(page.getByRole('dialog')).toContainText('Previous round');
});

test('the picker goes by cipher, size, architecture and parameter, or by search', async ({
  page,
}) => {
  await open(page, `#/simulate/simon64_128-otfk?key=${'a'.repeat(32)}`);
  await page.keyboard.press('d');
  await page.getByRole('radio', { name: 'SPECK' }).check();
  await page.getByRole('radio', { name: '128/128' }).check();
  await button(page, '4 bits per cycle').click();
  await expect(page).toHaveURL(/speck128_128-serial4\?key=a{32}&/);
  await ready(page);

  await page.keyboard.press('d');
  await page.getByRole('combobox', { name: 'Search the designs' }).fill('simon 32/64 nkap');
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL(/simon32_64-nkap/);
  await ready(page);
  await expect(result(page)).toHaveText('c69b e9bb');
});

test('a pipeline fills, opens a stage, and starves under CBC', async ({ page }) => {
  await open(page, '#/simulate/speck64_128-kap?tab=results');
  await button(page, 'Send 24 blocks').click();
  await expect(page.locator('caption')).toContainText('with a result every 1 on average');
  await page.getByRole('slider', { name: 'Cycle' }).fill('20');
  await button(page, 'Open round unit 3').click();
  await expect(page).toHaveURL(/unit=3/);
  await expect(page.locator('tr[aria-current=true] th')).toHaveText('17');

  await page.keyboard.press('b');
  await page.getByRole('radio', { name: 'CBC' }).check();
  await button(page, 'Done').click();
  await expect(page.locator('caption')).toContainText(
    /with a result every 2\d on average.*matches the model/,
  );
});

test('a core with falling-edge registers steps by half cycles', async ({ page }) => {
  await open(page, '#/simulate/simon64_128-inner2?cycle=3');
  await page.keyboard.press('ArrowRight');
  await expect(position(page)).toContainText('cycle 3.5 of');
  await expect(page).toHaveURL(/cycle=3\.5/);
});

test('only the core on screen is fetched, and the view survives a visit to Compare', async ({
  page,
}) => {
  const cores = [];
  page.on(
    'request',
    (request) => request.url().endsWith('.wasm') && cores.push(request.url().split('/').at(-1)),
  );
  await open(page, '#/simulate/speck48_72-serial3?cycle=77');
  expect(cores).toEqual(['speck48_72-serial3.wasm']);
  await page.getByRole('link', { name: 'Compare' }).click();
  await page.getByRole('navigation').getByRole('link', { name: 'Simulate' }).click();
  await expect(position(page)).toContainText('cycle 77 of');
});

test('on a phone the panes stack, and nothing sticks out', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await open(page, '#/simulate/simon128_256-kap');
  await button(page, 'Next cycle').click();
  await expect(position(page)).toContainText('cycle 1 of');
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  const topOf = async (name) => (await button(page, name).boundingBox()).y;
  expect(await topOf('Message')).toBe(await topOf('Random key and blocks'));

  await open(page, `#/simulate/ascon_aead128-serial?message=${'00'.repeat(200)}&cycle=550`);
  await expect(position(page)).toContainText('round 10 of initialisation');
  expect(await position(page).evaluate((line) => line.scrollWidth - line.clientWidth)).toBe(0);
});

test('a traced bit of TWINE, whose word has a capital, comes back from its link', async ({
  page,
}) => {
  await open(page, '#/simulate/twine80-axis?cycle=20&bit=X.48');
  await expect(page.getByTestId('bit-formula')).toContainText('new X[48]');
  await expect(page.getByTestId('bit-formula')).toBeInViewport();
  await expect(page.getByRole('alert')).toHaveCount(0);
});

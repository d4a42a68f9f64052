import { readFileSync } from 'node:fs';
import AxeBuilder from '@axe-core/playwright';
import { expect } from '@playwright/test';
import { button, field, open, position, ready, register, test } from '../support/page';

const chart = (page) => page.getByRole('group', { name: 'Waveforms' });
const table = (page) => page.getByRole('table', { name: 'Values at the cursor' });
const names = (page) => table(page).getByRole('rowheader');
const lane = (page, name) =>
  table(page)
    .getByRole('row')
    .filter({ has: page.getByText(name, { exact: true }) });
const tools = (page) => page.getByRole('region', { name: 'Waveform tools' });

async function expectAccessible(page, selector) {
  const tags = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];
  const { violations } = await new AxeBuilder({ page }).include(selector).withTags(tags).analyze();
  expect(violations.map(({ id, nodes }) => [id, nodes[0].html])).toEqual([]);
}

test('an engineer chooses, formats, opens, groups and orders signals, and the link keeps them', async ({
  page,
}) => {
  await open(page, '#/simulate/simon64_128-prek?cycle=46');
  await button(page, 'Waveform tools').click();
  await button(page, 'Signals').click();
  await button(page, 'Remove all').click();
  await page.getByRole('treeitem', { name: /^data_ready_o/ }).click();
  await page.getByRole('searchbox').fill('key_ram*[1');
  await expect(page.getByRole('treeitem').first()).toContainText('memory, 11 × 32 bits');
  await expectAccessible(page, 'dialog');
  for (const key of ['ArrowDown', 'ArrowDown', 'Space']) await page.keyboard.press(key);
  await button(page, 'Done').click();
  await expect(lane(page, 'key_ram_q[1]')).toContainText('0b0a0908');
  await expect(page).toHaveURL(/signal=key_ram_q%5B1%5D/);

  await page.getByLabel('Open into').selectOption('16-bit words');
  await lane(page, 'key_ram_q[1][15:0]').click();
  await page.getByLabel('Format').selectOption('Decimal');
  await page.getByRole('combobox', { name: 'Group' }).fill('<b>Low');
  await page.keyboard.press('Enter');
  await lane(page, 'data_ready_o').click();
  await page.keyboard.press('Alt+ArrowDown');
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Delete');
  await lane(page, 'data_ready_o').dragTo(lane(page, 'key_ram_q[1]'));

  const expected = ['data_ready_o', 'key_ram_q[1]', 'key_ram_q[1][15:0]'];
  await expect(names(page)).toHaveText(expected);
  await expect(page).toHaveURL(/^(?!.*31-16).*Added&lane=control.data_ready_o/);
  await page.reload();
  await expect(names(page)).toHaveText(expected);
  await expect(lane(page, 'key_ram_q[1][15:0]')).toContainText(/<b>Low.*2312/);
  await expectAccessible(page, '[data-time-pane]');
});

test('changes, values and markers, by keyboard', async ({ page }) => {
  await open(page, '#/simulate/simon64_128-otfk?signal=result_valid_o');
  await page.keyboard.press('1');
  await page.keyboard.press('n');
  await expect(position(page)).toContainText('cycle 45 of');
  await page.keyboard.press('n');
  await expect(tools(page)).toContainText('result_valid_o does not change after this cycle.');

  await lane(page, 'x').click();
  await field(page, 'Value to find').fill('0xA59D_????');
  await page.keyboard.press('Shift+Enter');
  await expect(position(page)).toContainText('cycle 18 of');
  await button(page, 'Mark 2').click();
  await expect(tools(page)).toContainText('18 cycles apart');
  await page.keyboard.press('+');
  await expect(page).toHaveURL(/marker1=0&marker2=18&view=1\d-2\d/);
  const start = Number(await chart(page).getAttribute('data-start'));
  await page.reload();
  await expect(chart(page)).toHaveAttribute('data-start', String(Math.round(start)));
});

test('two fingers zoom', async ({ page, context }) => {
  await open(page, './');
  const zoom = async () => Number(await chart(page).getAttribute('data-zoom'));
  const [before, box] = [await zoom(), await chart(page).locator('canvas').last().boundingBox()];
  const device = await context.newCDPSession(page);
  for (const [type, ...xs] of [
    ['touchStart', 200, 300],
    ['touchMove', 200, 350],
    ['touchMove', 200, 400],
    ['touchEnd'],
  ]) {
    const touchPoints = xs.map((x, id) => ({ id, x: box.x + x, y: box.y + 20 }));
    await device.send('Input.dispatchTouchEvent', { type, touchPoints });
  }
  await expect.poll(zoom).toBeCloseTo(2 * before, 0);
  await expect(position(page)).toContainText('cycle 0 of');
});

test('a second run shows one flipped bit spreading', async ({ page }) => {
  await open(page, '#/simulate/simon64_128-otfk?cycle=1');
  await button(page, 'Difference from a second run').click();
  await page.getByLabel('Bit to flip').selectOption('y[3]');
  await expect(page).toHaveURL(/flip=block.3/);
  await expect(register(page, 'y')).toContainText('≠1');
  await expect(register(page, 'x')).not.toContainText('≠');
  await expect(lane(page, 'y')).toContainText('20646e75, but 20646e7d in the second run');
  const [second] = /[\da-f]{8} [\da-f]{8}/.exec(await page.getByTestId('difference').textContent());
  await expectAccessible(page, '[aria-label=Difference]');

  await page.getByRole('tab', { name: 'Rounds' }).click();
  const firstRound = page.getByRole('row', { name: /^Go to round 0/ });
  await expect(firstRound.getByRole('cell').first()).toHaveText('1');
  await expect(firstRound.locator('u')).toHaveCount(1);

  await page.getByLabel('Waves as XOR').check();
  await page.keyboard.press('ArrowRight');
  await expect(lane(page, 'x')).toContainText('00000008');
  await open(page, '#/simulate/simon64_128-otfk?block=656b696c20646e7d');
  await expect(page.getByTestId('result')).toHaveText(second);
});

test('a million cycles: asked for, stepped through, searched and seen whole', async ({ page }) => {
  await open(page, '#/simulate/simon64_128-otfk?signal=result_valid_o');
  await button(page, 'Add blocks').click();
  await button(page, 'Fill 1 million cycles').click();
  await expect(page).toHaveURL(/seeded=22222&/);
  await button(page, 'Done').click();
  await ready(page);
  await page.getByRole('slider', { name: 'Cycle' }).fill('900010');
  await expect(page.getByRole('region', { name: 'Result' })).toContainText(
    /Result 20001.*matches the model/,
  );
  for (const key of ['PageDown', 'PageDown', 'Shift+ArrowRight']) await page.keyboard.press(key);
  await expect(position(page)).toContainText(/cycle 900091 of 1000035.*round 0/);
  await page.keyboard.press('n');
  await expect(position(page)).toContainText('cycle 900135 of');

  await page.keyboard.press('0');
  const inkAtEnd = (canvas) =>
    canvas
      .getContext('2d')
      .getImageData(canvas.width - 9, 0, 1, canvas.height)
      .data.some(Boolean);
  await expect(chart(page)).toHaveAttribute('data-start', '0');
  await expect
    .poll(() => chart(page).locator('canvas').last().evaluate(inkAtEnd), { timeout: 30_000 })
    .toBe(true);
});

test('a run beyond the limit is refused, and a long one can be cancelled', async ({ page }) => {
  await page.goto('#/simulate/simon64_128-otfk?seeded=1e6');
  await expect(page.getByRole('alert')).toContainText(
    /about 45,000,046 cycles.*at most 12,000,000.*266,665 seeded/,
    { timeout: 20_000 },
  );
  // CTR takes longest to open, as the worker has to count the blocks.
  await page.goto('#/simulate/simon128_256-kap?mode=ctr&seeded=11000000');
  await button(page, 'Cancel').click();
  await button(page, 'Drop the seeded blocks').click();
  await ready(page);
  await expect(position(page)).toContainText('of 73');
});

test('work that must trace all of a long pipeline shows its progress, and stops', async ({
  page,
}) => {
  const link = '#/simulate/simon128_256-kap?seeded=4e6&chart=waves&tools=1&signal=result_o';
  await open(page, `${link}&flip=block.0&lane=result_o&lane=result_o*7-0*weight`);
  const advances = (name) =>
    expect
      .poll(() => page.getByLabel(name).evaluate(({ value }) => value), { timeout: 30_000 })
      .toBeGreaterThan(0);

  await page.keyboard.press('0');
  await advances('Reading the run');
  await button(page, 'Cancel').click();
  await expect(button(page, 'Go on')).toBeVisible();

  await field(page, 'Value to find').fill('0');
  await button(page, 'Find the next').click();
  await advances('Searching');
  await button(page, 'Cancel').click();
  await expect(page.getByRole('progressbar', { name: 'Searching' })).toBeHidden();
});

test('the view is saved as a vector drawing and as a PNG', async ({ page }) => {
  await open(
    page,
    '#/simulate/simon64_128-otfk?view=15-24&cycle=18&marker1=16&marker2=22&lane=group.R%26D&lane=x_q',
  );
  await button(page, 'Export').click();
  const save = async (format) => {
    const [file] = await Promise.all([
      page.waitForEvent('download'),
      button(page, `Waveforms as ${format}`).click(),
    ]);
    return readFileSync(await file.path());
  };
  const { texts, width, images } = await page.evaluate(
    (markup) => {
      const svg = new DOMParser().parseFromString(markup, 'image/svg+xml').documentElement;
      const all = (tag) => [...svg.querySelectorAll(tag)].map((each) => each.textContent);
      return { texts: all('text'), width: Number(svg.getAttribute('width')), images: all('image') };
    },
    String(await save('SVG')),
  );
  expect(texts).toEqual(expect.arrayContaining(['R&D', 'round 17', 'a59de5fe', '6 cycles']));
  expect([texts.includes('656b696c'), images]).toEqual([false, []]);
  expect((await save('PNG')).readUInt32BE(16)).toBe(3 * width);
});

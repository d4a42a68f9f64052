import { expect as quickly, type Page } from '@playwright/test';
import { button, expectAccessible, field, saved, test } from '../support/page';

const expect = quickly.configure({ timeout: 20_000 });

const region = (page: Page, name: string) => page.getByRole('region', { name, exact: true });
const marks = (page: Page) => page.locator('svg [role=option]');
const mark = (page: Page, name: string) => page.locator(`[role=option][aria-label*="${name}"]`);
const menu = (page: Page, name: string) => page.getByRole('combobox', { name, exact: true });
const figures = (page: Page, name: string) =>
  page.getByRole('rowgroup', { name }).getByRole('cell');

async function centre(page: Page, name: string): Promise<[number, number]> {
  const { x, y, width, height } = (await mark(page, name).first().boundingBox()) ?? ({} as never);
  return [x + width / 2, y + height / 2];
}

async function exported(page: Page, item: string): Promise<Buffer> {
  await button(page, 'Export').click();
  return saved(page, item);
}

/** Every paper on Spartan-6, as released links have it. */
const allPapers = '#/compare?technology=spartan-6';

test('opens on one paper beside its twins, which one click moves', async ({ page }) => {
  await page.goto('#/compare');
  await expect(marks(page)).toHaveCount(12);
  await expect(region(page, 'Chart')).toBeInViewport({ ratio: 1 });
  await expect(region(page, 'Published beside live')).toBeInViewport({ ratio: 1 });
  const row = region(page, 'Published beside live').getByRole('row', { name: 'outer-round' });
  await expect(row.getByRole('cell')).toHaveText(['33.11 Gbps', '33.11 Gbps']);
  const [origin, twin] = [0, 1].map((index) => mark(page, 'outer-round').nth(index));
  const before = await origin.boundingBox();

  await button(page, 'Try chaining the blocks').click();
  await expect(row.getByRole('cell')).toHaveText(['33.11 Gbps', /^752\.\d Mbps/]);
  await expect(twin).toHaveAttribute('aria-label', /752.* 1149 slices, live twin, derived/);
  expect((await twin.boundingBox())?.y).toBeGreaterThan((before?.y ?? NaN) + 150);
  await button(page, 'Back to a stream').click();
  await expect(page).toHaveURL(/#\/compare$/);
  await menu(page, 'Technology').selectOption('kintex-7');
  await expect(marks(page)).toHaveCount(24);
  await page.goBack();
  await button(page, 'Add the other papers').click();
  await expect(marks(page)).toHaveCount(20 + 14);
});

test('pointing previews a design, and a click or Enter steps through it', async ({ page }) => {
  await page.goto('#/compare');
  const place = await centre(page, 'cached keys');
  await page.mouse.move(...place);
  await expect(page.getByRole('tooltip').getByRole('img')).toBeInViewport({ ratio: 1 });
  await expect(page.getByRole('tooltip')).toContainText('Live twin, derived');
  const values = '[role=img] text >> text=/^[0-9a-f]{8}$/ >> nth=0';
  await expect(page.getByRole('tooltip').locator(values)).toHaveCSS('display', 'none');
  await page.mouse.click(...place);
  const stepper = page.getByRole('group', { name: 'The design at work' });
  await expect(stepper).toContainText(/cycle [1-9]/);
  expect((await stepper.locator(values).boundingBox())?.height).toBeGreaterThan(9);
  await stepper.getByRole('slider').fill('20');
  const sentence = stepper.locator('p');
  await expect(sentence).toContainText(/round \d+/i);
  const before = await sentence.innerText();
  await button(page, 'Step forward').click();
  await expect(stepper).toContainText('cycle 21 of');
  await expect(sentence).not.toHaveText(before);
  await expect(stepper.getByRole('link')).toHaveAttribute('href', /simulate.*cycle=21$/);
  await expectAccessible(page);

  await page.mouse.move(0, 0);
  await page.getByRole('listbox').press('End');
  await expect(stepper).toHaveCount(0);
  await expect(page.getByRole('tooltip').getByRole('img')).toBeVisible();
  await page.keyboard.press('Enter');
  await expect(stepper.getByRole('img')).toBeVisible();
});

test('an own result that a unit, a filter or a page hides is one click away', async ({ page }) => {
  const results = [
    ['In LUTs', 'spartan-6', 'SIMON 64/128', '', { luts: 500, throughput: 3000 }],
    ['Huge', 'ihp', '', '', { cellArea: 1e9, throughput: 3000 }],
  ];
  await page.addInitScript(
    (saved) => localStorage.setItem('roundscope.own-results', saved),
    JSON.stringify({ version: 1, results }),
  );
  await page.goto('#/compare?cipher=rectangle');
  await button(page, 'Show “In LUTs” without the filter on cipher, in LUTs').click();
  await expect(mark(page, 'In LUTs')).toHaveCount(1);
  await expect(region(page, 'Chart')).not.toContainText('not on this chart');
  await page.getByRole('button', { name: 'Your results on IHP' }).click();
  await button(page, 'Turn to your results').click();
  await expect(page.getByRole('rowheader', { name: 'Huge' })).toBeVisible();
});

test('four pins fit beside the chart at 1280 px', async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 768 });
  const pins = ['otfk', 'prek', 'unroll2', 'nkap'].map((end) => `simon64_128-${end}`);
  await page.goto(`#/compare?technology=artix-7&pin=${pins}`);
  const table = region(page, 'Live cores').getByRole('table');
  await expect(table.getByRole('button', { name: 'Unpin' })).toHaveCount(4);
  const overhang = await table.evaluate(
    ({ parentElement: box }) => box && box.scrollWidth - box.clientWidth,
  );
  expect(overhang).toBe(0);
});

test('the pinned cores are folded away, and no other core is loaded', async ({ page, context }) => {
  const cores = [];
  context.on('request', (request) => request.url().endsWith('.wasm') && cores.push(request));
  await page.goto(allPapers);
  await expect(marks(page)).toHaveCount(20 + 14);
  await expect(region(page, 'Table of the points').locator('tbody tr')).toHaveCount(20 + 14);
  expect(cores).toHaveLength(0);
  await page.getByRole('button', { name: 'Live cores' }).click();
  await expect(figures(page, 'Cycles per block')).toHaveText(['45', '45', '23']);
  await expect(figures(page, 'Published throughput')).toContainText([
    'not given',
    '918.4 Mbps',
    '1421.3 Mbps',
  ]);
  await expect(region(page, 'Chart')).toBeInViewport({ ratio: 1 });
  expect(cores).toHaveLength(3);

  const clock = field(page, 'Run them at');
  await clock.fill('13,56');
  await expect(figures(page, 'Throughput at 13.56 MHz')).toContainText(['19.29', '19.29', '37.73']);
  await clock.press('Enter');
  await clock.clear();
  await clock.pressSequentially('1,000');
  await clock.blur();
  await expect(clock).toHaveValue('1,000');
  await expect(clock).toHaveAccessibleDescription(/ambiguous/);
  await expect(figures(page, 'Throughput at 13.56 MHz')).toHaveCount(3);
});

test('pointer, keyboard and table reach a point, and the link holds the view', async ({ page }) => {
  await page.goto(allPapers);
  await page.mouse.move(...(await centre(page, 'outer-round')));
  await expect(page.getByRole('tooltip')).toContainText(/33109.157 Mbps, 1149 slices.*Doubtful/i);
  await page.getByRole('listbox').press('ArrowRight');
  await page.keyboard.press('End');
  await expect(region(page, 'Details')).toContainText('2952 slices');
  await expect(region(page, 'Details').getByRole('link')).toHaveAttribute(
    'href',
    '#/simulate/simon64_128-unroll44',
  );
  await expect(page).toHaveURL(/point=simon64_128-unroll44/);
  await page.goBack();
  await expect(region(page, 'Details')).toHaveCount(0);

  await menu(page, 'Technology').selectOption('kintex-7');
  await menu(page, 'y').selectOption('energy');
  await button(page, 'Family').click();
  await page.getByRole('checkbox', { name: 'Software' }).check();
  await page.keyboard.press('Escape');
  await button(page, 'Energy per bit').click();
  await expect(page.locator('[aria-sort=ascending]')).toHaveText('Energy per bit');
  await region(page, 'Table of the points').locator('tbody button').first().click();
  await page.reload();
  await expect(marks(page)).toHaveCount(6);
  await expect(region(page, 'Details')).toContainText(/AES.*46.0 nJ\/bit/);
  await button(page, 'Zoom in').click();
  await expect(page).toHaveURL(/zoom=2/);
  expect(await marks(page).count()).toBeLessThan(6);
  await page.goBack();
  await expect(marks(page)).toHaveCount(6);
});

test('a workload moves the points, and can be cancelled', async ({ page }) => {
  await page.goto('#/compare?preset=wetzels-cbc&clock=10MHz&mode=ecb&blocks=100');
  const pipeline = mark(page, 'outer-round');
  await expect(pipeline).toHaveAttribute('aria-label', /447.6 Mbps/);
  await page.getByRole('radio', { name: 'CBC' }).check();
  await expect(pipeline).toHaveAttribute('aria-label', /14.55 Mbps/);

  await page.goto('#/compare?technology=gates&size=128/256&family=serial&blocks=100000');
  await button(page, 'Cancel').click();
  await expect(region(page, 'Workload')).toContainText('Cancelled after');
  await expect(mark(page, 'SIMON 128/256, serial, 1 bit')).toHaveAttribute('aria-label', /not run/);
  await field(page, 'Length').fill('2');
  await expect(region(page, 'Workload')).toContainText('12 of 12 cores ran it');
});

test('the price of each defence stands beside the chart, and a flawed core is marked', async ({
  page,
}) => {
  await page.goto('#/compare?preset=defences');
  const prices = region(page, 'The price of each defence');
  await expect(prices.getByRole('row', { name: /^Domain/ })).toContainText(/89 ×2\.0\s*3,040$/);
  await expect(prices).toBeInViewport({ ratio: 1 });
  await expectAccessible(page);

  await button(page, 'Defence (3)').click();
  await page.getByRole('checkbox', { name: 'Masked wrongly' }).check();
  await page.keyboard.press('Escape');
  await prices.getByRole('button', { name: 'Masked wrongly: glitches' }).click();
  await expect(region(page, 'Details')).toContainText('leaks by glitches. It has no rank.');
});

test('key changes: the lines cross only if the clocks allow it', async ({ page }) => {
  await page.goto('#/compare?preset=wijesinghe-what-if');
  await expect(region(page, 'Crossings')).toContainText('wins from 10 blocks per key');
  await expect(mark(page, 'They cross')).toHaveCount(1);
  await field(page, 'Clock of Precomputed keys').fill('200');
  await expect(region(page, 'Crossings')).toContainText('They do not cross');
});

test('the race runs by cycle, by time and by round', async ({ page }) => {
  await page.goto('#/compare?preset=race&position=24');
  await expect(region(page, 'Unrolled twice')).toContainText('44c8fc20b9dfa07a');
  await expect(region(page, 'On-the-fly key')).toContainText('after round 22');
  await page.getByRole('radio', { name: 'By time' }).check();
  await field(page, 'Clock of Serial, 16 bits per cycle').fill('10 GHz');
  await field(page, 'Clock of Stored-key pipeline, 44 stages').fill('1');
  await button(page, 'To the end').click();
  await expect(region(page, 'The race').getByRole('listitem')).toContainText([
    '1st: 57.6 ns',
    ':',
    ':',
    '4th: 95 µs',
  ]);
  await expect(page.getByRole('img', { name: 'agrees with the model' })).toHaveCount(24);
  await page.getByRole('radio', { name: 'By round' }).check();
  await button(page, 'Play').click();
  await expect(region(page, 'The race')).toContainText(/All hold the same values.*44 of 44 rounds/);
});

test('the choice gives the best design, or the nearest and its broken limit', async ({ page }) => {
  await page.goto('#/compare?preset=budget');
  const first = region(page, 'Designs that fit').getByRole('listitem').first();
  await expect(first).toContainText(/highest throughput.*below the limit of 1,200 GE/);
  await field(page, 'Area in GE, at most').fill('900');
  await expect(region(page, 'Designs that fit')).toContainText('No design fits');
  await expect(first).toContainText(/SIMON 64\/128, serial, 1 bit.*above the limit of 900 GE/);
  await field(page, 'Area in GE, at most').fill('1000');
  await page.getByRole('radio', { name: 'Both ways' }).check();
  await expect(region(page, 'Designs that fit')).toContainText(
    /No design fits.*Without decryption, \d+ designs would fit/,
  );
});

test('in CTR, the choice lists cores that only encrypt', async ({ page }) => {
  await page.goto('#/compare?preset=budget&direction=both&cipher=speck&family=serial&maxarea=1600');
  await expect(region(page, 'Designs that fit')).toContainText('No design fits');
  await page.getByRole('radio', { name: 'Keep secret' }).check();
  await expect(region(page, 'Designs that fit')).toContainText(
    /designs fit.*It only encrypts, which serves both directions in CTR/,
  );
});

test('a presented view has the screen, and a clicker steps the race', async ({ page }) => {
  for (const width of [1024, 1366]) {
    await page.setViewportSize({ width, height: 768 });
    for (const preset of ['wetzels', 'wijesinghe']) {
      await page.goto(`#/compare?preset=${preset}&present=1`);
      const plot = page.locator('svg[role=listbox]');
      await expect(plot).toBeInViewport({ ratio: 1 });
      await expect.poll(async () => (await plot.boundingBox())?.width).toBeGreaterThan(0.9 * width);
      await expect.poll(async () => (await plot.boundingBox())?.height).toBeGreaterThan(520);
    }
    await page.goto('#/compare?preset=race&position=20&present=1');
    await expect(region(page, 'Unrolled twice')).toBeInViewport({ ratio: 1 });
  }
  for (const key of ['PageDown', 'ArrowRight', 'PageDown', 'PageUp'])
    await page.keyboard.press(key);
  await expect(region(page, 'The race')).toContainText('22 of 576 cycles');
  await expect(region(page, 'Designs and input')).toHaveCount(0);
  await expectAccessible(page);
  await button(page, 'Controls').click();
  await expect(region(page, 'Designs and input')).toBeVisible();
});

test('the focus outlives a button that goes or is used up', async ({ page }) => {
  const focusedIn = (name: string) => region(page, name).locator(':focus');
  const unpin = page.getByRole('button', { name: 'Unpin' }).first();
  await page.goto('#/compare?technology=artix-7');
  await unpin.press('Enter');
  await expect(focusedIn('Live cores')).toHaveCount(1);
  await button(page, 'IHP 130 nm').press('Enter');
  await expect(focusedIn('Workload')).toHaveCount(1);
  await page.goto('#/compare?preset=race');
  await unpin.press('Enter');
  await expect(focusedIn('Designs and input')).toHaveCount(1);
  await page.goto('#/compare?preset=budget');
  await button(page, 'Next page').press('Enter');
  await expect(button(page, 'Next page')).toBeDisabled();
  await expect(button(page, 'Next page')).toBeFocused();
});

test('a limit on area does not outlive its unit', async ({ page }) => {
  await page.goto('#/compare/keys?preset=budget');
  await page.getByRole('radio', { name: 'Lattice ECP5' }).check();
  await page.getByRole('link', { name: 'Choose', exact: true }).click();
  await expect(field(page, 'Area in LUTs, at most')).toHaveValue('');
  await expect(field(page, 'Key bits, at least')).toHaveValue('128');
});

test('exports have their sources, and a user’s name stays text', async ({ page }) => {
  const result = ['=1+<b>1', 'spartan-6', '', '', { slices: 500, throughput: 3000 }];
  await page.addInitScript(
    (saved) => localStorage.setItem('roundscope.own-results', saved),
    JSON.stringify({ version: 1, results: [result] }),
  );
  await page.goto('#/compare');
  await expect(mark(page, '=1+<b>1')).toHaveAttribute('aria-label', /your result/);
  await button(page, 'Export').click();
  await button(page, 'Figure for a paper…').click();
  const svg = String(await saved(page, 'SVG'));
  for (const part of ['=1+&#60;b&#62;1', 'Wetzels &#38; Bokslag 2016']) expect(svg).toContain(part);
  expect(svg).not.toContain('var(');
  expect(String(await saved(page, 'PNG')).slice(1, 4)).toBe('PNG');
  await page.keyboard.press('Escape');
  const csv = String(await exported(page, 'Table as CSV'));
  expect(csv.trim().split('\r\n')).toHaveLength(1 + 12 + 1);
  expect(csv).toContain(`"'=1+<b>1",yours`);
});

test('a mangled link names its faults and keeps the rest', async ({ page }) => {
  await page.goto('#/compare?technology=virtex-4&clock=quick&point=simon64_1');
  await expect(page.getByRole('alert')).toContainText([/clock "quick"/, /point "simon64_1"/]);
  await expect(marks(page)).toHaveCount(8 + 8);
  await menu(page, 'Technology').selectOption('virtex-5');
  await expect(page.getByRole('alert')).toHaveCount(0);
});

for (const [file, link, outcome] of [
  ['diehl-table2.csv', '', 'Live cores'],
  ['-prek.wasm', '?technology=artix-7', '918.4 Mbps'],
  ['-outer.wasm', '?preset=wetzels-cbc', /(\d+) of \1 cores ran it/],
] as const) {
  test(`a missing ${file} gives a message and a retry`, async ({ page, context }) => {
    await context.route(`**/*${file}`, (route) => route.fulfill({ status: 503 }));
    await page.goto(`#/compare${link}`);
    await expect(page.getByRole('alert')).toContainText('status 503');
    await context.unrouteAll();
    await button(page, 'Try again').click();
    await expect(page.getByRole('main')).toContainText(outcome);
  });
}

test('Ctrl and the wheel zoom round the pointer, and a drag pans and opens nothing', async ({
  page,
}) => {
  await page.goto(allPapers);
  const [x, y] = await centre(page, '(A8)');
  await page.mouse.move(x, y);
  await page.keyboard.down('Control');
  await page.mouse.wheel(0, -100);
  await page.mouse.wheel(0, -100);
  await page.keyboard.up('Control');
  await expect(page).toHaveURL(/zoom=2(,|%2C)/);
  await page.mouse.down();
  await page.mouse.move(x - 40, y - 30, { steps: 4 });
  await page.mouse.up();
  await expect.poll(async () => (await centre(page, '(A8)'))[0] - x).toBeCloseTo(-40, -1);
  expect((await centre(page, '(A8)'))[1] - y).toBeCloseTo(-30, -1);
  await expect(page).not.toHaveURL(/point=/);
  await page.mouse.click(x - 40, y - 30);
  await expect(page).toHaveURL(/point=/);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test('two fingers zoom, one pans, and a tap still opens a point', async ({ page, context }) => {
    await page.goto(allPapers);
    await page.getByRole('listbox').scrollIntoViewIfNeeded();
    const session = await context.newCDPSession(page);
    const slide = async (fingers: (step: number) => { x: number; y: number }[]) => {
      for (let step = 0; step <= 4; step++) {
        const type = step ? 'touchMove' : 'touchStart';
        await session.send('Input.dispatchTouchEvent', { type, touchPoints: fingers(step) });
      }
      await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    };

    const [x, y] = await centre(page, '(A8)');
    await slide((step) => [-1, 1].map((side) => ({ x, y: y + side * (20 + 10 * step) })));
    await expect(page).toHaveURL(/zoom=3/);
    await slide((step) => [{ x, y: y - 15 * step }]);
    await expect.poll(async () => (await centre(page, '(A8)'))[1] - y).toBeCloseTo(-60, -1);
    await page.touchscreen.tap(x, y - 60);
    await expect(region(page, 'Details')).toContainText('(A8)');
    await button(page, 'It is running below the chart.').tap();
    await expect(page.getByRole('group', { name: 'The design at work' })).toBeInViewport();
  });

  test('a tap selects a point, and every view fits and is accessible', async ({ page }) => {
    test.slow();
    await page.goto('#/compare');
    const [x, y] = await centre(page, 'mixed pipeline');
    await page.touchscreen.tap(x + 8, y + 8);
    await expect(page.getByRole('tooltip')).toBeInViewport({ ratio: 1 });
    for (const [view, text] of [
      ['Chart', 'did not verify'],
      ['Key changes', 'stays ahead'],
      ['Race', 'in the core'],
      ['Choose', 'Of those that fit'],
    ]) {
      await page.getByRole('link', { name: view, exact: true }).click();
      await expect(page.getByRole('main')).toContainText(text);
      await expectAccessible(page);
    }
  });
});

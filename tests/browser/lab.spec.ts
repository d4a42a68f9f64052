import { expect, test as plainTest } from '@playwright/test';
import { csvParse } from '../support/csv';
import { button, expectAccessible, field, saved, test } from '../support/page';

const patience = { timeout: 90_000 };
test.describe.configure({ timeout: 180_000 });

const region = (page, name) => page.getByRole('region', { name, exact: true });
const status = (page, value) =>
  expect(page.locator(`[data-status=${value}]`)).toBeVisible(patience);

async function run(page, hash) {
  await page.goto(`#/lab${hash}`);
  await status(page, 'finished');
}

async function enter(page, name, text) {
  await field(page, name).fill(text);
  await field(page, name).press('Enter');
}

const savedCsv = async (page, name) => csvParse((await saved(page, name, 'utf8')).slice(1));

async function expectAccessibleOnPhone(page) {
  await page.setViewportSize({ width: 390, height: 844 });
  await expectAccessible(page);
}

test('avalanche compares ciphers, and its link holds the view', async ({ page }) => {
  await run(page, '?pairs=100');
  await expect(page.getByText('classroom models')).toBeVisible();
  await expect(page.getByRole('row', { name: 'AES' }).getByRole('cell')).toHaveText([
    '2',
    '2',
    '10',
    '',
  ]);
  await button(page, 'Remove AES 128/128').press('Enter');
  await expect(button(page, 'Remove SIMON 64/128')).toBeFocused();
  await page.getByLabel('Add a cipher').selectOption('twine80');
  await enter(page, 'Bit', '64');
  await expect(page.getByRole('alert')).toHaveText('Type a whole number from 0 to 63.');
  await enter(page, 'Bit', '3');
  await page.reload();
  await status(page, 'finished');
  const rows = await savedCsv(page, 'CSV');
  expect(
    rows.filter(
      (row) =>
        row.design === 'twine80-basic' && row.rounds_done === '0' && row.pairs_that_differ !== '0',
    ),
  ).toMatchObject([{ state_bit: '3', pairs_that_differ: '100' }]);
  await page.goBack();
  await expect(field(page, 'Bit')).toHaveValue('20');
  await expectAccessibleOnPhone(page);
});

// The usual check of requests would take the picture's blob: address for another host.
plainTest(
  'modes encrypts the padlock or one’s own picture, and no other file',
  async ({ page }) => {
    await run(page, '/modes');
    await expect(region(page, 'ECB')).toContainText('1.0 per block');
    await expect(region(page, 'CBC')).toContainText('46.0 per block');
    await expect(region(page, 'CTR')).toContainText('18,432 different blocks');

    const requests = [];
    page.on('request', (request) => /^blob:/.test(request.url()) || requests.push(request.url()));
    const choose = (name, mimeType, text) =>
      page.locator('input[type=file]').setInputFiles({ name, mimeType, buffer: Buffer.from(text) });
    const flag =
      '<svg xmlns="http://www.w3.org/2000/svg" width="32" height="8"><path d="M0,0H32V4H0"/></svg>';
    await choose('flag.svg', 'image/svg+xml', flag);
    await expect(region(page, 'ECB').getByText('2 different blocks', { exact: true })).toBeVisible(
      patience,
    );
    await choose('<b>notes.png', 'image/png', 'plain text');
    await expect(page.getByRole('alert')).toContainText('"<b>notes.png" is not a picture');
    await status(page, 'finished');
    expect((await savedCsv(page, 'CSV')).map((row) => row.different_blocks_out)).toEqual([
      '2',
      '96',
      '96',
    ]);
    expect(requests).toEqual([]);
    await expectAccessibleOnPhone(page);
    await button(page, 'Back to the padlock').click();
    await expect(region(page, 'Plaintext')).toContainText('256 × 192');
  },
);

test('leakage can be cancelled, singles out key bits, and saves its traces', async ({ page }) => {
  await page.goto('#/lab/leakage?traces=1000000000');
  await expect(region(page, 'Core 2')).toContainText('Singled out', patience);
  await button(page, 'Cancel').click();
  await status(page, 'cancelled');
  await expect(page.getByText('This is a model')).toBeVisible();

  await page.getByLabel('Cipher').selectOption('present80');
  await enter(page, 'Traces', '2,000');
  await expect(page).toHaveURL(/design=present80-basic&traces=2000&/);
  await status(page, 'finished');
  await expect(region(page, 'Core 1')).toContainText('The core holds just that.');
  const last = (await savedCsv(page, 'CSV')).filter((row) => row.modelled_traces === '2000');
  expect(
    last.toSorted((a, b) => b.strongest_correlation - a.strongest_correlation)[0].is_right,
  ).toBe('1');
  expect(await savedCsv(page, 'Save 2,000 traces as CSV')).toHaveLength(2000);
  await expectAccessibleOnPhone(page);
});

test('another cipher keeps the three kinds of core, and says where no hypothesis fits', async ({
  page,
}) => {
  await run(page, '/leakage?traces=2000');
  await page.getByLabel('Cipher').selectOption('speck32_64');
  await expect(region(page, 'Core 3')).toContainText('No hypothesis fits', patience);
  await status(page, 'finished');
  await expect(page.getByLabel('Design of core 3')).toHaveValue('speck32_64-nkap');
  await expect(region(page, 'Core 2')).toContainText('Singled out');
});

test('faults spread, do no harm or hang the core', async ({ page }) => {
  await run(page, '/faults');
  const fault = region(page, 'The fault');
  await expect(fault).toContainText(/Wrong in \d+ of 64 bits/);
  await region(page, 'All faults in this register')
    .locator('rect')
    .click({ position: { x: 3, y: 3 } });
  await expect(fault).toContainText('No harm', patience);
  await expect(field(page, 'Bit')).toHaveValue('31');
  await field(page, 'Cycle').press('ArrowUp');
  await expect(fault).toContainText('Wrong in', patience);
  await page.getByRole('link', { name: 'Hit the control' }).click();
  await expect(fault).toContainText('The core hangs', patience);
  await status(page, 'finished');
  expect(await savedCsv(page, 'CSV')).toContainEqual(
    expect.objectContaining({ register: 'busy_q', cycle: '20', effect: 'hang' }),
  );
  await expectAccessibleOnPhone(page);
});

test('a mangled link and a lost core get a message, and a retry', async ({ page }) => {
  await page.route('**/cores/*', (route) => route.abort());
  await page.goto('#/lab/faults?cycle=999&colour=red');
  await expect(page.getByText('could not be loaded')).toBeVisible(patience);
  await page.unroute('**/cores/*');
  await button(page, 'Try again').click();
  await status(page, 'finished');
  await expect(page.getByRole('alert')).toContainText(
    '"colour". Its cycle is 999, but the last is 45.',
  );
});

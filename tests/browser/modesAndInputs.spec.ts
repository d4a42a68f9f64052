import { expect } from '@playwright/test';
import { csvParse } from '../support/csv';
import { button, expectAccessible, field, open, result, saved, test } from '../support/page';

const strip = (page) => page.getByRole('group', { name: 'The mode’s XOR' });

test('in CTR the core takes the counter, and the XOR is drawn outside it', async ({ page }) => {
  const link = '#/simulate/simon64_128-otfk?mode=ctr&iv=656b696c20646e75&block=00000000ffffffff';
  await open(page, link);
  await expect(page.getByTestId('narration')).toContainText('x and y take the counter');
  await expect(strip(page)).toContainText(/keystream +·{16}/);
  await open(page, `${link}&cycle=end`);
  await expect(page.getByTestId('narration')).toHaveText(
    'The keystream for block 1 is on result_o.',
  );
  await expect(strip(page)).toContainText(/keystream +44c8fc20b9dfa07a/);
  await expect(strip(page)).toContainText('ciphertext44c8fc2046205f85');
  await expectAccessible(page);
  await open(page, `${link}&cycle=end&guess=1`);
  await expect(strip(page)).toContainText(/keystream +\?{16}/);
});

test('the XOR follows the result that leaves a pipeline, among seeded blocks too', async ({
  page,
}) => {
  await open(page, '#/simulate/simon64_128-kap?mode=ctr&seeded=500&cycle=300');
  const [, block] = /keystream for (block \d+)/.exec(
    await page.getByTestId('narration').innerText(),
  );
  await expect(strip(page)).toContainText(`CTR, ${block}core`);
  await expect(strip(page)).toContainText(/keystream +[\da-f]{16}/);
});

test('a pasted grid keeps its lines, and can be read by rows instead', async ({ page }) => {
  await open(page, '#/simulate/aes128-axis');
  await expect(page.getByRole('combobox', { name: 'Byte order' })).toHaveCount(0);
  await field(page, 'Key').fill(
    'uint8_t key[16] = { // FIPS 197\n 0x2b, 0x7e, 21, 22, 0x28, 0xae, 0xd2, 0xa6,\n 0xab, 0xf7, 0x15, 0x88, 0x9, 0xcf, 0x4f, 0x3c };',
  );
  await field(page, 'Block').fill('32 88 31 e0\n43 5a 31 37\nf6 30 98 07\na8 8d a2 34');
  await expect(result(page)).toHaveText('3925841d 02dc09fb dc118597 196a0b32');
  await expect(field(page, 'Key')).toHaveJSProperty('scrollLeft', 0);
  await expect(page).toHaveURL(/block=3243f6a8885a308d313198a2e0370734/);
  await button(page, 'Read by rows').click();
  await expect(field(page, 'Block')).toHaveValue('328831e0 435a3137 f6309807 a88da234');
});

test('PRESENT offers its lowest byte first', async ({ page }) => {
  await open(page, '#/simulate/present80-axis');
  await page.getByRole('combobox', { name: 'Byte order' }).selectOption('Low byte first');
  await expect(result(page)).toHaveText('4584227b38c17955');
});

test('with the waves as XOR, the exports hold the XOR', async ({ page }) => {
  await open(page, '#/simulate/simon64_128-prek?flip=block.0&xor=1&cycle=60');
  const values = page.getByRole('table', { name: 'Values at the cursor' });
  await expect(values).not.toContainText(/idle/i);
  const shown = await values
    .getByRole('row')
    .filter({ hasText: /^Datax/ })
    .textContent();
  await page.keyboard.press('e');
  await expect(page.getByRole('dialog')).toContainText('Values are the XOR of two runs.');
  const rows = csvParse(await saved(page, 'Trace as CSV', 'utf8'));
  expect(rows[0]['x_q (XOR of two runs)']).toBe('0x00000000');
  expect(shown).toContain(rows[60]['x_q (XOR of two runs)'].slice(2));
  await expect(page.getByRole('dialog')).toContainText('Saved simon64_128-prek-xor.csv');
  const picture = await saved(page, 'Waveforms as SVG', 'utf8');
  expect(picture).toContain('Values are the XOR of two runs.');
  expect(picture).not.toContain('656b696c');
});

import { expect } from '@playwright/test';
import { strFromU8, unzipSync } from 'fflate';
import { readFile } from 'node:fs/promises';
import { button, expectAccessible, open, test } from '../support/page';

test.describe.configure({ timeout: 120_000 });

const slow = { timeout: 30_000 };
// Count 565 of the designers' known answers.
const [ciphertext, tag] = [
  '66d0d52bf401c6dc1c0ad4dacd1d94c4f3',
  '4845e7276e49bf721c3fc7a2f85f0945',
];
const ascon =
  '#/simulate/ascon_aead128-iterated?ad=303132&message=202122232425262728292a2b2c2d2e2f30';

test('Check judges the page’s Ascon message, and the export holds it', async ({ page }) => {
  await open(page, ascon);
  await page.keyboard.press('c');
  const [field, diagnosis] = [
    page.getByLabel(/^Paste its ciphertext/),
    page.getByTestId('diagnosis'),
  ];
  await field.fill(ciphertext + tag);
  await expect(diagnosis).toContainText('The ciphertext and the tag agree', slow);
  await field.fill(`ct = ${ciphertext}\ntag = ${tag.slice(16)}${tag.slice(0, 16)}`);
  await expect(diagnosis).toContainText('The tag’s halves have changed places', slow);
  await expectAccessible(page, 'dialog');

  await page.keyboard.press('Escape');
  await page.keyboard.press('e');
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'RTL and test bench as ZIP').click(),
  ]);
  const files = unzipSync(await readFile(await download.path()));
  expect(strFromU8(files['ascon_aead128-iterated/tb.sv'])).toContain(tag);
});

test('Check judges the page’s CMAC', async ({ page }) => {
  // RFC 4493.
  const inputs = 'key=2b7e151628aed2a6abf7158809cf4f3c&message=6bc1bee22e409f96e93d7e117393172a';
  await open(page, `#/simulate/aes128-basic?mode=cmac&${inputs}`);
  await page.keyboard.press('c');
  await page.getByLabel('Paste its tag.').fill('070a16b4 6b4d4144 f79bdd9d d04a287c');
  await expect(page.getByTestId('diagnosis')).toContainText(
    'The tag agrees with AES 128/128 in CMAC',
    slow,
  );
});

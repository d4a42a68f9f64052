import { expect } from '@playwright/test';
import {
  button,
  expectAccessible,
  field,
  open,
  position,
  ready,
  result,
  test,
} from '../support/page';

const radio = (page, name) => page.getByRole('radio', { name, exact: true });
const output = (page, name) => page.getByLabel(`${name} of the result`, { exact: true });
const verdict = (page) => page.getByRole('region', { name: 'Result', exact: true });
const strip = (page) => page.getByRole('group', { name: 'The mode’s XOR' });

test('Decrypt leads to the nearest core that can, or to CTR', async ({ page }) => {
  await open(page, '#/simulate/simon64_128-serial1?block=0123456789abcdef');
  await radio(page, 'Decrypt').click();
  await button(page, 'Decrypt the result there').click();
  await expect(page).toHaveURL(/simon64_128-serial-encdec.*decrypt=1/);
  await expect(result(page)).toHaveText('01234567 89abcdef');
  await page.goBack();
  await expect(radio(page, 'Encrypt')).toBeChecked();

  await open(page, '#/simulate/twine80-basic');
  await radio(page, 'Decrypt').click();
  await expect(page.getByLabel('Decryption')).toContainText(/no core for TWINE.* decrypts/);
  await button(page, 'Use CTR').click();
  await radio(page, 'Decrypt').check();
  await expect(page).toHaveURL(/decrypt=1&mode=ctr/);
  await expect(verdict(page)).toContainText('matches the model');
});

test('a text is sealed, opened and refused, on a core that only encrypts', async ({ page }) => {
  await open(page, '#/simulate?tab=results');
  await button(page, 'Message').click();
  await field(page, 'Message').fill('Grüße & 100 %');
  await radio(page, 'Decrypt').click();
  await expect(output(page, 'Text')).toHaveText('Grüße & 100 %');
  await expect(verdict(page)).toContainText(/The tag is right.*matches the model/);
  await expectAccessible(page);

  await button(page, 'Flip its last bit').click();
  await expect(verdict(page)).toContainText('The tag is wrong. No plaintext is released.');
  await page.reload();
  await expect(verdict(page)).toContainText('The tag is wrong.');
  await expect(verdict(page).getByRole('button')).toHaveCount(0);
  await expect(page.getByRole('tabpanel')).toContainText('chain');
  const scrubber = page.getByRole('slider', { name: 'Cycle' }).locator('..');
  await expect(scrubber).toHaveText('subkeynonceADchain');
  await expect(page.getByRole('tabpanel')).not.toContainText('counter');
  await page.goBack();
  await expect(output(page, 'Text')).toHaveText('Grüße & 100 %');
  await radio(page, 'Encrypt').click();
  await expect(field(page, 'Message')).toHaveValue('Grüße & 100 %');
});

test('CMAC shows the subkeys and the tags of RFC 4493', async ({ page }) => {
  const link = '#/simulate/aes128-basic?key=2b7e151628aed2a6abf7158809cf4f3c&mode=cmac&message=';
  await open(page, `${link}&tab=results`);
  await expect(output(page, 'Tag')).toHaveText('bb1d6929e95937287fa37d129b756746');
  await page
    .getByRole('row', { name: /subkey/ })
    .getByRole('button')
    .last()
    .click();
  await expect(strip(page)).toContainText('K2 f7ddac306ae266ccf90bc11ee46d513b');
  await expect(page.getByTestId('narration')).toContainText('secret L');

  await field(page, 'Message').fill('6bc1bee2 2e409f96 e93d7e11 7393172a');
  await expect(output(page, 'Tag')).toHaveText('070a16b46b4d4144f79bdd9dd04a287c');
  await page.getByRole('row', { name: /chain/ }).getByRole('button').last().click();
  await expect(position(page)).toContainText('block 2');
  await expect(strip(page)).toContainText(/message 1 \^ K1.*tag.*070a16b46b4d4144/);
  await page.keyboard.press('x');
  await expect(page.getByTestId('difference')).toContainText(/differs in \d\d of 128 bits/);

  await open(page, `${link}${'5a'.repeat(500)}&tab=results&cycle=300`);
  await expect(page.getByRole('row', { name: /chain 25/ })).toBeInViewport();

  await open(page, `${link}&cycle=end&guess=1`);
  await expect(strip(page)).toContainText('?'.repeat(32));
  await expect(page.locator('main')).not.toContainText('bb1d6929');
});

test('Ascon opens on a known answer, and withholds the text of a forgery', async ({ page }) => {
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await open(page, '#/simulate/ascon_aead128-iterated?tab=results');
  await expect(output(page, 'Ciphertext')).toHaveText('66d0d52bf401c6dc1c0ad4dacd1d94c4f3');
  await expect(verdict(page)).toContainText(/matches the model.*matches the designers’ vector/);
  await button(page, 'Copy the tag').click();
  const copied = await page.evaluate(() => navigator.clipboard.readText());
  expect(copied).toBe('4845e7276e49bf721c3fc7a2f85f0945');

  await button(page, 'Decrypt and verify this result').click();
  await expect(output(page, 'Plaintext')).toHaveText('202122232425262728292a2b2c2d2e2f30');
  await expect(page.getByRole('tabpanel')).toContainText('20212223');
  await button(page, 'Flip its last bit').click();
  await expect(verdict(page)).toContainText('The tag is wrong.');
  await expect(page.getByRole('row', { name: /withheld/ })).toHaveCount(2);
  for (const part of [verdict(page), page.getByRole('tabpanel')])
    await expect(part).not.toContainText(/20212223|4845e727/);
  await button(page, 'Check my implementation').click();
  await page.getByRole('dialog').getByRole('textbox').fill('00'.repeat(17));
  await expect(page.getByRole('dialog')).toContainText('The page’s tag is wrong');
  await page.keyboard.press('Escape');
  await page.setViewportSize({ width: 390, height: 800 });
  await expectAccessible(page);
});

test('mistakes and limits in a message are named', async ({ page }) => {
  await open(page, '#/simulate/speck32_64-iterated?message=0102030405&cycle=end');
  await expect(output(page, 'Ciphertext')).toHaveText(/^[\da-f]{10}$/);
  await expect(strip(page)).toContainText('plaintext 05------');
  await expect(radio(page, 'CMAC')).toBeDisabled();

  await field(page, 'Message').fill('hello');
  await expect(page.getByRole('alert')).toContainText('"h" at character 1');
  await button(page, 'Read it as text').click();
  await ready(page);
  await button(page, 'Convert to hex').click();
  await expect(field(page, 'Message')).toHaveValue('68656c6c6f');
  await field(page, 'Message').fill('00'.repeat(1025));
  await expect(page.getByRole('alert')).toContainText('longer than 1,024 bytes');
  await field(page, 'Message').fill('');
  await expect(page.getByRole('alert')).toContainText('an empty ciphertext, in 0 cycles');
});

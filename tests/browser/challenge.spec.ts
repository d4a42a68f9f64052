import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { button, expectAccessible, field, saved, test } from '../support/page';

const patience = { timeout: 90_000 };
test.describe.configure({ timeout: 180_000 });

const region = (page, name) => page.getByRole('region', { name, exact: true });
const verdict = (page) => region(page, 'Your answer').getByRole('status');
const choose = (page, name, buffer) =>
  page.locator('main input[type=file]').setInputFiles({ name, mimeType: '', buffer });

test('a teacher makes a challenge, and a student opens, attacks and answers it', async ({
  page,
}) => {
  await page.goto('#/lab/challenge');
  await page.getByRole('radio', { name: 'Make' }).check();
  await field(page, 'Title').fill('<b>Week 3');
  await field(page, 'Traces').fill('3000');
  await button(page, 'Make the challenge').click();
  const made = region(page, 'Your challenge');
  await expect(made.getByRole('status')).toHaveText(/^It is solvable.* 3,000 traces/, patience);
  const file = await saved(page, /^Save the challenge/);
  const [, key] = /^Key: (\w{32})$/m.exec(await saved(page, 'Save the key', 'utf8'));
  const kept = await page.evaluate(() => JSON.stringify([location, localStorage, sessionStorage]));
  expect(kept + (await page.content())).not.toContain(key);
  await button(page, 'Show the key').click();
  await expect(made).toContainText(key);
  await expect(made.getByRole('note')).toHaveCount(0);
  await page.getByLabel('Offer students this page’s attack').uncheck();
  await expect(made.getByRole('note')).toContainText('earlier settings');
  await expectAccessible(page);

  await page.goto('#/lab/challenge');
  await page.reload();
  await choose(page, 'download.bin', file);
  await expect(region(page, 'The challenge')).toContainText('<b>Week 3');
  await field(page, 'Your key').fill('0'.repeat(32));
  await expect(verdict(page)).toContainText('That is not the key');
  await button(page, 'Attack with the Lab’s CPA').click();
  await expect(page.locator('main')).toContainText(
    new RegExp(key.match(/.{8}/g).join(' ?')),
    patience,
  );
  await field(page, 'Your key').fill(`0x${key.toUpperCase()}`);
  await expect(verdict(page)).toContainText('That is the key.');

  await choose(page, 'cut.npz', file.subarray(0, 5000));
  await expect(page.getByRole('alert')).toContainText('"cut.npz" is damaged or incomplete');
  await expect(verdict(page)).toContainText('That is the key.');
  await page.setViewportSize({ width: 390, height: 844 });
  await expectAccessible(page);
});

test('a sample of faults gives its key, and a dropped file takes its place', async ({ page }) => {
  await page.goto('#/lab/challenge');
  await button(page, 'Try a sample of faults').click();
  await button(page, 'Attack with the Lab’s DFA').click(patience);
  const key = region(page, 'Candidate keys').getByText(/^[\da-f]{32}$/);
  await field(page, 'Your key').fill(await key.textContent(patience));
  await expect(verdict(page)).toContainText('That is the key.');
  await page.setViewportSize({ width: 390, height: 844 });
  await expectAccessible(page);

  const dataTransfer = await page.evaluateHandle(
    (bytes) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(bytes)], 'aes.npz'));
      return transfer;
    },
    [...readFileSync('tests/fixtures/challenge-v1-faults.npz')],
  );
  await page.dispatchEvent('main', 'drop', { dataTransfer });
  await expect(region(page, 'The challenge')).toContainText('8 faults in AES');
  await expect(field(page, 'Your key')).toBeEmpty();
  expect(page.url()).not.toContain('sample');
});

test('a teacher learns that a challenge is too hard, and can withhold the attack', async ({
  page,
}) => {
  await page.goto('#/lab/challenge?task=make&traces=20&noise=100');
  await page.getByLabel('Offer students this page’s attack').uncheck();
  await field(page, 'Secret key').fill('1b1a1918');
  await button(page, 'Make the challenge').click();
  await expect(field(page, 'Secret key')).toBeFocused();
  await expect(field(page, 'Secret key')).toHaveAccessibleDescription(/32 are needed/);
  const key = '1b1a1918 13121110 0b0a0908 03020100';
  await field(page, 'Secret key').fill(key);
  await button(page, 'Make the challenge').click();
  await expect(region(page, 'Your challenge')).toContainText('does not find the key', patience);
  await button(page, 'See it as a student').click();
  await expect(region(page, 'Attack')).toContainText('turned the page’s attack off');
  await expect(region(page, 'Attack').getByRole('button')).toHaveCount(0);
  await field(page, 'Your key').fill(key);
  await expect(verdict(page)).toContainText('That is the key.');
});

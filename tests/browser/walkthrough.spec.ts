// Follows the guide's walk-through. With PICTURES=1 it also takes the pictures of the docs again.
import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { unzipSync } from 'fflate';
import { button, open, position, ready, register, saved, test } from '../support/page';

const guide = readFileSync('docs/guide/walkthrough.md', 'utf8').replace(/\s+/g, ' ');

/** Both the screen and the guide have these words. */
async function quoted(place, words) {
  await expect(place).toContainText(words, { timeout: 20_000 });
  expect(guide).toContain(words);
}

async function picture(name, place) {
  if (!process.env.PICTURES) return;
  // The waveforms are painted when their tiles arrive, which nothing on the page announces.
  await new Promise((resolve) => setTimeout(resolve, 1000));
  await place.screenshot({ path: `docs/guide/pictures/${name}.png` });
}

test('the picture of Build', async ({ page }) => {
  await page.goto('#/build');
  await page.getByRole('button', { name: 'New', exact: true }).click();
  await page.getByRole('button', { name: /^Find the bug/ }).click();
  await page.getByRole('button', { name: 'Go to the line' }).click({ timeout: 40_000 });
  await expect(page.getByRole('main')).toContainText(/\d MHz/, { timeout: 40_000 });
  await picture('build', page);
});

test('the README’s picture', async ({ page }) => {
  await open(page, '#/simulate/simon64_128-otfk?cycle=18');
  await expect(position(page)).toContainText('round 17');
  await picture('simulate', page);
});

test('the walk-through', async ({ page }) => {
  const screen = (name) => page.getByRole('navigation').getByRole('link', { name });

  await open(page, './');
  await page.keyboard.press('ArrowRight');
  await quoted(position(page), 'round 0');
  await quoted(register(page, 'x'), '656b696c');
  await quoted(register(page, 'y'), '20646e75');
  await quoted(page.locator('svg [data-signal=x_next]'), 'fc8b8a84');
  await picture('round', page.getByRole('region', { name: 'Diagram' }));

  const newX = page.getByRole('slider', { name: 'Bit of new x to trace' });
  await newX.click({ position: { x: 3, y: 6 } });
  await expect(page.getByTestId('bit-formula')).toContainText('new x[31]');
  await picture('bit', page.getByRole('tabpanel', { name: 'Registers' }));

  await page.getByRole('button', { name: /^Difference/ }).click();
  await page.getByLabel('Waves as XOR').check();
  await quoted(page.locator('main'), 'differs in 26 of 64 bits');
  await picture('difference', page.locator('[data-time-pane]'));

  await screen('Compare').click();
  await page.getByLabel('Example').selectOption('Race: four ways to build SIMON');
  const race = page.getByRole('region', { name: 'The race' });
  const track = (name) => race.getByRole('listitem').filter({ hasText: name });
  await button(page, 'To the end').click();
  await quoted(track('On-the-fly key'), '271 cycles');
  await quoted(track(/pipeline.*1st/), '95 cycles');
  await picture('race', race);
  await page.getByRole('radio', { name: 'CBC' }).check();
  await quoted(track(/pipeline.*3rd/), '320 cycles');

  await screen('Simulate').click();
  await ready(page);
  await button(page, 'Export').click();
  const files = unzipSync(await saved(page, 'RTL and test bench as ZIP'));
  expect(Object.keys(files)).toContain('simon64_128-otfk/files.f');
});

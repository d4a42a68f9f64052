// A core from the workbench on the other screens.
import { expect } from '@playwright/test';
import { unzipSync } from 'fflate';
import { expectVerdict, pasteOver, tab, templateText } from '../support/building';
import {
  button,
  expectAccessible,
  field,
  open,
  position,
  ready,
  register,
  saved,
  test,
} from '../support/page';

const simon = templateText('simon64_128.sv');
const patience = { timeout: 50_000 };
const main = (page) => page.getByRole('main');
const go = (page, hash) => page.evaluate((each) => void (location.hash = each), hash);

test.describe.configure({ timeout: 150_000 });

async function stepThrough(page, text) {
  await pasteOver(page, text);
  await expectVerdict(page, 'Wrong');
  await button(page, 'Step through it').click();
  await ready(page);
  return /my-[\w-]+/.exec(page.url())[0];
}

test('a core without a reset fails from its link, and passes for right nowhere', async ({
  page,
}) => {
  await page.goto('#/build');
  const id = await stepThrough(page, simon.replace("busy <= 1'b0;", ''));
  await expect(main(page)).toContainText('powers up with busy = 1');
  await expect(page.getByLabel('Result', { exact: true })).toContainText('differs from the model');
  await expect(button(page, 'Go to round 0, the first that differs')).toBeVisible();
  await expectAccessible(page);

  await button(page, 'Power up with zeros').click();
  await expect(page.getByLabel('Result', { exact: true })).toContainText('matches the model');
  await expect(main(page)).toContainText('is wrong. The result depends on');
  await tab(page, 'Registers').click();
  await expect(register(page, 'k0')).toHaveAttribute('data-role', 'key');
  await tab(page, 'Source').click();
  await expect(page.getByRole('tabpanel')).toContainText('k_next;fffffffd');
  // Which block fails, and after what pause, depends on the random power-up states.
  const block = (await field(page, 'Block').inputValue()).replaceAll(' ', '');
  const link = new URLSearchParams(page.url().split('?')[1]);
  for (let cycle = Number(link.get('cycle')); cycle < Number(link.get('gap1')); cycle++)
    await button(page, 'Next cycle').click();
  await expect(page.getByRole('tabpanel')).toContainText(`plaintext,${block}`);

  await button(page, 'Export').click();
  expect(await saved(page, 'Trace as CSV', 'utf8')).toMatch(/^cycle,rst,start,plaintext,key,done,/);
  const files = unzipSync(await saved(page, 'RTL and test bench as ZIP'));
  expect(Object.keys(files)).toContain('simon64_128/roundscope_tb.sv');
  expect(new TextDecoder().decode(files['simon64_128/README.md'])).toContain('it is wrong');

  await go(page, `#/compare/race?pin=${id},simon64_128-serial16&position=end`);
  await expect(main(page)).toContainText(/No place: 181 cycles.*1st/);
  await go(page, '#/compare/choose?technology=gates');
  await expect(main(page)).toContainText('It is left out', patience);
  await go(page, `#/lab/faults?design=${id}`);
  await expect(main(page)).toContainText(/is wrong.*Clean result/);
  await page.getByRole('link', { name: 'Edit', exact: true }).click();
  await expectVerdict(page, 'Wrong');
});

test('a built core makes the same CMAC as the catalogue’s', async ({ page }) => {
  const tag = page.getByLabel('Tag of the result');
  await open(page, '#/simulate/simon64_128-otfk?mode=cmac');
  const expected = await tag.textContent();
  await page.goto('#/build');
  await pasteOver(page, simon);
  await expectVerdict(page, 'Right');
  await page.getByTitle('Step through it, with its schematic').click();
  await ready(page);
  await button(page, 'Message').click();
  await page.getByRole('radio', { name: 'CMAC', exact: true }).check();
  await expect(page).toHaveURL(/simulate\/my-.*mode=cmac/);
  await expect(tag).toHaveText(expected);
});

test('a core that never finishes can be stepped, and sits out the race', async ({ page }) => {
  await page.goto('#/build');
  const id = await stepThrough(page, simon.replace("done <= 1'b1;", "busy <= 1'b1;"));
  await expect(main(page)).toContainText('The core had given no result');
  await go(page, `#/simulate/${id}?cycle=5`);
  await expect(position(page)).toContainText('cycle 5 of');
  await button(page, 'Next cycle').click();
  await expect(position(page)).toContainText('round 5');

  await go(page, `#/compare/race?pin=${id},simon64_128-otfk`);
  await expect(main(page)).toContainText('gives no result, so it sits out');
  await go(page, `#/compare?pin=${id},simon64_128-otfk`);
  await expect(page.getByLabel('Live cores').first()).toContainText(/On-the-fly key.*has no speed/);
  await go(page, `#/lab/modes?design=${id}`);
  await expect(page.getByRole('alert')).toContainText('gives no result for block 1');
});

test('a catalogue core leads to a copy of itself, from its source and from its facts', async ({
  page,
}) => {
  const link = page.getByRole('link', { name: 'Edit a copy' });
  for (const name of ['source', 'design']) {
    await open(page, `#/simulate/speck32_64-iterated?tab=${name}`);
    await expect(link).toHaveAttribute('href', '#/build?copy=speck32_64-iterated');
  }
});

test('a core leaves the other screens when its text breaks or its project is deleted', async ({
  page,
}) => {
  await page.goto('#/build');
  const short = simon.replace('ROUNDS = 44', 'ROUNDS = 40');
  const id = await stepThrough(page, short);
  await go(page, `#/lab/avalanche?cipher=${id}&pairs=100`);
  await expect(page.getByRole('row', { name: /SIMON/ }).getByRole('cell').nth(2)).toHaveText('40');

  const offered = page.getByLabel('Add a cipher');
  await go(page, '#/build');
  await pasteOver(page, short.replace('endmodule', ''));
  await expectVerdict(page, 'Does not build');
  await go(page, '#/lab/avalanche');
  await expect(offered).not.toContainText('Your');

  await go(page, '#/build');
  await stepThrough(page, short);
  await go(page, '#/lab/avalanche');
  await expect(offered).toContainText('Your');
  await go(page, '#/build');
  await page.getByRole('button', { name: /^Projects: / }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Delete', exact: true }).click();
  await go(page, `#/simulate/${id}`);
  await expect(main(page)).toContainText('This core was deleted');
  await button(page, 'Go on without it').click();
  await ready(page);
  await go(page, `#/simulate/${id}`);
  await page.getByRole('link', { name: 'Restore it' }).click();
  await expectVerdict(page, 'Wrong');
});

import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { button, expectAccessible, field, open, saved, test } from '../support/page';

const slow = { timeout: 20_000 };
const fixture = (name) => readFileSync(`tests/fixtures/${name}.json`, 'utf8');
const dialog = (page) => page.getByRole('dialog');
const listed = (page) => page.getByRole('list', { name: 'Results' }).getByRole('listitem');
const storedAs = (page, name) =>
  page.evaluate((key) => JSON.parse(localStorage.getItem(key)), `roundscope.${name}`);

/** As an earlier visit left it. */
const store = (page, items) =>
  page.addInitScript((entries) => {
    for (const [name, text] of entries) localStorage[`roundscope.${name}`] ??= text;
  }, Object.entries(items));

async function openResults(page) {
  await page.goto('#/compare');
  await button(page, 'Your results').click(slow);
  await expect(dialog(page)).toBeVisible();
}

const restore = (page, content) =>
  page.locator('input[type=file]').setInputFiles({
    name: 'saved.json',
    mimeType: 'application/json',
    buffer: Buffer.from(content),
  });

test('a double click adds once and removes one', async ({ page }) => {
  await store(page, { 'own-results': fixture('own-results-v1') });
  await openResults(page);
  await field(page, 'Name').fill('New');
  await dialog(page).getByRole('combobox', { name: 'Technology', exact: true }).fill('Spartn-6');
  await field(page, 'Area (LUTs)').fill('90');
  await button(page, 'Add').dblclick({ delay: 50 });
  await page.keyboard.press('Enter');
  await expect(dialog(page)).toContainText('Added 1 result.New technology: "Spartn-6".');
  await expect(listed(page)).toHaveCount(4);
  for (const left of [3, 2]) {
    await listed(page).first().getByRole('button').dblclick({ delay: 50 });
    await expect(listed(page)).toHaveCount(left);
  }
  await button(page, 'Undo').dblclick({ delay: 50 });
  await expect(listed(page)).toHaveCount(3);
  await expect(dialog(page)).toContainText('Removed New.');
});

test('Remove all can be undone after Esc and a reload, until it is made final', async ({
  page,
}) => {
  await store(page, { 'own-results': fixture('own-results-v1') });
  await openResults(page);
  await button(page, 'Remove all').click();
  await page.keyboard.press('Escape');
  await page.reload();
  await openResults(page);
  await expectAccessible(page, 'dialog');
  await button(page, 'Undo').click();
  await expect(listed(page)).toHaveCount(3);
  expect(await storedAs(page, 'own-results')).toMatchObject(JSON.parse(fixture('own-results-v1')));

  await button(page, 'Remove all').click();
  page.once('dialog', (question) => question.accept());
  await button(page, 'Delete for good').click();
  await expect(button(page, 'Undo')).toBeHidden();
  expect(JSON.stringify(await storedAs(page, 'own-results'))).not.toContain('Tiny');
});

test('two tabs that add at the same moments lose nothing', async ({ page, context }) => {
  const tabs = [page, await context.newPage()];
  for (const tab of tabs) {
    await openResults(tab);
    await tab.getByRole('radio', { name: 'Paste or open a table' }).check();
  }
  async function addOnTheBeat({ tab, start }) {
    const picker = document.querySelector('dialog input[type=file]');
    for (let turn = 0; turn < 20; turn++) {
      const transfer = new DataTransfer();
      transfer.items.add(new File([`Name,Device,LUTs\nTab ${tab} turn ${turn},ecp5,1`], 'a.csv'));
      await new Promise((done) => setTimeout(done, start + 100 * turn - Date.now()));
      picker.files = transfer.files;
      picker.dispatchEvent(new Event('change', { bubbles: true }));
    }
  }
  const start = Date.now() + 500;
  await Promise.all(tabs.map((one, tab) => one.evaluate(addOnTheBeat, { tab, start })));
  for (const tab of tabs) await expect(listed(tab)).toHaveCount(40);
  expect((await storedAs(page, 'own-results')).results).toHaveLength(40);
});

test('a link to the chart of a part number opens that of its family', async ({ page }) => {
  const results = [['Mine', 'XC6SLX9', '', '', { slices: 50, throughput: 9 }]];
  await store(page, { 'own-results': JSON.stringify({ version: 1, results }) });
  await page.goto('#/compare?technology=own:xc6slx9');
  await expect(page.getByRole('rowheader', { name: 'Mine' })).toBeAttached(slow);
  await expect(page.getByText('Xilinx Spartan-6 FPGA')).toBeVisible();
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test('one file holds all that the first release stored', async ({ page }) => {
  await store(page, {
    'own-results': fixture('own-results-v1'),
    progress: fixture('progress-v1'),
    programs: fixture('program-drafts-v1'),
    theme: '"dark"',
  });
  await open(page, './');
  await button(page, 'Your work').click();
  const file = await saved(page, 'Save everything', 'utf8');
  const released = JSON.parse(fixture('backup-v1'));
  const progress = { ...released.progress, version: 2, answersShown: [], solutionsShown: [] };
  expect(JSON.parse(file)).toEqual({ ...released, progress });
  await expect(dialog(page)).toContainText('3 results, 6 marks of progress and 2 program drafts.');
  await expectAccessible(page, 'dialog');
});

test('restoring adds to what is there, and asks the browser to keep it', async ({ page }) => {
  const draft = { design: 'present80-softcore', text: '; here\n', time: 1 };
  await store(page, {
    'own-results': '{"version":1,"results":[["Here","ecp5","","",{"luts":1}]]}',
    programs: JSON.stringify({ version: 1, drafts: [draft] }),
  });
  await page.addInitScript(() => {
    navigator.storage.persist = async () => (window.askedToPersist = true);
  });
  await open(page, '#/simulate/present80-softcore');
  await button(page, 'Your work').click();
  await restore(page, fixture('backup-v1').replace('"time"', '"when"'));
  await expect(dialog(page)).toContainText('damaged at "programs.drafts.0". Nothing was changed.');
  await expect(dialog(page)).toContainText('Compare1 result');
  expect(await page.evaluate(() => window.askedToPersist)).toBeUndefined();

  await restore(page, fixture('backup-v1'));
  await expect(dialog(page)).toContainText('Added 3 results, 6 marks of progress and 2 program');
  expect(await page.evaluate(() => window.askedToPersist)).toBe(true);
  await page.reload();
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
  await button(page, 'Your work').click();
  await expect(dialog(page)).toContainText(/4 results.*2 exercises solved.*3 program drafts/);
  await restore(page, fixture('backup-v1'));
  await expect(dialog(page)).toContainText('already here');
  await page.keyboard.press('Escape');
  await button(page, 'Edit program').click(slow);
  await expect(dialog(page).getByRole('textbox')).toHaveValue(/Müller’s second try/);
});

test('progress with very many seeds lists only the latest', async ({ page }) => {
  const solved = Array.from({ length: 80_000 }, (_, seed) => `${seed}/budget`);
  await page.goto('#/learn');
  await restore(page, JSON.stringify({ ...JSON.parse(fixture('progress-v1')), solved }));
  const seeds = page.getByRole('list', { name: 'Seeds' }).getByRole('listitem');
  await expect(seeds.last()).toHaveText('And 79,800 earlier seeds', slow);
  await expect(seeds.first()).toContainText('Seed 79999');
});

import { expect } from '@playwright/test';
import { readFileSync } from 'node:fs';
import {
  editor,
  expectVerdict,
  pasteOver,
  results,
  retypeLine,
  tab,
  templateText,
} from '../support/building';
import { button, expectAccessible, open, ready, test } from '../support/page';

const newcomersCore = readFileSync('tests/fixtures/hdl/newcomer_simon.v', 'utf8');
const patience = { timeout: 50_000 };
const file = (page, name) =>
  page.getByRole('navigation', { name: 'Files' }).getByRole('button', { name });

test.describe.configure({ timeout: 120_000 });

test('a newcomer pastes a wrong SIMON, is led to the line, mends it, sees it proved and charted', async ({
  page,
}) => {
  await open(page, './');
  await page.getByRole('link', { name: 'Build', exact: true }).click();
  await pasteOver(page, newcomersCore);
  await expectVerdict(page, 'Wrong');
  await expect(page).toHaveTitle('Build lab3 · RoundScope');
  await expect(results(page)).toContainText('SIMON 32/64');
  await expect(results(page)).toContainText('rol(x, 7)');
  await expect(page.locator('.cm-fault')).toContainText('wire [15:0] s8 =');
  await expectAccessible(page);

  await button(page, 'Step through it').click();
  await ready(page);
  await expect(page).toHaveURL(/#\/simulate\/my-.*signal=s8/);
  await page.goBack();

  await button(page, 'Go to the line').click();
  await retypeLine(page, 'wire [15:0] s8 = {left[7:0], left[15:8]};');
  await expectVerdict(page, 'Right');
  await expect(page.locator('.cm-fault')).toHaveCount(0);

  await button(page, 'Prove').click();
  await expectVerdict(page, 'Proved');
  await button(page, 'Find it on the chart').click();
  const card = page.getByLabel('Details');
  await expect(card).toContainText('lab3', patience);
  await expect(card).toContainText(/\d GE/, patience);

  // Designs live in memory, so this one has to be made again from the stored project.
  await page.reload();
  await expect(card).toContainText('lab3', patience);
  await expect(card).toContainText(/\d GE/, patience);
});

test('errors stand at their lines, no result outlives its text, and a runaway is stopped', async ({
  page,
  context,
}) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await page.emulateMedia({ colorScheme: 'dark' });
  // With its worker held back, the first build never ends.
  await context.route('**/assets/worker-*.js', async (route) => {
    const response = await route.fetch();
    if (!(await response.text()).includes('fullDesign')) await route.fulfill({ response });
  });
  await page.goto('#/build');
  await button(page, 'Stop').click();
  await expectVerdict(page, 'Stopped');
  await context.unrouteAll({ behavior: 'ignoreErrors' });
  await button(page, 'Try again').click();
  await expectVerdict(page, 'Right');
  const simon = templateText('simon64_128.sv');

  await pasteOver(page, simon.replace('y ^ f ^ k0;', 'y ^ ^ ;'));
  await expectVerdict(page, 'Does not build');
  await expect(page.getByRole('list', { name: 'Problems' })).toContainText('line 28');
  await button(page, 'Go to the line').click();
  await expect(page.locator('.cm-activeLine')).toContainText('y ^ ^');
  await expect(page.locator('.cm-lint-marker-error').first()).toBeVisible();
  await expectAccessible(page);

  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 5000);
  await page.keyboard.type(' ');
  await expect(results(page)).toContainText('before your last change');
  await expect(page.locator('.cm-lint-marker-error')).toHaveCount(0);
  await page.clock.resume();

  const endless = simon.replace(
    '  assign ciphertext',
    '  for (genvar i = 0; i >= 0; i++) wire w = x[0];\n$&',
  );
  await pasteOver(page, endless);
  await expect(results(page)).toContainText('infinite loop', patience);
  await editor(page).press('ControlOrMeta+End');
  await expect(editor(page)).toContainText('i >= 0');
  await pasteOver(page, simon);
  await expectVerdict(page, 'Right');
});

test('a copy of a catalogue core runs, takes settings, and gives them up for a pasted core', async ({
  page,
}) => {
  await page.goto('#/build?copy=simon64_128-otfk');
  await expect(page).toHaveTitle(/Copy of simon64_128-otfk/);
  await expectVerdict(page, 'Right');
  await expect(page).toHaveURL(/#\/build$/);
  await expect(file(page, 'simon_otfk.sv')).toHaveAttribute('aria-current', 'true');

  await tab(page, 'Parameters').click();
  await page.getByLabel('KeyWords', { exact: true }).fill('3');
  await page.getByLabel('Cipher', { exact: true }).selectOption('simon64_96');
  await expectVerdict(page, 'Right');
  await expect(results(page)).toContainText('SIMON 64/96');
  await expectAccessible(page);

  await pasteOver(page, templateText('speck64_128.sv'));
  await expect(page.getByRole('main')).toContainText('That is another core');
  await expectVerdict(page, 'Right');
  await expect(results(page)).toContainText('SPECK 64/128');

  await tab(page, 'Ports').click();
  const protocol = page.getByRole('textbox', { name: 'Protocol' });
  await protocol.fill((await protocol.innerText()).replace('start', 'strat'));
  await expectVerdict(page, 'Cannot be run');
  await expect(page.getByRole('list', { name: 'Problems' })).toContainText('strat');
  await expectAccessible(page);
  await button(page, 'Work it out again').click();
  await expectVerdict(page, 'Right');
});

test('files are added, renamed and deleted while Yosys is missing, and a retry loads it', async ({
  page,
  context,
}) => {
  await context.route(/yosys.*\.(gz|bin|wasm)/, (route) => route.fulfill({ status: 503 }));
  await page.goto('#/build');
  await expect(page.getByRole('alert')).toContainText('Yosys did not load');
  await button(page, 'New').click();
  await page.getByRole('button', { name: /^My PRESENT/ }).click();
  await expect(editor(page)).toContainText('module present128');
  await editor(page).press('ControlOrMeta+Home');
  await page.keyboard.type('// first\n');

  await button(page, 'Add a file').click();
  await page.getByLabel('Name of the file').fill('PRESENT128.v');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('dialog')).toContainText('already has "present128.v"');
  await page.getByLabel('Name of the file').fill(' notes ');
  await page.keyboard.press('Enter');
  await expect(editor(page)).toBeFocused();
  await page.keyboard.type('// second');
  await button(page, 'Delete this file').click();
  await expect(file(page, 'notes.sv')).toHaveCount(0);
  await button(page, 'Undo').click();
  await expect(editor(page)).toHaveText('// second');

  // Each file has its own undo, which a new name does not lose.
  await file(page, 'present128.v').click();
  await button(page, 'Rename this file').click();
  await page.getByLabel('Name of the file').fill('top.v');
  await page.keyboard.press('Enter');
  await expect(editor(page)).toContainText('// first');
  await editor(page).press('ControlOrMeta+z');
  await editor(page).press('ControlOrMeta+z');
  await expect(editor(page)).not.toContainText('// first');
  await file(page, 'top.v').press('ArrowRight');
  await expect(editor(page)).toHaveText('// second');

  // The last edit also tries again, so Yosys stays missing until the click.
  await page.evaluate(() =>
    addEventListener('click', () => (document.body.dataset.retried = 'yes'), true),
  );
  await context.route(/yosys.*\.(gz|bin|wasm)/, async (route) =>
    (await page.getAttribute('body', 'data-retried')) ? route.continue() : route.fallback(),
  );
  await button(page, 'Try again').click();
  await expectVerdict(page, 'Right');
});

test('other screens never fetch Yosys, not even for a core from another browser', async ({
  page,
  context,
}) => {
  const fetched = [];
  context.on('request', (request) => fetched.push(request.url()));
  await open(page, './');
  for (const [link, text] of [
    ['compare', 'live twin (derived)'],
    ['lab/faults', 'What to try'],
    ['learn', 'One SIMON round'],
    ['simulate/my-k3f9a1', 'built in another browser'],
    ['compare/race?pin=my-k3f9a1,simon64_128-otfk', 'built in another browser'],
  ]) {
    await page.goto(`#/${link}`);
    await expect(page.getByRole('main')).toContainText(text, patience);
  }
  await button(page, 'Go on without it').click();
  await expect(page.getByRole('main')).toContainText('On-the-fly key');
  const yosys = () => fetched.filter((url) => /yosys.*\.(gz|bin|wasm)/.test(url));
  expect(yosys()).toEqual([]);

  await page.goto('#/build');
  await expect.poll(yosys).toHaveLength(1);
});

test('a marked line out of view is pointed to, and a proof and a tab outlast a new name and width', async ({
  page,
}) => {
  const simon = templateText('simon64_128.sv');
  await page.goto('#/build');
  await pasteOver(page, simon.replace('y ^ f ^ k0', 'y ^ f') + '\n'.repeat(80));
  await expectVerdict(page, 'Wrong');
  const signpost = page.getByRole('button', { name: /^Line 28: / });
  await signpost.click();
  await expect(page.locator('.cm-fault')).toBeInViewport();
  await expect(signpost).toHaveCount(0);

  await pasteOver(page, simon);
  await expectVerdict(page, 'Right');
  await button(page, 'Prove').click();
  await expectVerdict(page, 'Proved');
  await page.getByRole('button', { name: /^Projects: / }).click();
  await page.getByLabel('Name of the project').fill('Renamed');
  await page.keyboard.press('Escape');
  await page.goto('#/lab/avalanche');
  await expect(page.getByLabel('Add a cipher')).toContainText('Renamed', patience);
  await page.goBack();
  await expectVerdict(page, 'Proved');

  await tab(page, 'Ports').click();
  await page.setViewportSize({ width: 390, height: 844 });
  await expect(page.getByRole('separator')).toHaveCount(0);
  await expect(tab(page, 'Ports')).toHaveAttribute('aria-selected', 'true');

  await editor(page).press('Space');
  await expectVerdict(page, 'Right');
});

test('a masked core has its protocol completed, and leads on to the Lab', async ({ page }) => {
  await page.goto('#/build');
  await button(page, 'New').click();
  await page.getByRole('button', { name: /^My masked core/ }).click();
  await expect(results(page)).toContainText('shares and random inputs', { timeout: 50_000 });

  await tab(page, 'Ports').click();
  const protocol = page.getByRole('textbox', { name: 'Protocol' });
  await protocol.getByText('random').dblclick();
  await page.keyboard.type('0');
  await tab(page, 'Verdict').click();
  await expectVerdict(page, 'Right');
  await expect(results(page)).toContainText('rnd is held at a constant');

  await tab(page, 'Ports').click();
  await protocol.press('ControlOrMeta+End');
  await page.keyboard.type('always rn');
  await page.getByRole('option', { name: 'rnd' }).click();
  await page.keyboard.type(' = ra');
  await page.getByRole('option', { name: 'random', exact: true }).click();
  await expectVerdict(page, 'Right');
  await expect(results(page)).toContainText('rnd, new in every cycle');

  await tab(page, 'Verdict').click();
  await results(page).getByRole('link', { name: 't-test' }).click();
  await expect(page).toHaveURL(/#\/lab\/ttest\?design=my-/);
});

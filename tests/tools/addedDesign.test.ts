// A real core with no probes, view, paper or stored results, added while the site runs.
import { execFileSync } from 'node:child_process';
import { mkdtemp, readdir, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium, expect as expectOnPage } from '@playwright/test';
import { unzipSync } from 'fflate';
import { preview } from 'vite';
import { afterAll, afterEach, beforeAll, beforeEach, expect, test, vi } from 'vitest';
import { launchOptions } from '../../wasm/chromium';
import { runTool } from '../../wasm/tools';
import { modelOf } from '../../web/ciphers/models';
import { designById } from '../../web/designs/registry';
import { buildAddingSite, gatesOf, plainSpeck } from '../support/addingSite';
import { button, position, result, saved } from '../support/page';

const [quick, slow] = [plainSpeck(1), plainSpeck(4)];
const see = expectOnPage.configure({ timeout: 30_000 });
const noProbes = 'This core has no probes, so its rounds cannot be shown.';
let root, server, browser, page, faults;

const circuits = new Map();

async function add(design) {
  await page.route('**/plain.gates', (route) => route.fulfill({ body: circuits.get(design) }));
  await page.evaluate((each) => void window.registry.addDesign(each), design);
}

const go = (hash) => page.evaluate((each) => void (location.hash = each), hash);
const shows = (text) => see(page.locator('main')).toContainText(text);

beforeAll(async () => {
  root = await mkdtemp(join(tmpdir(), 'roundscope-'));
  vi.stubEnv('NODE_ENV', 'production');
  await buildAddingSite(root, [quick, slow]);
  for (const design of [quick, slow]) circuits.set(design, await gatesOf(design));
  const site = { root, build: { outDir: 'site' }, preview: { host: '127.0.0.1', port: 0 } };
  server = await preview({ configFile: false, ...site });
  browser = await chromium.launch(launchOptions());
});

afterAll(async () => {
  await browser?.close();
  await server?.close();
  await rm(root, { recursive: true });
});

beforeEach(async () => {
  page = await browser.newPage({ viewport: { width: 1366, height: 768 }, serviceWorkers: 'block' });
  faults = [];
  page.on('pageerror', ({ message }) => faults.push(message));
  await page.goto(server.resolvedUrls.local[0]);
  await page.evaluate(`import('/registry.js').then((each) => void (window.registry = each))`);
});

afterEach(async () => {
  const alerts = await page.getByRole('alert').allTextContents();
  await page.close();
  expect([...faults, ...alerts]).toEqual([]);
});

test('its link opens once it is added, and a replacement runs from the same cycle', async () => {
  await go('#/simulate/plain?cycle=7');
  await shows('No such design');
  await add(quick);
  await see(position(page)).toHaveText('cycle 7 of 23, working');
  await see(result(page)).toContainText('a868 42f2');
  await shows('The core works on block 1.');
  await button(page, 'Next cycle').click();
  await add(slow);
  await see(position(page)).toHaveText('cycle 8 of 89, working');
  await button(page, 'Next phase').click();
  await see(position(page)).toHaveText('cycle 89 of 89, out');
});

test('it joins an open picker, and every tab of Simulate has something to say', async () => {
  await see(result(page)).toBeVisible();
  await page.keyboard.press('d');
  await page.getByRole('combobox', { name: 'Search the designs' }).fill('stranger');
  await add(quick);
  await page.getByRole('option', { name: /stranger/ }).click();
  for (const [tab, text] of Object.entries({
    Rounds: noProbes,
    Source: 'module plain_speck',
    Results: 'match',
    Design: 'no proof has been run',
    Figures: /has not been synthesised.*toggles per bit/,
    Registers: 'busy',
  })) {
    await page.getByRole('tab', { name: tab }).click();
    await see(page.getByRole('tabpanel')).toContainText(text);
  }
  await page.getByRole('button', { name: /^Difference/ }).click();
  await see(page.getByTestId('difference')).toContainText(/differs in [1-9]\d* of 32 bits/);

  await button(page, 'Export').click();
  const vectors = unzipSync(await saved(page, 'Round vectors as ZIP'));
  expect(Object.keys(vectors)).toEqual(
    ['keys', 'inputs', 'results'].map((name) => `plain-vectors/${name}.hex`),
  );
  expect(await saved(page, 'Trace as VCD', 'utf8')).toContain('busy');
  expect(await saved(page, 'Diagram as SVG', 'utf8')).toContain('plain_speck');
});

test('seeded blocks can be stepped through and presented', async () => {
  await add(quick);
  await go('#/simulate/plain?seeded=1000&cycle=2305&present=1');
  await shows('The core works on block 101.');
  await button(page, 'Next phase').click();
  await shows('The ciphertext of block 101 is on result_o');
});

test('Check knows what a chain gave a seeded block', async () => {
  await add(quick);
  await go('#/simulate/plain?mode=cbc&iv=00000000&seeded=3&cycle=53');
  await see(position(page)).toContainText('block 3, working');
  const [output] = /\b[\da-f]{4} [\da-f]{4}/.exec(await result(page).innerText());
  await page.keyboard.press('c');
  const dialog = page.getByRole('dialog');
  const named = await dialog.locator('code').nth(1).innerText();
  const { key } = quick.cipher.vector;
  const valueOf = (text) => BigInt(`0x${text.replace(' ', '')}`);
  expect(modelOf(quick.cipher).crypt(key, valueOf(named), false)).toBe(valueOf(output));
});

const pins = 'pin=plain,speck32_64-iterated';

test.each([
  [`#/compare?${pins}`, /32 × 100 MHz \/ 23.*no point on the chart/, '32 × 100 MHz / 89'],
  [`#/compare/keys?${pins}`, 'Key and first block: 24 cycles', 'Key and first block: 90 cycles'],
  [`#/compare/race?${pins}&position=end`, /1st: 93 cycles.*no probes/, '2nd: 357 cycles'],
  ['#/lab/modes?design=plain', '23.0 per block', '89.0 per block'],
  ['#/lab/faults?design=plain', /See cycle 20 .*no probes/, 'See cycle 76 '],
])('%s runs it, and runs again when it is replaced', async (link, before, after) => {
  await add(quick);
  await go(link);
  await shows(before);
  await add(slow);
  await shows(after);
});

test.each([quick, slow])('the Lab finds its key from its power (%#)', async (design) => {
  await add(design);
  await go('#/lab/leakage?design=plain');
  await shows('The core holds just that.');
});

test('the command line lists, runs, traces and exports it', async () => {
  const command = (...words) =>
    execFileSync(process.execPath, [join(root, 'cli/roundscope.js'), ...words], {
      encoding: 'utf8',
    });
  const input = ['--key', '1918111009080100', '--block', '6574694c'];
  expect(JSON.parse(command('list', '--json')).at(-1)).toMatchObject({
    id: 'plain',
    proved: false,
  });
  expect(JSON.parse(command('run', 'plain', ...input, '--json'))).toMatchObject({
    outputs: ['a86842f2'],
    cycles: { perBlock: 23 },
  });
  expect(command('trace', 'plain', ...input, '--format', 'csv')).toContain('0xa868,0x42f2');

  const folder = join(root, 'exported');
  command('export', 'plain', folder);
  await runTool('iverilog', ['-g2012', '-f', 'files.f'], folder);
  expect(await runTool('vvp', ['a.out'], folder)).toContain('PASS');
});

test('no worker has a copy of the catalogue, but the one that recognises copies of its cores', async () => {
  const assets = join(root, 'site/assets');
  const { summary } = designById('simon64_128-prek');
  const scripts = (await readdir(assets)).filter((name) => name.endsWith('.js'));
  const texts = await Promise.all(scripts.map((name) => readFile(join(assets, name), 'utf8')));
  const others = texts.filter((text) => !text.includes('needs no protocol'));
  expect(others.filter((text) => text.includes(summary))).toHaveLength(1);
});

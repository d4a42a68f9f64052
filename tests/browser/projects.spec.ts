// Keeping, opening and sharing the projects of Build. None of it waits for Yosys.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect } from '@playwright/test';
import { strFromU8, unzipSync } from 'fflate';
import { editor } from '../support/building';
import { button, expectAccessible, field, saved, test } from '../support/page';

const fixture = (name) => `tests/fixtures/projects/${name}`;
const record = JSON.parse(readFileSync(fixture('record-v1.json'), 'utf8'));
const opener = (page) => page.getByRole('button', { name: /^Projects: / });
const files = (page) => page.getByRole('navigation', { name: 'Files' });
const textsIn = (zip) =>
  Object.values(unzipSync(zip))
    .map((bytes) => strFromU8(bytes))
    .join();

test.beforeEach(({ context }) => context.route('**/yosys-*.bin', () => {}));

async function visit(page, hash = '#/build') {
  await page.goto(hash);
  await expect(editor(page)).toBeVisible({ timeout: 20_000 });
}

async function command(page, name) {
  await opener(page).click();
  await page.getByRole('dialog').getByRole('button', { name }).click();
}

async function write(page, text) {
  await editor(page).focus();
  await page.keyboard.press('ControlOrMeta+Home');
  await page.keyboard.insertText(text);
}

/** Puts records in the database, and gives all that it holds. */
const database = (page, records = [], version = undefined) =>
  page.evaluate(
    async ([given, wanted]) => {
      const result = (request) =>
        new Promise((done) => (request.onsuccess = () => done(request.result)));
      const opening = indexedDB.open('roundscope', wanted);
      opening.onupgradeneeded = ({ oldVersion }) =>
        oldVersion || opening.result.createObjectStore('projects', { keyPath: 'id' });
      const connection = await result(opening);
      const store = connection.transaction('projects', 'readwrite').objectStore('projects');
      for (const each of given) store.put(each);
      return result(store.getAll()).finally(() => connection.close());
    },
    [records, version],
  );
const storedText = (page) => expect.poll(async () => JSON.stringify(await database(page)));

test('a reload straight after typing loses nothing, even of megabytes', async ({ page }) => {
  await visit(page);
  const buffer = Buffer.from('// A line of a long netlist.\n'.repeat(100_000));
  await page.locator('input[name=files]').setInputFiles({ name: 'long.v', mimeType: '', buffer });
  await expect(opener(page)).toHaveText('long');
  for (const text of ['first ', 'second ']) {
    await write(page, text);
    await page.reload();
    await expect(editor(page)).toContainText(text);
  }
  await expect(editor(page)).toContainText('second first // A line');
  await expect
    .poll(() => page.evaluate(() => Object.keys(localStorage).join()))
    .not.toContain('unsaved');
  expect(await database(page)).toHaveLength(1);
});

test('a second tab follows the first, and changes at the same moment are both kept', async ({
  page,
  context,
}) => {
  await visit(page);
  await write(page, '// shared\n');
  await storedText(page).toContain('// shared');
  const other = await context.newPage();
  await visit(other);
  await write(other, '// later\n');
  await expect(editor(page)).toContainText('// later');

  const tabs = [page, other];
  // Neither can write until both have typed.
  await page.evaluate(async () => {
    const opening = indexedDB.open('roundscope');
    await new Promise((done) => (opening.onsuccess = done));
    const store = opening.result.transaction('projects', 'readwrite').objectStore('projects');
    const hold = () => window.released || (store.count().onsuccess = hold);
    hold();
  });
  for (const [index, tab] of tabs.entries()) await write(tab, `// tab ${index}\n`);
  await page.evaluate(() => (window.released = true));
  await storedText(page).toMatch(/(?=.*tab 0)(?=.*tab 1)(?=.*second version)/);
  expect(await database(page)).toHaveLength(2);
  const told = () =>
    Promise.all(tabs.map((tab) => tab.getByText('Both versions are kept').count()));
  await expect.poll(async () => (await told()).sort()).toEqual([0, 1]);
  for (const [index, tab] of tabs.entries()) {
    await tab.reload();
    await expect(editor(tab)).toContainText(`// tab ${index}// later`);
  }
});

test('with a full disk the text stays, can be saved, and is stored once there is room', async ({
  page,
}) => {
  await page.addInitScript(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (...args) {
      if (!sessionStorage.room) throw new DOMException('', 'QuotaExceededError');
      return put.apply(this, args);
    };
  });
  await visit(page);
  await write(page, '// precious\n');
  const alert = page.getByRole('alert').filter({ hasText: 'storage is full' });
  await expect(alert).toBeVisible();
  expect(textsIn(await saved(page, 'Save as ZIP'))).toContain('// precious');

  const questions = [];
  page.on('dialog', (question) => questions.push(question.type()) && question.accept());
  await page.reload();
  expect(questions).toEqual(['beforeunload']);
  await expect(editor(page)).toContainText('// precious');
  await expect(alert).toBeVisible();
  await page.evaluate(() => (sessionStorage.room = 1));
  await write(page, '// more\n');
  await expect(alert).toBeHidden();
  await storedText(page).toContain('// more\\n// precious');
  expect(await database(page)).toHaveLength(1);
});

test('with storage refused, Build works and says so', async ({ page }) => {
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException('', 'SecurityError');
    };
    for (const name of ['indexedDB', 'localStorage', 'sessionStorage'])
      Object.defineProperty(window, name, { get });
  });
  await visit(page);
  await write(page, '// precious\n');
  await expect(page.getByRole('alert')).toContainText('refuses to store projects');
  expect(textsIn(await saved(page, 'Save as ZIP'))).toContain('// precious');
});

test('version 1 opens, and what is damaged or newer is never overwritten', async ({ page }) => {
  await page.goto('#/about');
  const newer = { ...record, id: 'newer', project: { ...record.project, version: 2 } };
  await database(page, [record, newer, { id: 'damaged' }]);
  await visit(page);
  await expect(opener(page)).toHaveText('Zähler');
  await expect(page.getByText('2 projects that this release cannot read')).toBeVisible();

  const spoiled = { ...newer, id: record.id };
  await database(page, [spoiled]);
  await write(page, '// mine\n');
  await storedText(page).toContain('// mine');
  const all = await database(page);
  expect(all).toEqual(expect.arrayContaining([spoiled, newer, { id: 'damaged' }]));

  await database(page, [], 2);
  await write(page, '// too late\n');
  await expect(page.getByRole('alert')).toContainText('A newer release');
  expect(await database(page)).toEqual(all);
});

test('projects are renamed, duplicated, deleted, brought back and backed up', async ({ page }) => {
  await visit(page);
  await opener(page).click();
  await field(page, 'Name of the project').fill('Lab 3');
  await expectAccessible(page, 'dialog');
  await button(page, 'Duplicate').click();
  await expect(opener(page)).toHaveText('Lab 3 copy');
  await expect(opener(page)).toBeFocused();
  await write(page, '// the copy\n');
  await command(page, 'Delete');
  await expect(opener(page)).toHaveText('Lab 3');
  await button(page, 'Undo').click();
  await expect(editor(page)).toContainText('// the copy');

  await button(page, 'Your work').click();
  await expect(page.getByRole('dialog')).toContainText('2 projects');
  const buffer = await saved(page, 'Save everything');
  await page.keyboard.press('Escape');
  await command(page, 'Delete');
  await page.reload();
  await opener(page).click();
  await page.getByText('Deleted (1)').click();
  await expect(button(page, 'Restore Lab 3 copy')).toBeVisible();
  page.once('dialog', (question) => question.accept());
  await button(page, 'Erase Lab 3 copy').click();
  await storedText(page).not.toContain('// the copy');
  await page.keyboard.press('Escape');

  await button(page, 'Your work').click();
  await page
    .locator('dialog input[type=file]')
    .setInputFiles({ name: 'a.json', mimeType: '', buffer });
  await expect(page.getByRole('dialog')).toContainText('Added 1 project.');
  await storedText(page).toContain('// the copy');
});

test('a folder is dropped or chosen, files are added, and a ZIP gives it all back', async ({
  page,
}, info) => {
  const folder = info.outputPath('lab');
  const tree = {
    'rtl/top.v': '// top\r\n',
    'rtl/sub/part.sv': '',
    'obj_dir/x.v': '',
    'a.pdf': '',
    '../top.v': '// newer',
  };
  for (const [path, text] of Object.entries(tree)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  await visit(page);
  const browser = await page.context().newCDPSession(page);
  async function drop(path, y) {
    const data = { items: [], files: [path], dragOperationsMask: 1 };
    const send = (type) => browser.send('Input.dispatchDragEvent', { type, x: 300, y, data });
    await send('dragEnter');
    await send('dragOver');
    await expect(page.getByText('Open as a new project')).toBeVisible();
    await send('dragOver');
    await send('drop');
  }
  const leftOut = page.getByText(/Opened 2 files.*obj_dir\/.*a\.pdf/);
  await drop(folder, 300);
  await expect(leftOut).toBeVisible();
  await button(page, 'Dismiss').click();
  await page.locator('input[name=folder]').setInputFiles(folder);
  await expect(leftOut).toBeVisible();
  await expect(opener(page)).toHaveText('lab');

  await files(page).getByRole('button', { name: 'top.v' }).first().click();
  await drop(info.outputPath('top.v'), 700);
  await expect(editor(page)).toHaveText('// newer');
  await button(page, 'Undo').click();
  await expect(editor(page)).toHaveText('// top');

  await opener(page).click();
  const buffer = await saved(page, 'Save as ZIP');
  await write(page, '// changed\n');
  await page.locator('input[name=files]').setInputFiles({ name: 'lab.zip', mimeType: '', buffer });
  await expect(opener(page)).toHaveText('lab 2');
  await expect(files(page)).toContainText('part.sv');

  await drop(join(folder, 'a.pdf'), 300);
  await expect(page.getByRole('alert')).toContainText('no Verilog file');
  await expect(opener(page)).toHaveText('lab 2');
});

test('a link opens beside the own project, as text', async ({ page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await visit(page);
  const markup = '// <img src=x onerror="window.ran=1">';
  await write(page, `${markup}\n`);
  await command(page, 'Copy a link');
  await expect(page.getByText('Link copied. It holds')).toBeVisible();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  await page.evaluate(() => navigator.clipboard.writeText(''));
  await button(page, 'Copy link').click();
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe(link);
  await write(page, '// mine\n');

  await visit(page, link);
  await expect(opener(page)).toHaveText('My SIMON 2');
  await expect(editor(page)).toContainText(markup);
  expect(await page.evaluate(() => window.ran)).toBeUndefined();
  await expect(page).toHaveURL(/#\/build$/);
  await storedText(page).toContain('// mine');

  await visit(page, link.slice(0, -40));
  await expect(page.getByRole('alert')).toContainText('cut short');
  const fresh = await context.newPage();
  await visit(fresh, `#/build?project=${readFileSync(fixture('link-v1.txt'), 'utf8').trim()}`);
  await expect(opener(fresh)).toHaveText('Zähler');
});

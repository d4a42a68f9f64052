import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { editor, expectVerdict, pasteOver, retypeLine } from '../support/building';
import { controlled, isYosysStored, slow, test as hosted } from '../support/host';
import { button, expectAccessible, ready, saved, test } from '../support/page';

const solution = (id, name) =>
  readFileSync(`tests/fixtures/assignments/simon32_64-${id}/${name}.sv`, 'utf8');
const round = solution('round', 'simon_round');
const keyStep = solution('key-step', 'simon_key_step');
const teachers = readFileSync('tests/fixtures/teachers-assignment.md', 'utf8');

const checks = (page) => page.getByRole('region', { name: 'Checks' });
const task = (page) => page.getByRole('region', { name: 'Task' });
const files = (page) => page.getByRole('navigation', { name: 'Files' }).getByRole('button');
const upload = (name, content) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(content) });
const bringIn = (page, ...uploads) => page.locator('input[name=files]').setInputFiles(uploads);
const withoutYosys = (context) => context.route('**/yosys-*.bin', () => {});

async function entry(page, title) {
  await page.goto('#/learn');
  return page.getByRole('listitem').filter({ has: page.getByRole('link', { name: title }) });
}

async function choose(page, name) {
  await button(page, 'Your code').click();
  await page.getByRole('dialog').getByRole('button', { name }).click();
}

async function write(page, text) {
  await editor(page).focus();
  await page.keyboard.press('ControlOrMeta+Home');
  await page.keyboard.insertText(text);
}

test.describe.configure({ timeout: 150_000 });

test('a student goes from a wrong round to a core that the teacher grades as right', async ({
  page,
}, info) => {
  await page.goto('#/learn');
  await page.getByRole('link', { name: "SIMON's round function" }).click();
  await expectVerdict(page, 'Not begun');

  await pasteOver(page, round.replace(/assign y_next = x;/, 'assign y_next = y;'));
  await expectVerdict(page, 'Not right yet');
  const picture = checks(page).getByRole('img', { name: 'Your waveform over the right one' });
  await expect(picture).toBeInViewport({ ratio: 1 });
  await expect(picture).toContainText('y_next is first wrong');
  await expectAccessible(page);
  await checks(page).getByRole('button', { name: 'Go to line' }).click();
  await retypeLine(page, 'assign y_next = x;');
  await expectVerdict(page, 'Proved');

  await button(page, 'Next assignment').click();
  await expect(editor(page)).toContainText('module simon_key_step');
  await pasteOver(page, keyStep);
  await expectVerdict(page, 'Proved');
  await button(page, 'Next assignment').click();
  await button(page, 'Use my code').click();
  await expectVerdict(page, 'Not right yet');

  await button(page, 'Step through it in Build').click();
  await button(page, 'Step through it').click();
  await ready(page);
  await page.goBack();
  await button(page, 'Back to the assignment').click();
  await pasteOver(page, solution('core', 'simon_core').replace("32'b11111010", "32'b11111011"));
  await expect(picture).toContainText('is first wrong in cycle 9', slow);
  for (const text of ['▲ first wrong', 'block_out'])
    await expect(picture.getByText(text, { exact: true })).toBeInViewport({ ratio: 0.9 });
  await pasteOver(page, solution('core', 'simon_core'));
  await expectVerdict(page, 'Right');
  await expect(checks(page).getByRole('row', { name: /Latency/ })).toContainText(
    /simulated.*at most \d+ cycles.*\d+ cycles/,
  );
  await expect(checks(page)).toContainText('our own solution');
  await expect(checks(page)).toContainText('All goals met', slow);

  await button(page, 'Hand in').click();
  await expect(page.getByRole('dialog')).toContainText('RoundScope sends nothing');
  await expectAccessible(page, 'dialog');
  const [folder, csv] = [info.outputPath('class'), info.outputPath('marks.csv')];
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'student-a.zip'), await saved(page, 'Save the ZIP'));
  const command = ['dist/cli/roundscope.js', 'grade', 'simon32_64-core', folder, '--output', csv];
  execFileSync(process.execPath, command, { stdio: 'pipe' });
  expect(readFileSync(csv, 'utf8')).toMatch(/student-a.*,right,/);
  await page.keyboard.press('Escape');

  await expect(await entry(page, 'An iterative core')).toContainText('All goals met');
  await page.reload();
  await expect(await entry(page, 'One key step')).toContainText('Right');
  await expect(await entry(page, 'Decryption')).toContainText('Not begun');

  // An edit elsewhere is not checked against the assignment, so its standing is not known.
  await page.goto('#/build');
  await write(page, '// later\n');
  await expect(await entry(page, 'An iterative core')).toContainText('Begun');
});

test('the contest gives a score and a point, and an edit leaves nothing of them current', async ({
  page,
}) => {
  await page.goto('#/learn/assignment/10');
  await expect(editor(page)).toBeVisible(slow);
  await bringIn(
    page,
    upload('entry.sv', solution('core', 'simon_core')),
    upload('simon_round.sv', round),
    upload('simon_key_step.sv', keyStep),
  );
  await expect(files(page)).toHaveText(['entry.sv', 'simon_key_step.sv', 'simon_round.sv']);
  await expectVerdict(page, 'Right');
  const contest = page.getByRole('region', { name: 'Contest' });
  await expect(contest.locator('output')).toHaveText(/^[\d,]+$/, slow);
  await expect(contest.getByRole('img')).toContainText(/Your core scores.*The catalogue has/);
  await expectAccessible(page);

  await write(page, 'oops ');
  await expect(page.locator('[inert]').filter({ hasText: 'Score' })).toBeVisible();
  await expectVerdict(page, 'Does not run');
  await expect(contest).toContainText('once it is right');
  await expect(page.locator('.cm-lintRange-error').first()).toBeVisible();
});

test.describe('while Yosys has not come', () => {
  test.beforeEach(({ context }) => withoutYosys(context));

  test('the contents load no editor, and the task and its hints can be read', async ({ page }) => {
    const loaded = [];
    page.on('response', (response) => loaded.push(response));
    page.on('request', (request) => /yosys/.test(request.url()) && loaded.push(undefined));
    await page.goto('#/learn');
    await expect(page.getByText('Not begun')).toHaveCount(10);
    expect(loaded).not.toContain(undefined);
    const scripts = loaded.filter((response) => response.url().endsWith('.js'));
    for (const script of scripts) expect(await script.text()).not.toContain('cm-content');

    await page.getByRole('link', { name: 'An iterative core' }).click();
    await expect(checks(page)).toContainText('Loading Yosys');
    await expect(task(page).getByRole('img', { name: 'Timing diagram' })).toBeVisible();
    const hints = page.getByRole('region', { name: 'Hints' }).getByRole('listitem');
    await expect(hints).toHaveCount(0);
    await page.getByRole('button', { name: 'Show hint 1' }).press('Enter');
    await page.keyboard.press('Enter');
    await expect(hints).toHaveCount(2);
    await expect(await entry(page, 'An iterative core')).toContainText('Not begun');
  });

  test('work outlasts a reload, a fresh start and a change of computer', async ({
    page,
    browser,
    baseURL,
  }) => {
    await page.goto('#/learn/assignment/simon32_64-round');
    await write(page, '// precious\n');
    await page.reload();
    await expect(editor(page)).toContainText('// precious');
    await button(page, 'Hand in').click();
    const zip = await saved(page, 'Save the ZIP');
    await page.keyboard.press('Escape');

    await choose(page, 'Start again');
    await expect(editor(page)).not.toContainText('// precious');
    await page.reload();
    await expect(editor(page)).toContainText('module simon_round');
    await expect(editor(page)).not.toContainText('// precious');
    await choose(page, /round function 1 file/);
    await expect(editor(page)).toContainText('// precious');

    await page.goto('#/learn/assignment/2');
    await choose(page, "SIMON's round function");
    await expect(files(page)).toHaveText(['simon_key_step.sv', 'simon_round.sv']);
    await button(page, 'Undo').click();
    await expect(files(page)).toHaveText(['simon_key_step.sv']);

    const elsewhere = await browser.newContext({ baseURL, serviceWorkers: 'block' });
    await withoutYosys(elsewhere);
    const other = await elsewhere.newPage();
    await other.goto('#/learn/assignment/1');
    await bringIn(other, upload('handed in.ZIP', zip));
    await expect(editor(other)).toContainText('// precious');
    await elsewhere.close();
  });

  test('a second tab follows the first, from before the first edit', async ({ page, context }) => {
    const second = await context.newPage();
    for (const tab of [second, page]) await tab.goto('#/learn/assignment/1');
    await expect(editor(second)).toBeVisible(slow);
    await write(page, '// first\n');
    await expect(editor(second)).toContainText('// first');
    await write(second, '// second\n');
    await expect(editor(page)).toContainText('// second');
    await button(page, 'Your code').click();
    await expect(page.getByRole('dialog').getByRole('listitem')).toHaveCount(1);
    await expectAccessible(page, 'dialog');
  });

  test('a link brings the teacher’s changes, and the work stays', async ({ page, baseURL }) => {
    let answer = { body: teachers };
    await page.route('**/labs/*', (route) => route.fulfill(answer));
    await page.goto('#/learn/assignment?from=labs/week%201.md');
    await expect(task(page).getByRole('link')).toHaveAttribute(
      'href',
      `${baseURL}labs/handout.txt`,
    );
    await write(page, '// precious\n');

    answer = { body: teachers.replace('Exchange', 'Swap') };
    await (await entry(page, 'Swap two nibbles')).click();
    await expect(task(page)).toContainText('Swap the halves');
    await expect(page.getByText('file has changed')).toBeVisible();
    await expect(editor(page)).toContainText('// precious');

    answer = { status: 404 };
    await page.reload();
    await expect(page.getByText(/as you last opened it.*404/)).toBeVisible();
    await expect(task(page)).toContainText('Swap the halves');
    await expect(editor(page)).toContainText('// precious');

    answer = { body: teachers.replace('Swap two nibbles', 'Week 1') };
    await page.reload();
    await expect(page).toHaveTitle(/^Week 1/);
    await expect(editor(page)).toContainText('// precious');
    await (await entry(page, 'Swap two nibbles')).click();
    await expect(page).toHaveTitle(/^Swap two nibbles/);
  });

  test('a link that gives no assignment says why', async ({ page }) => {
    const answers = {
      'gone.md': [{ status: 404 }, /gone.md could not be loaded.*404/],
      'login.md': [{ body: '\n<!DOCTYPE html><p>Log in' }, /is a web page/],
      'typo.md': [{ body: teachers.replace('top:', 'tpo:') }, /typo.md.*line 2\d.*tpo/],
    };
    for (const [name, [answer, message]] of Object.entries(answers)) {
      await page.route(`**/labs/${name}`, (route) => route.fulfill(answer));
      await page.goto(`#/learn/assignment?from=labs/${name}`);
      await expect(page.getByRole('alert')).toContainText(message);
    }
    await page.goto('#/learn/assignment/nothing');
    await expect(page.getByRole('alert')).toContainText('no assignment "nothing"');
    await expectAccessible(page);
  });
});

hosted('a link to another host is not followed', async ({ page, host }, info) => {
  await page.route(`${host.url}**`, (route) => route.abort());
  const asked = [];
  page.on('request', (request) => request.url().startsWith(host.url) && asked.push(request.url()));
  await page.goto(`${info.project.use.baseURL}#/learn/assignment?from=${host.url}lab.md`);
  await expect(page.getByRole('alert')).toContainText(/no site but its own.*Save the file/);
  expect(asked).toEqual([]);
});

hosted.describe('offline', () => {
  hosted.use({ serviceWorkers: 'allow' });

  hosted('a teacher’s file, saved by Notepad, is kept and checked', async ({ page, host }) => {
    await page.goto('#/learn');
    const text = Buffer.from(`\ufeff${teachers.replaceAll('\n', '\r\n')}`, 'utf16le');
    await page.locator('input[accept*=".md"]').setInputFiles(upload('Lab 1.MD', text));
    await expectVerdict(page, 'Not begun');
    await expect.poll(() => isYosysStored(page), slow).toBe(true);
    await controlled(page);
    host.stop();

    await page.reload();
    await pasteOver(
      page,
      'module swap (input [7:0] a, output [7:0] y); assign y = {a[3:0], a[7:4]}; endmodule',
    );
    await expectVerdict(page, 'Proved');
    await expect(await entry(page, 'Swap two nibbles')).toContainText('Right');
    await page.getByRole('link', { name: 'The contest' }).click();
    await expect(checks(page).getByRole('img', { name: 'Throughput against area' })).toBeVisible(
      slow,
    );
  });
});

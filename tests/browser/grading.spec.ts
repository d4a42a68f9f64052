import { execFile } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { expect } from '@playwright/test';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { endless } from '../../bench/classWork';
import { button, expectAccessible, field, saved, test } from '../support/page';

const solution = (id, file) =>
  readFileSync(`tests/fixtures/assignments/simon32_64-${id}/${file}.sv`, 'utf8');
const round = solution('round', 'simon_round');
const core = [solution('core', 'simon_core'), round, solution('key-step', 'simon_key_step')].join(
  '',
);

const zipOf = (files) =>
  Buffer.from(
    zipSync(Object.fromEntries(Object.entries(files).map(([path, text]) => [path, strToU8(text)]))),
  );

const run = (...words) =>
  promisify(execFile)(process.execPath, ['dist/cli/roundscope.js', ...words]);

/** A path with `/` at its end is an empty folder. */
function writeClass(folder, files) {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, `${path}x`)), { recursive: true });
    if (!path.endsWith('/')) writeFileSync(join(folder, path), content);
  }
  return folder;
}

async function drop(page, path) {
  const browser = await page.context().newCDPSession(page);
  const data = { items: [], files: [path], dragOperationsMask: 1 };
  const send = (type) => browser.send('Input.dispatchDragEvent', { type, x: 300, y: 300, data });
  await send('dragEnter');
  await send('dragOver');
  await expect(page.getByText('Grade this class')).toBeVisible();
  await send('dragOver');
  await send('drop');
}

const chooseZip = (page, files) =>
  page
    .locator('input[name=files]')
    .setInputFiles({ name: 'class.zip', mimeType: 'application/zip', buffer: zipOf(files) });

const results = (page) => page.getByRole('region', { name: 'Results' });
const rowOf = (page, name) => page.getByRole('row').filter({ has: button(page, name) });
const students = (page) => page.getByRole('rowheader').getByRole('button');
const graded = (page, text) => expect(results(page)).toContainText(text, { timeout: 90_000 });

const wouldAskToLeave = (page) =>
  page.evaluate(() => !dispatchEvent(new Event('beforeunload', { cancelable: true })));

test.describe.configure({ timeout: 150_000 });

test('a dropped class gets the CSV and the pages that the command writes', async ({
  page,
}, info) => {
  const folder = writeClass(info.outputPath('class'), {
    'student-a/rtl/CORE.SV': core,
    'Étudiante B.zip': zipOf({
      'work/mine.sv': core.replaceAll('busy', 'working').replaceAll('simon_', 'my_'),
      '__MACOSX/work/._mine.sv': '\0',
    }),
    '学生丙.sv': core.replace("32'b11111010", "32'b11111011"),
    '=1+1 <b>.v': 'module broken (input a, output b);\n  assign b = ;\nendmodule\n',
    'student-f/': '',
  });
  await run('export', 'simon32_64-multi4', join(folder, 'student-e'));
  await page.goto('#/learn/grade?assignment=simon32_64-contest');
  await expect(page.getByText(/No code, name or result leaves this/)).toBeVisible();
  await expectAccessible(page);
  await field(page, 'Seed').fill('77');
  await drop(page, folder);
  await graded(page, 'Graded 6 submissions: 3 right, 1 wrong and 2 errors.');

  await expect(rowOf(page, 'student-a')).toContainText('Étudiante B.zip');
  await expect(rowOf(page, 'student-e')).toContainText('simon32_64-multi4');
  await expect(rowOf(page, '=1+1 <b>')).toContainText('line 2');
  await expect(rowOf(page, 'student-f')).toContainText('It is empty.');
  await expectAccessible(page);

  await button(page, 'Score').press('Enter');
  await expect(students(page).first()).toHaveText('student-e');
  await page.keyboard.press('Enter');
  await expect(students(page).nth(2)).toHaveText('student-e');

  await button(page, '学生丙').press('Enter');
  const frame = page.frameLocator('iframe');
  await expect(frame.getByRole('heading', { level: 1 })).toHaveText('学生丙');
  await frame.getByRole('heading', { level: 1 }).click();
  await page.keyboard.press('Escape');
  await expect(button(page, '学生丙')).toBeFocused();

  await page.getByRole('radio', { name: 'Summary' }).check();
  await frame.getByRole('link', { name: 'The leaderboard' }).click();
  await expect(frame.getByRole('heading', { name: 'Throughput against area' })).toBeVisible();
  await expect(frame.locator('body')).toContainText('student-a');
  await page.getByLabel('Names on the leaderboard').uncheck();
  await expect(frame.locator('body')).not.toContainText('student-a');

  expect(await wouldAskToLeave(page)).toBe(true);
  const csv = await saved(page, 'Save CSV', 'utf8');
  expect(await wouldAskToLeave(page)).toBe(false);
  const pages = Object.entries(unzipSync(await saved(page, 'Save pages as ZIP')));

  const [output, written] = [info.outputPath('grades.csv'), info.outputPath('pages')];
  await run(
    'grade',
    'simon32_64-contest',
    folder,
    '--output',
    output,
    '--pages',
    written,
    '--seed',
    '77',
    '--no-names',
  );
  expect(csv).toBe(readFileSync(output, 'utf8'));
  expect(pages).toHaveLength(2 + 6);
  for (const [path, bytes] of pages) {
    expect(strFromU8(bytes), path).toBe(readFileSync(join(written, path), 'utf8'));
  }

  await page.getByRole('radio', { name: 'Students' }).check();
  await page.setViewportSize({ width: 390, height: 800 });
  await expectAccessible(page);
});

test('an endless submission costs only its row, and a run can be stopped', async ({ page }) => {
  await page.goto('#/learn/grade');
  await chooseZip(page, {
    'student-a.sv': endless.replace('simon_core', 'simon_round'),
    'student-b.sv': round,
  });
  await expect(page.getByText('Found 2 submissions. Now choose the assignment.')).toBeVisible();
  await page.getByLabel('Assignment', { exact: true }).selectOption('simon32_64-round');
  await expect(page).toHaveURL(/assignment=simon32_64-round/);
  await field(page, 'Seconds for a verdict').fill('soon');
  await expect(button(page, 'Grade')).toBeDisabled();
  await field(page, 'Seconds for a verdict').fill('5');
  await page.keyboard.press('Enter');
  await graded(page, 'Graded 2 submissions: 1 right and 1 error.');
  await expect(rowOf(page, 'student-a')).toContainText('stopped without a verdict after 5 seconds');

  await page.evaluate(() => (location.hash = '#/learn/plan'));
  await expect(results(page)).toBeHidden();
  await page.goBack();
  await button(page, 'Grade again').click();
  await button(page, 'Keep them').click();
  await expect(students(page)).toHaveCount(2);

  await button(page, 'Grade again').click();
  await button(page, 'Replace them').click();
  await expect(page.getByRole('progressbar', { name: 'Submissions graded' })).toBeVisible();
  await expect.poll(() => page.workers().length).toBeGreaterThan(1);
  await button(page, 'Stop').click();
  await expect(results(page)).toContainText(/Stopped after [01] of 2 submissions/);
  await expect(button(page, 'Save CSV')).toBeHidden();
  await expect.poll(() => page.workers().length, { timeout: 15_000 }).toBe(0);
});

test('what is no class is refused, and Yosys can be asked for again', async ({ page, context }) => {
  await context.route(/yosys.*\.bin/, (route) => route.fulfill({ status: 503 }));
  await page.goto('#/learn/grade?assignment=simon32_64-round');
  await chooseZip(page, { '.DS_Store': '' });
  await expect(page.getByText('There is no submission in that.')).toBeVisible();
  await chooseZip(page, { 'student-a.sv': round });
  await expect(page.getByRole('alert')).toContainText('Yosys did not load');
  await context.unrouteAll();
  await button(page, 'Try again').click();
  await graded(page, 'Graded 1 submission: 1 right.');
});

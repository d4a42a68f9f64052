import { expect } from '@playwright/test';
import { readdirSync, readFileSync } from 'node:fs';
import { editor } from '../support/building';
import { button, expectAccessible, field, open, position, ready, test } from '../support/page';

const slow = { timeout: 20_000 };
const lessonFiles = readdirSync('web/features/learn/lessons').sort();
const link = (page, name) => page.getByRole('link', { name, exact: true });
const view = (page) => page.frameLocator('iframe');
const heading = (page) => page.locator('main h2').first();

async function answer(form, text) {
  if (await form.getByRole('radio').count()) await form.getByLabel(text, { exact: true }).check();
  else await field(form, 'Your answer').fill(text);
  await button(form, 'Check').click();
}

test('every lesson can be walked to its end, from the landing screen', async ({ page }) => {
  test.setTimeout(600_000);
  await open(page, '');
  await link(page, 'Start the first lesson').click();
  for (const file of lessonFiles) {
    const steps = readFileSync(`web/features/learn/lessons/${file}`, 'utf8')
      .split(/^## /m)
      .slice(1);
    for (const step of steps) {
      await expect(heading(page)).toHaveText(step.split('\n')[0], slow);
      await expect(page.locator('[data-step]')).toBeVisible(slow);
      const design = /link: '#\/simulate\/([\w-]+)/.exec(step)?.[1];
      const content = design
        ? `[data-ready=true][data-design="${design}"]`
        : /link: '#\/lab\/(?!challenge)/.test(step)
          ? '[data-experiment][data-status=finished]'
          : 'main :is(table, svg[role], ol):visible';
      await expect(view(page).locator(content).first()).toBeVisible(slow);
      if (/^point:/m.test(step))
        await expect(view(page).locator('[data-pointed=true]')).not.toHaveCount(0);
      await expect(view(page).locator('[role=alert]:not(:empty)')).toHaveCount(0);
      await page.locator('a[data-primary]').click();
    }
  }
  await expect(heading(page)).toHaveText('Exercises');
  await link(page, 'Lessons').click();
  await expect(page.locator('[data-done=true]')).toHaveCount(lessonFiles.length);
});

test('a step’s view does not keep the scroll of the last', async ({ page }) => {
  await page.goto('#/learn/benchmarks/1');
  const scroll = () =>
    view(page)
      .locator('html')
      .evaluate((root) => root.scrollTop);
  await expect.poll(scroll, slow).toBeGreaterThan(0);
  await page.locator('a[href="#/learn/benchmarks/6"]').click();
  await expect(view(page).getByText('Live cores')).toBeAttached(slow);
  expect(await scroll()).toBe(0);
});

test('a question hides its wire until it is answered, and progress is kept', async ({ page }) => {
  await page.goto('#/learn/one-round/3');
  const wire = view(page).locator('[data-signal$=".rol8"] text');
  await expect(wire).toHaveText('????', slow);
  await answer(page, '3c00');
  await expect(page.getByText('You shifted.')).toBeVisible();
  await answer(page, '0x3C9A');
  await expect(wire).toHaveText('3c9a');
  await expectAccessible(page);

  await button(view(page), 'Next cycle').click();
  await expect(position(view(page))).toContainText('cycle 5');
  await button(page, 'Switch to the dark theme').click();
  await expect(view(page).locator('html')).toHaveAttribute('data-theme', 'dark');
  await expect(position(view(page))).toContainText('cycle 5');
  await button(page, 'Reset').click();
  await expect(position(view(page))).toContainText('cycle 4');
  await link(page, 'Next').click();
  await page.goBack();
  await expect(heading(page)).toHaveText('Rotating is only wiring');

  await page.goto('#/learn');
  await page.reload();
  const restore = page.locator('section', { hasText: 'Your progress' }).locator('input[type=file]');
  await restore.setInputFiles('package.json');
  await expect(page.getByText('is not one that RoundScope saved')).toBeVisible();
  await restore.setInputFiles('tests/fixtures/progress-v1.json');
  await expect(page.getByText('2 of 6 answered')).toBeVisible();
  const [saved] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Save everything').click(),
  ]);
  expect(JSON.parse(readFileSync(await saved.path(), 'utf8')).progress.answered).toEqual([
    'one-round/rotating-is-only-wiring',
    'one-round/the-only-and',
  ]);
});

test('a step shows how it was settled, and a shown answer never counts', async ({ page }) => {
  const standing = page.locator('[data-standing]');
  await page.goto('#/learn/one-round/3');
  await expect(view(page).locator('[data-signal$=".product"] text')).toHaveText('????', slow);
  await answer(page, '3c9a');
  await page.reload();
  await expect(standing).toHaveText('Answered', slow);
  await button(page, 'Show the answer').click();
  await expect(standing).toHaveText('Answered');
  await expect(link(page, 'Step 3: Rotating is only wiring (answered)')).toBeVisible();

  await link(page, 'Next').click();
  await expect(page.getByText('What comes out of the AND')).toBeVisible(slow);
  await button(page, 'Show the answer').click();
  const shown = (await page.locator('[data-verdict]').textContent()).split(' ').at(-1);
  await page.reload();
  await answer(page, shown);
  await expect(page.locator('[data-verdict=right]')).toBeVisible();
  await expect(standing).toContainText('does not count');
  await page.goto('#/learn');
  await expect(page.getByText('1 of 6 answered, 1 shown')).toBeVisible();
});

test('nor does a shown solution of an exercise', async ({ page }) => {
  await page.goto('#/learn/exercises?seed=a');
  const form = page.locator('li form').first();
  await button(form, 'Show the answer').click(slow);
  const shown = (await form.locator('[data-verdict]').textContent()).split(' ').at(-1);
  await page.reload();
  await expect(form).toContainText('does not count', slow);
  await answer(form, shown);
  await expect(form).toContainText(`Right: ${shown}`);
  await expect(page.getByText('0 of 8 solved')).toBeVisible();
});

test('progress is cleared for the next student, and code only if asked', async ({ page }) => {
  await page.route('**/yosys-*.bin', () => {});
  await page.goto('#/learn/assignment/1');
  await editor(page).focus(slow);
  await page.keyboard.insertText('// mine\n');
  await page.goto('#/learn');
  const card = page.locator('section', { hasText: 'Your progress' });
  await card.locator('input[type=file]').setInputFiles('tests/fixtures/progress-v2.json');
  const marks = page.getByText(/1 of 6 answered, 1 shown|1 of 8 solved/);
  const begun = page.getByText('Begun', { exact: true });
  await button(page, 'Clear progress…').click();
  await expectAccessible(page, 'dialog');
  await button(page, 'Cancel').click();
  await expect(marks).toHaveCount(3);

  await button(page, 'Clear progress…').click();
  await button(page, 'Clear').click();
  await expect(marks).toHaveCount(0);
  await expect(begun).toBeVisible();

  await button(page, 'Clear progress…').click();
  await page.getByLabel('Also erase my code for 1 assignment').check();
  await button(page, 'Clear').click();
  await expect(button(page, 'Clear progress…')).toBeFocused();
  await page.reload();
  await expect(page.getByText('Not begun')).toHaveCount(10, slow);
  await expect(marks).toHaveCount(0);
});

test('on a phone, a hint and an answer come out from behind the bar', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 664 });
  await page.goto('#/learn/one-round/3');
  const bottomOf = (locator) => locator.evaluate((it) => it.getBoundingClientRect().bottom);
  const bar = page.getByRole('navigation', { name: 'Steps' });
  await expect(field(page, 'Your answer')).toBeVisible(slow);
  for (const typed of ['1234', '3c9a']) {
    await answer(page, typed);
    const reply = page.locator('form [role=status]');
    await expect(reply).not.toBeEmpty();
    expect(await bottomOf(reply)).toBeLessThanOrEqual((await bar.boundingBox()).y);
  }
});

test('each exercise refuses a wrong answer, and accepts that of the key', async ({ page }) => {
  await page.goto('#/learn/key?seed=Lab+B&teams=2');
  await expect(page.locator('article')).toHaveCount(2, slow);
  const answers = await page.locator('article').last().locator('strong').allTextContents();
  expect(answers).toHaveLength(8);
  await link(page, 'Worksheet').click();
  await expect(page.locator('article').last()).toContainText('Seed: lab b-2');
  await expect(page.locator('article').last()).not.toContainText(answers[0]);

  await link(page, 'Exercises').click();
  await expect(field(page, 'Seed')).toHaveValue('lab b-1');
  await page.getByLabel('Team').selectOption('2');
  await expect(field(page, 'Seed')).toHaveValue('lab b-2');
  await expect(link(page, 'Answer key')).toHaveAttribute('href', /seed=lab\+b&teams=2/);
  await field(page, 'Seed').fill('LAB B-2');
  await button(page, 'Use').click();
  await expect(page).toHaveURL(/seed=lab\+b-2$/);
  for (const [index, right] of answers.entries()) {
    const form = page.locator('li form').nth(index);
    await expect(form).toBeVisible(slow);
    const options = await form.locator('label:has([type=radio])').allTextContents();
    await answer(form, options.find((option) => option !== right) ?? '7');
    await expect(form).toContainText('Not yet.');
    await answer(form, right);
    await expect(form).toContainText(`Right: ${right}`);
  }
  await page.reload();
  await expect(page.getByText('8 of 8 solved')).toBeVisible();

  await link(page, 'Lessons').click();
  await expect(page.getByRole('list', { name: 'Seeds' })).toContainText('8 of 8 solved');
  await expectAccessible(page);
  await link(page, 'Seed lab b-2').click();
  await expect(field(page, 'Seed')).toHaveValue('lab b-2');
});

test('the focus stays in place in the exercises', async ({ page }) => {
  await page.goto('#/learn/exercises?seed=a');
  await button(page, 'Show the answer').first().press('Enter', slow);
  await expect(page.locator(':focus')).toContainText('The answer:');
  await button(page, 'New set').press('Enter');
  await expect(field(page, 'Seed')).toHaveValue(/^\d{6}$/);
  await expect(button(page, 'New set')).toBeFocused();
  await expect(button(page, 'Show the answer')).toHaveCount(8, slow);
});

test('a room that guesses sees the answer neither beside a grid nor in the sentence', async ({
  page,
}) => {
  await open(page, '#/simulate/rectangle80-base?cycle=5&present=1&guess=1');
  await expect(page.getByText('191be4159ba1f203')).toBeVisible();
  await expect(page.getByText('3b5cae4281157af3')).toHaveCount(0);
  await page.keyboard.press('PageDown');
  await expect(page.getByText('3b5cae4281157af3')).toBeVisible();

  await open(page, '#/simulate/aes128-softcore?cycle=300&present=1&guess=1');
  await expect(page.getByTestId('narration')).toContainText('0x??');
  await page.keyboard.press('PageDown');
  await expect(page.getByTestId('narration')).not.toContainText('?');
});

test('while presenting, type is large, a clicker leaves drop-downs alone, and the bar stays on top', async ({
  page,
}) => {
  await page.setViewportSize({ width: 1024, height: 768 });
  await page.goto('#/lab/leakage?traces=100&present=1');
  await expect(page.locator('[data-status=finished]')).toBeVisible(slow);
  const size = await page.evaluate(() => parseFloat(getComputedStyle(document.body).fontSize));
  expect(size).toBeGreaterThan(17.5);
  const onTop = await button(page, 'Full screen').evaluate((control) => {
    const { left, top } = control.getBoundingClientRect();
    return control.contains(document.elementFromPoint(left + 5, top + 5));
  });
  expect(onTop).toBe(true);

  const cipher = page.getByLabel('Cipher');
  await cipher.focus();
  await page.keyboard.press('PageDown');
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(300);
  await page.keyboard.press('ArrowDown');
  await expect(cipher).toHaveValue('simon32_64');
});

test('Esc closes an open menu before it ends a presentation', async ({ page }) => {
  await page.goto('#/compare?present=1');
  await button(page, 'Controls').click();
  await button(page, 'Show').click();
  await expect(page.locator(':popover-open')).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(page.locator(':popover-open')).toHaveCount(0);
  await expect(page).toHaveURL(/present=1/);
  await page.keyboard.press('Escape');
  await expect(page).not.toHaveURL(/present/);
});

test('a clicker reveals, steps and blanks the simulator', async ({ page }) => {
  await open(page, '#/simulate/simon32_64-iterated?cycle=4');
  await button(page, 'Present or embed this view').click();
  await expect(field(page, 'Code to embed')).toHaveValue(/<iframe src=".*cycle=4&amp;embed=1"/);
  await button(page, 'Start presenting').click();
  await button(page, 'Guess first').click();
  const next = page.locator('[data-signal=x_next] text');
  await expect(next).toHaveText('new x ????');
  await page.keyboard.press('PageDown');
  await expect(next).toHaveText('new x bca2');
  await page.keyboard.press('PageUp');
  await expect(next).toHaveText('new x ????');
  await button(page, 'Reveal').click();
  await expect(next).toHaveText('new x bca2');
  await button(page, 'Hide again').click();
  await expect(next).toHaveText('new x ????');
  await page.keyboard.press('PageDown');
  await page.keyboard.press('PageDown');
  await expect(page).toHaveURL(/cycle=5.*&present=1&guess=1/);

  await page.keyboard.press('.');
  await expect(page.getByRole('dialog', { name: /Blank/ })).toBeVisible();
  await page.keyboard.press('PageDown');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await page.reload();
  await ready(page);
  await expect(next).toHaveText('new x ????');
  await page.keyboard.press('2');
  await expect(page.getByText('Hidden until')).toBeVisible();
  await page.keyboard.press('PageUp');
  await expect(position(page)).toContainText('cycle 4');
  await page.keyboard.press('Escape');
  await expect(field(page, 'Key')).toBeVisible();
  await expect(page).not.toHaveURL(/present|guess|pane/);
});

test('a clicker takes a lesson through text, view and answer', async ({ page }) => {
  await page.goto('#/learn/1/3?present=1');
  await expect(page.getByText('three copies of x')).toBeVisible(slow);
  await expect(page.locator('iframe')).toBeHidden();
  await page.keyboard.press('PageDown');
  const wire = view(page).locator('[data-signal$=".rol8"] text');
  await expect(wire).toHaveText('????', slow);
  // The clicker must go on working after a click in the frame.
  await view(page).getByTestId('narration').click();
  await page.keyboard.press('PageDown');
  await expect(wire).toHaveText('3c9a');
  await page.keyboard.press('PageDown');
  await expect(heading(page)).toHaveText('The only AND');
  await page.keyboard.press('ArrowLeft');
  await expect(page).toHaveURL(/one-round\/3\?show=answer&present=1$/);
});

test('an embedded screen has no header, wherever its links lead', async ({ page }) => {
  await page.goto('#/about?embed=1');
  await expect(page.getByText('not hardened against side channels or faults')).toBeVisible();
  await link(page, 'the lessons').click();
  await expect(page).toHaveURL(/#\/learn\?embed=1$/);
  await expect(page.getByRole('banner')).toHaveCount(0);
});

test('mangled links and failed figures get a message', async ({ page }) => {
  await page.goto('#/learn/nothing');
  await expect(page.getByRole('alert')).toContainText('no lesson "nothing"');
  await page.route('**/synthesis/*', (route) => route.abort());
  await page.goto('#/learn/unrolling/3');
  await expect(page.getByRole('alert')).toContainText('This step failed', slow);
  await page.unrouteAll();
  await button(page, 'Try again').click();
  await expect(page.getByText('The iterative core takes')).toBeVisible(slow);
  await page.goto('#/learn/unrolling/99');
  await expect(page.getByRole('alert')).toContainText('step "99"');
});

test('on a phone nothing spills sideways', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  for (const [hash, text] of [
    ['#/learn', 'Your progress'],
    ['#/learn/exercises', 'A design for a budget'],
    ['#/learn/1/5', 'It will be the new x'],
  ]) {
    await page.goto(hash);
    await expect(page.getByText(text).first()).toBeVisible(slow);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
    if (!hash.includes('/1/')) await expectAccessible(page);
  }
});

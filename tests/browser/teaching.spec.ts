// What a teacher hides stays hidden, and what a teacher types is used.
import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { unzipSync } from 'fflate';
import { csvParse } from '../support/csv';
import { button, field, open, position, saved, test } from '../support/page';

const slow = { timeout: 30_000 };
test.describe.configure({ timeout: 120_000 });

const link = (page, name) => page.getByRole('link', { name, exact: true });
const frame = (page) => page.frameLocator('iframe');
const wire = (page, name) => page.locator(`[data-signal$="${name}"] text`);
const round = '#/simulate/simon32_64-iterated?cycle=4';

async function present(page) {
  await button(page, 'Present or embed this view').click();
  await button(page, 'Start presenting').click();
}

async function answer(form, text) {
  await field(form, 'Your answer').fill(text, slow);
  await button(form, 'Check').click();
}

async function embedCode(page) {
  await button(page, 'Present or embed this view').click();
  return field(page, 'Code to embed').inputValue();
}

async function openCourse(page, body) {
  await page.route('**/course.html', (route) => route.fulfill({ contentType: 'text/html', body }));
  await page.goto('course.html');
  return frame(page);
}

test('Esc stops presenting at once, however slow the network is', async ({ page }) => {
  await open(page, round);
  await button(page, 'Present or embed this view').click();
  await expect(button(page, 'Start presenting')).toBeVisible(slow);
  await page.route('**/assets/*.js', () => {});
  await button(page, 'Start presenting').click();
  await page.keyboard.press('Escape');
  await expect(button(page, 'Present or embed this view')).toBeVisible();
});

test.describe('the code for a frame', () => {
  test('keeps what is hidden and pointed at, also after presenting', async ({ page }) => {
    await open(page, `${round}&hide=rol8&spot=x_q&pane=diagram`);
    await present(page);
    await page.keyboard.press('3');
    await page.keyboard.press('Escape');
    const code = await embedCode(page);
    await expect(page.getByRole('radio', { name: 'As shown' })).toBeChecked();
    await expect(page.getByRole('radio', { name: 'Time' })).toBeDisabled();
    const embedded = await openCourse(page, code);
    await expect(wire(embedded, '.rol8')).toHaveText('????', slow);
    await expect(embedded.locator('[data-pointed=true]')).not.toHaveCount(0);
  });

  test('keeps guessing, the stride and a list of panes', async ({ page }) => {
    await open(page, `${round}&guess=1&click=round&pane=diagram,time`);
    const code = await embedCode(page);
    expect(code).toContain('click=round');
    const embedded = await openCourse(page, code);
    await expect(wire(embedded, 'x_next')).toHaveText('new x ????', slow);
    await expect(embedded.getByText('Hidden until')).toBeVisible();
  });
});

test.describe('in the documented sandbox', () => {
  const flagsIn = (text) => [...new Set(text.match(/allow-[a-z-]+/g))];
  const flags = flagsIn(readFileSync('docs/guide/teaching.md', 'utf8'));
  const sandboxed = (page, hash, given = flags) =>
    openCourse(
      page,
      `<iframe sandbox="${given.join(' ')}" src="./${hash}" width="1300" height="700"></iframe>`,
    );

  async function downloaded(page, control) {
    const [file] = await Promise.all([page.waitForEvent('download'), control.click(slow)]);
    return readFileSync(await file.path(), 'utf8');
  }

  test('the code, its example and the advice to a frame have the same flags', async ({ page }) => {
    await page.goto('#/about');
    expect(flagsIn(await embedCode(page))).toEqual(flags);
    const site = await sandboxed(page, '', ['allow-scripts']);
    await expect(site.locator('body')).toContainText(`"${flags.join(' ')}"`);
  });

  test('an exercise is checked, and opens its view in a new tab', async ({ page, context }) => {
    const site = await sandboxed(page, '#/learn/key?seed=a&embed=1');
    const right = await site.locator('article strong').first().textContent(slow);
    await link(site, 'Exercises').click();
    const form = site.locator('li form').first();
    await answer(form, right);
    await expect(form).toContainText(`Right: ${right}`);
    const [tab] = await Promise.all([
      context.waitForEvent('page'),
      link(form, 'See it in the simulator').click(),
    ]);
    await expect(position(tab)).toContainText('cycle', slow);
  });

  test('a lesson shows its view, and checks its question', async ({ page }) => {
    const site = await sandboxed(page, '#/learn/1/3?embed=1');
    await expect(wire(frame(site), '.rol8')).toHaveText('????', slow);
    await answer(site, '3c9a');
    await expect(wire(frame(site), '.rol8')).toHaveText('3c9a');
  });

  test('a file is saved', async ({ page }) => {
    const site = await sandboxed(page, '#/lab/avalanche?cipher=simon32_64&pairs=10&embed=1');
    expect(await downloaded(page, button(site, 'CSV'))).toContain('simon32_64');
  });

  test('a worksheet is printed', async ({ page }) => {
    const site = await sandboxed(page, '#/learn/worksheet?embed=1');
    await site.locator('html').evaluate((root) => {
      addEventListener('beforeprint', () => (root.dataset.printed = 'true'));
    });
    await button(site, 'Print').click();
    await expect(site.locator('html')).toHaveAttribute('data-printed', 'true', slow);
  });
});

test.describe('after a rehearsal', () => {
  async function expectFreshQuestion(page) {
    await expect(page).toHaveURL(/show=view/);
    await expect(field(page, 'Your answer')).toHaveValue('');
    await expect(page.locator('[data-verdict]')).toHaveCount(0);
    await expect(wire(frame(page), '.rol8')).toHaveText('????', slow);
    await expect(position(frame(page))).toContainText('cycle 4');
  }

  const rehearsals = {
    'a right answer': (page) => answer(page, '3c9a'),
    'a hint': (page) => answer(page, '3c00'),
    'a shown answer': (page) => button(page, 'Show the answer').click(slow),
    'a step of the view': (page) => button(frame(page), 'Next cycle').click(slow),
  };
  for (const [name, rehearse] of Object.entries(rehearsals)) {
    test(`${name} is gone from the question’s turn`, async ({ page }) => {
      await page.goto('#/learn/1/3');
      await rehearse(page);
      await present(page);
      await page.keyboard.press('PageDown');
      await expectFreshQuestion(page);

      await rehearse(page);
      await page.keyboard.press('PageDown');
      await expect(page.locator('[data-verdict]')).toContainText('3c9a');
      await page.keyboard.press('PageUp');
      await expectFreshQuestion(page);
    });
  }

  test('the room can still answer in the question’s turn', async ({ page }) => {
    await page.goto('#/learn/1/3?show=view&present=1');
    await answer(page, '3c9a');
    await expect(page.locator('[data-verdict=right]')).toBeVisible();
    await expect(wire(frame(page), '.rol8')).toHaveText('3c9a', slow);
  });

  test('presented exercises are unsolved, and the progress is kept', async ({ page }) => {
    await page.goto('#/learn/key?seed=a');
    const right = await page.locator('article strong').first().textContent(slow);
    await link(page, 'Exercises').click();
    await answer(page.locator('li form').first(), right);
    await present(page);
    await expect(button(page, 'Show the answer')).toHaveCount(8);
    await expect(page.getByText(/solved/i)).toHaveCount(0);
    await expect(field(page, 'Your answer').first()).toHaveValue('');
    await button(page, 'Stop presenting').click();
    await expect(page.getByText('1 of 8 solved')).toBeVisible();
  });

  test('a revealed cycle is hidden again', async ({ page }) => {
    await open(page, `${round}&guess=1`);
    await button(page, 'Reveal').click();
    await expect(wire(page, 'x_next')).toHaveText('new x bca2');
    await present(page);
    await expect(wire(page, 'x_next')).toHaveText('new x ????');
  });
});

test.describe('a typed seed and count of teams', () => {
  const teams = (page) => page.getByRole('spinbutton', { name: 'Teams' });
  const seeds = (page) => page.locator('article h2 span');

  test.beforeEach(async ({ page }) => {
    await page.goto('#/learn/worksheet');
    await expect(seeds(page)).toHaveText('Seed: practice', slow);
    await page.evaluate(() => {
      window.printed = [];
      window.print = () =>
        window.printed.push([...document.querySelectorAll('h2 span')].map((it) => it.textContent));
    });
    await field(page, 'Seed').fill('Lab C');
    await teams(page).fill('2');
  });
  const printed = (page) => page.evaluate(() => window.printed);
  const both = ['Seed: lab c-1', 'Seed: lab c-2'];

  test('are printed, once for each click', async ({ page }) => {
    await button(page, 'Print').click();
    await expect.poll(() => printed(page), slow).toEqual([both]);
    await link(page, 'Answer key').click();
    await link(page, 'Worksheet').click();
    await button(page, 'Print').click();
    await expect.poll(() => printed(page)).toEqual([both, both]);
  });

  test('go to the answer key', async ({ page }) => {
    await link(page, 'Answer key').click();
    await expect(page.locator('[data-page=key] h2 span')).toHaveText(both, slow);
  });

  test('go to the exercises, and back', async ({ page }) => {
    await link(page, 'Exercises').click();
    await expect(field(page, 'Seed')).toHaveValue('lab c-1');
    await field(page, 'Seed').fill('other');
    await link(page, 'Worksheet').click();
    await expect(seeds(page)).toHaveText('Seed: other', slow);
  });

  test('are in the code for a frame', async ({ page }) => {
    expect(await embedCode(page)).toContain('worksheet?seed=lab+c&amp;teams=2');
  });

  test('keep the teams in a new set', async ({ page }) => {
    await button(page, 'New set').click();
    await expect(seeds(page)).toHaveText([/\d{6}-1/, /\d{6}-2/], slow);
  });

  test('stop every button if they make no sense', async ({ page }) => {
    await teams(page).fill('41');
    for (const control of [
      button(page, 'Print'),
      button(page, 'New set'),
      link(page, 'Answer key'),
    ]) {
      await control.click();
      await expect(teams(page)).toBeFocused();
    }
    await expect(page).toHaveURL(/worksheet$/);
    expect(await printed(page)).toEqual([]);
  });
});

test.describe('in the Lab', () => {
  const finished = (page) => expect(page.locator('[data-status=finished]')).toBeVisible(slow);
  const csv = async (page, name) => csvParse((await saved(page, name, 'utf8')).slice(1));

  test('every link keeps the team’s seed, even one that is only typed', async ({ page }) => {
    await page.goto('#/lab/avalanche?cipher=simon32_64&pairs=10');
    await finished(page);
    await field(page, 'Seed').fill('12');
    await link(page, 'Flip a key bit').click();
    await expect(page).toHaveURL(/flip=key&bit=70&seed=12$/);
    for (const name of ['Modes', 'Leakage', 'Faults', 'Avalanche']) {
      await link(page, name).click();
      await expect(field(page, 'Seed')).toHaveValue('12');
      await expect(page.locator('main a[href^="#/lab"]:not([href$="seed=12"])')).toHaveCount(0);
    }
  });

  test('Run again and CSV use a number that is only typed', async ({ page }) => {
    await page.goto('#/lab/avalanche?cipher=simon32_64&pairs=10&bit=0');
    await finished(page);
    await field(page, 'Pairs').fill('20');
    await button(page, 'Run again').click({ delay: 20 });
    await finished(page);
    await expect(page.getByText('20 pairs on')).toBeVisible();
    await field(page, 'Pairs').fill('30');
    expect((await csv(page, 'CSV'))[0]).toMatchObject({ state_bit: '0', pairs_that_differ: '30' });
  });

  test('so does the button that saves traces', async ({ page }) => {
    await page.goto('#/lab/leakage?design=simon32_64-iterated&traces=200');
    await finished(page);
    await field(page, 'Traces').fill('300');
    expect(await csv(page, 'Save 200 traces as CSV')).toHaveLength(300);
  });

  for (const name of ['leakage', 'cpa', 'ttest']) {
    test(`and the one that saves the NumPy files of ${name}`, async ({ page }) => {
      // So few traces give no key, so CPA takes them all.
      await page.goto(`#/lab/${name}?design=simon32_64-iterated&traces=30`);
      await finished(page);
      await field(page, name === 'cpa' ? 'Most traces' : 'Traces').fill('40');
      const files = unzipSync(await saved(page, 'Save 30 traces'));
      expect(new TextDecoder().decode(files['traces.npy'])).toContain("'shape': (40, ");
    });
  }
});

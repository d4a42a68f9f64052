// What a teacher prints and hands out: the course plan, and the pages about a class.
import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { expectAccessible, test } from '../support/page';

const pagesIn = (pdf) => pdf.toString('latin1').match(/\/Type\s*\/Page\b/g).length;

/** In the browser, with its real fonts. Pieces of one value do meet, so they are left out. */
function touchingTexts() {
  const boxes = [...document.querySelectorAll('.wide text:not([textLength])')].map((text) => ({
    text: text.textContent,
    box: text.getBoundingClientRect(),
  }));
  return boxes.flatMap(({ text, box: a }, index) =>
    boxes
      .slice(0, index)
      .filter(
        ({ box: b }) =>
          a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom,
      )
      .map((other) => [text, other.text]),
  );
}

for (const [form, pages] of Object.entries({ worksheet: 4, key: 2 })) {
  test(`printed on both sides, each team's ${form} starts a new sheet`, async ({ page }) => {
    await page.goto(`#/learn/${form}?seed=${'w'.repeat(57)}&teams=3`);
    await expect(page.locator('article')).toHaveCount(3, { timeout: 30_000 });
    // The breaks allow no team fewer pages, so none has more.
    for (const format of ['A4', 'Letter'])
      expect(pagesIn(await page.pdf({ format }))).toBe(3 * pages);
  });
}

test('the course plan links to the whole course, and prints on one page', async ({ page }) => {
  await page.emulateMedia({ colorScheme: 'dark' });
  await page.goto('#/learn/plan');
  const weeks = page.getByRole('table');
  await expect(weeks.locator('a[href^="#/learn/assignment/"]')).toHaveCount(10);
  await expect(weeks.locator('a[href^="#/lab/"]')).toHaveCount(9);
  await expect(weeks.locator('a[href$="/1"]')).toHaveCount(14);
  await expectAccessible(page);
  for (const format of ['A4', 'Letter']) expect(pagesIn(await page.pdf({ format }))).toBe(1);

  await page.setViewportSize({ width: 320, height: 700 });
  await expectAccessible(page);
  await weeks.getByRole('link', { name: '5 Unrolling' }).click();
  await expect(page).toHaveTitle(/Unrolling/);
});

test('the pages about a class are accessible, ask for nothing, and fit a phone and paper', async ({
  page,
}, info) => {
  test.slow();
  const source = ['round/simon_round', 'key-step/simon_key_step', 'core/simon_core']
    .map((name) => readFileSync(`tests/fixtures/assignments/simon32_64-${name}.sv`, 'utf8'))
    .join('');
  const [folder, pages] = [info.outputPath('class'), info.outputPath('pages')];
  mkdirSync(folder, { recursive: true });
  writeFileSync(`${folder}/right.sv`, source);
  writeFileSync(`${folder}/wrong.sv`, source.replace('y ^ f ^ k', 'y ^ f'));
  const options = ['--json', '--pages', pages, '--seed', '1', '--workers', '1'];
  execFileSync(
    process.execPath,
    ['dist/cli/roundscope.js', 'grade', 'simon32_64-contest', folder, ...options],
    { stdio: 'pipe' },
  );

  for (const [path, pictures, colorScheme] of [
    ['index', 0, 'light'],
    ['leaderboard', 1, 'dark'],
    ['feedback/right', 1, 'light'],
    ['feedback/wrong', 2, 'dark'],
  ]) {
    await page.goto('about:blank');
    await page.emulateMedia({ colorScheme });
    await page.setContent(readFileSync(`${pages}/${path}.html`, 'utf8'));
    await expect(page.locator('script, link, img, iframe')).toHaveCount(0);
    await page.setViewportSize({ width: 1366, height: 768 });
    await expect(page.getByRole('img')).toHaveCount(pictures);
    expect(await page.evaluate(touchingTexts)).toEqual([]);
    await page.setViewportSize({ width: 320, height: 700 });
    await expect(page.getByRole('img')).toHaveCount(pictures);
    await expectAccessible(page);
    expect(pagesIn(await page.pdf({ format: 'A4' }))).toBeLessThanOrEqual(2);
  }
});

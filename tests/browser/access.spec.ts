import { expect } from '@playwright/test';
import { button, expectAccessible, open, position, result, test } from '../support/page';

/** Each screen, and a text that shows that it has filled. */
const screens = [
  ['simulate/simon64_128-otfk?cycle=18', 'matches the model'],
  ['simulate/speck128_256-serial1?cycle=400&tab=rounds', 'matches the model'],
  ['simulate/simon64_128-outer?cycle=9&tab=figures&chart=toggles', 'In our flows'],
  ['simulate/aes128-softcore?cycle=900&tab=design', 'Data RAM'],
  ['simulate/led80-axis?cycle=30&tab=source&tools=1&flip=block.5', 'led_axis'],
  ['simulate/rectangle80-ram?cycle=9&tab=results', 'matches the model'],
  ['compare', 'live twin (derived)'],
  ['compare/keys', 'cross'],
  ['compare/race', 'waiting'],
  ['compare?preset=budget', 'designs fit'],
  ['papers', 'Rows live'],
  ['papers/wetzels-2016', 'What it finds'],
  ['learn', 'One SIMON round'],
  ['learn/1/3', 'This view is live'],
  ['learn/exercises?seed=1', 'Check'],
  ['learn/assignment/present80-core', 'smallest failing case'],
  ['learn/plan', 'Week'],
  ['lab/avalanche', 'What to try'],
  ['lab/faults', 'What to try'],
  ['about', 'not hardened'],
];

const settings = {
  'a laptop, light': { viewport: { width: 1366, height: 768 } },
  'a laptop at 200 %, dark': { viewport: { width: 683, height: 384 }, colorScheme: 'dark' },
  'a phone, dark': { viewport: { width: 390, height: 844 }, hasTouch: true, colorScheme: 'dark' },
};

for (const [name, setting] of Object.entries(settings)) {
  test.describe(`on ${name}`, () => {
    test.use(setting);
    test('every screen passes axe, and fits', async ({ page }) => {
      test.setTimeout(300_000);
      for (const [link, text] of screens) {
        await page.goto('about:blank');
        await page.goto(`#/${link}`);
        await expect(page.getByRole('main'), link).toContainText(text, { timeout: 20_000 });
        await expectAccessible(page);
      }
    });
  });
}

test('every dialog opens from the keyboard, passes axe, and gives the keys back', async ({
  page,
}) => {
  await open(page, './');
  for (const [cycle, key] of ['d', 'b', 'c', 'e', '?'].entries()) {
    await page.keyboard.press(key);
    await expect(page.getByRole('dialog')).toBeVisible();
    await expectAccessible(page, 'dialog');
    await page.keyboard.press('Escape');
    await expect(page.getByRole('dialog')).toHaveCount(0);
    await page.keyboard.press('ArrowRight');
    await expect(position(page)).toContainText(`cycle ${cycle + 1} of`);
  }
  await expect(page.getByTestId('narration')).toHaveAttribute('aria-live', 'polite');
});

test.describe('by touch alone', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });
  test('a design is chosen, stepped, scrubbed and checked', async ({ page }) => {
    await open(page, './');
    await page.getByTitle('Choose a design').tap();
    await page.getByRole('dialog').getByRole('combobox').fill('speck 32/64 serial1');
    await page.getByRole('dialog').getByRole('option').first().tap();
    await expect(result(page)).toHaveText('a868 42f2');
    await button(page, 'Next cycle').tap();
    await expect(position(page)).toContainText('cycle 1 of');
    await page.getByRole('slider', { name: 'Cycle' }).tap();
    await expect(position(page)).toContainText(/cycle 38\d of 767/);
    await page.getByRole('tab', { name: 'Rounds' }).tap();
    await button(page, 'Go to round 3').tap();
    await expect(position(page)).toContainText('round 3');
    await button(page, 'Check my implementation').tap();
    await page.locator('#pasted').fill('a86842f2');
    await expect(page.getByRole('dialog')).toContainText(/is right|agrees|matches/);
  });
});

test.describe('on a 4K projector', () => {
  test.use({ viewport: { width: 3840, height: 2160 } });
  test('the type grows with the screen, and the simulator needs no scrolling', async ({ page }) => {
    await open(page, '#/simulate/simon128_256-kap?cycle=9');
    const { height } = await page.getByTestId('narration').boundingBox();
    expect(height).toBeGreaterThan(2160 / 60);
    await expect(page.getByRole('group', { name: 'Stages by cycle' })).toBeInViewport({
      ratio: 0.99,
    });
  });
});

test('the choice of chart keeps the keyboard’s focus', async ({ page }) => {
  await open(page, '#/simulate/simon64_128-outer');
  await page.getByRole('radio', { name: 'Stages' }).focus();
  for (const name of ['Waves', 'Toggles']) {
    await page.keyboard.press('ArrowRight');
    await expect(page.getByRole('radio', { name, checked: true })).toBeFocused();
  }
});

test('a pane resizes from the keyboard, without a step', async ({ page }) => {
  await open(page, '#/simulate/simon64_128-otfk?cycle=5');
  const width = async () =>
    (await page.getByRole('region', { name: 'Diagram' }).boundingBox()).width;
  const before = await width();
  await page.getByRole('separator').first().press('ArrowLeft');
  await expect.poll(width).toBeLessThan(before);
  await expect(position(page)).toContainText('cycle 5 of');
});

test('with storage blocked, the theme still changes and Learn says what that means', async ({
  page,
}) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Access is denied', 'SecurityError');
      },
    }),
  );
  await open(page, './');
  await page.getByRole('button', { name: 'Switch to the dark theme' }).click();
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
  await page.goto('#/learn');
  await expect(page.getByRole('main')).toContainText('blocks storage');
});

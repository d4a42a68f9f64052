import { expect } from '@playwright/test';
import { button, field, open, position, ready, result, test } from '../support/page';

const alert = (page) => page.getByRole('alert');

test('an unknown design or screen is named, as text', async ({ page }) => {
  await page.goto('#/simulate/<b>des');
  await expect(alert(page)).toContainText('not in the catalogue');
  await expect(alert(page).locator('b')).toHaveCount(0);
  await button(page, 'Choose a design').click();
  await page.getByRole('button', { name: /Precomputed keys/ }).click();
  await expect(result(page)).toHaveText('44c8fc20 b9dfa07a');
  await page.goto('#/nowhere');
  await expect(alert(page)).toContainText('"/nowhere"');
});

test('a mangled link names each fault, and keeps what it can', async ({ page }) => {
  await open(page, '#/simulate/simon64_128-otfk?cycle=900&mode=gcm&signal=nope');
  await expect(alert(page)).toContainText(
    /mode is "gcm".*cycle 900, but the run ends in cycle 45.*no signal "nope"/,
  );
  await expect(position(page)).toContainText('cycle 45 of');

  await page.goto('#/simulate/simon64_128-otfk?key=1b1a191O');
  await expect(alert(page)).toContainText('The key has "O" at character 8');
  await expect(field(page, 'Key')).toHaveValue('1b1a191O');
  await expect(page.locator('[data-ready=true]')).toHaveCount(0);
});

for (const [fault, answer, message] of [
  ['is missing', (route) => route.fulfill({ status: 404 }), 'status 404'],
  [
    'comes back as HTML',
    (route) => route.fulfill({ contentType: 'text/html', body: '<html>' }),
    'missing or damaged',
  ],
  [
    'is cut short',
    async (route) =>
      route.fulfill({ body: (await (await route.fetch()).body()).subarray(0, 3000) }),
    'missing or damaged',
  ],
  ['cannot be reached', (route) => route.abort(), 'did not answer'],
  ['never arrives', () => undefined, 'did not answer'],
]) {
  test(`a core that ${fault} gives a message and a retry`, async ({ page, context }) => {
    await context.route('**/*.wasm', answer, { times: 1 });
    await page.goto('./');
    await expect(alert(page)).toContainText(message, { timeout: 25_000 });
    await button(page, 'Try again').click();
    await expect(result(page)).toHaveText('44c8fc20 b9dfa07a');
  });
}

test('a worker that cannot start gives a message and a retry', async ({ page, context }) => {
  await context.route(/worker(-[^/]*)?\.[jt]s/, (route) => route.abort(), { times: 1 });
  await page.goto('./');
  await expect(alert(page)).toContainText('failed to start');
  await button(page, 'Try again').click();
  await ready(page);
});

test('a worker that dies in silence gives a message and a retry, at the same cycle', async ({
  page,
}) => {
  await open(page, '#/simulate/simon64_128-otfk?cycle=7');
  await page.workers()[0].evaluate(() => void setTimeout(() => close()));
  await expect.poll(() => page.workers().length).toBe(0);
  await field(page, 'Block').fill('0'.repeat(16));
  await expect(alert(page)).toContainText('stopped answering', { timeout: 25_000 });
  await button(page, 'Try again').click();
  await ready(page);
  await expect(position(page)).toContainText('cycle 7 of');
  await expect(field(page, 'Block')).toHaveValue('0'.repeat(16));
});

test('a late answer never replaces a newer one', async ({ page, context }) => {
  await open(page, './');
  let release;
  const held = new Promise((resolve) =>
    context.route('**/simon64_128-prek.wasm', (route) =>
      resolve((release = () => route.continue())),
    ),
  );
  await page.goto('#/simulate/simon64_128-prek');
  await held;
  await open(page, '#/simulate/simon64_128-unroll2');
  await Promise.all([page.waitForEvent('requestfinished'), release()]);
  // A stale answer would arrive within these steps.
  for (let cycle = 1; cycle <= 12; cycle++) {
    await page.keyboard.press('ArrowRight');
    await expect(position(page)).toContainText(`cycle ${cycle} of 23`);
  }
});

test('a screen whose code fails to load gives a message and a retry', async ({ page, context }) => {
  await context.route(/About[^/]*\.js/, (route) => route.abort());
  await page.goto('#/about');
  await expect(alert(page)).toContainText('did not load');
  await context.unrouteAll();
  await button(page, 'Try again').click();
  await expect(page.getByText('not hardened').first()).toBeVisible();
});

test('in a sandbox without its origin, the page says what to allow', async ({ page }) => {
  await page.route('**/course.html', (route) =>
    route.fulfill({
      contentType: 'text/html',
      body: '<iframe sandbox="allow-scripts" src="./"></iframe>',
    }),
  );
  await page.goto('course.html');
  await expect(page.frameLocator('iframe').locator('body')).toContainText('allow-same-origin');
});

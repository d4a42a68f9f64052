// The address under Safari's limit on history updates, which is the lowest of any browser.
import { expect } from '@playwright/test';
import { button, field, open, position, test } from '../support/page';

const slow = { timeout: 30_000 };
test.describe.configure({ timeout: 120_000 });
test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

/** 100 updates in 30 s for a page and its frames together; after that it throws. */
test.beforeEach(({ page }) =>
  page.addInitScript(() => {
    const safari = (top.safari ??= { times: [], refused: 0, limit: 100 });
    for (const name of ['pushState', 'replaceState']) {
      const real = history[name].bind(history);
      history[name] = (...given) => {
        safari.times = safari.times.filter((time) => time > Date.now() - 30_000);
        if (safari.times.length >= safari.limit) {
          safari.refused++;
          throw new DOMException(`Attempt to use history.${name}() too often`, 'SecurityError');
        }
        safari.times.push(Date.now());
        real(...given);
      };
    }
  }),
);

const refused = (page) => page.evaluate(() => window.safari.refused);
const setLimit = (page, limit) => page.evaluate((most) => (window.safari.limit = most), limit);
const link = (page, name) => page.getByRole('link', { name, exact: true });

/** Sends keys to what has the focus, as fast as the page takes them. */
const hold = (page, keys, times) =>
  page.evaluate(
    async ([keys, times]) => {
      for (let index = 0; index < times; index++) {
        const init = { key: keys[index % keys.length], bubbles: true, cancelable: true };
        document.activeElement.dispatchEvent(new KeyboardEvent('keydown', init));
        await new Promise((done) => setTimeout(done));
      }
    },
    [[keys].flat(), times],
  );

const rounds = (page) => field(page, 'Rounds shown');
const search = (page) => page.getByRole('searchbox');

async function openLab(page) {
  await page.goto('#/lab/avalanche?cipher=simon32_64&pairs=10');
  await field(page, 'Seed').focus();
}

/** Each makes more changes than Safari allows. */
const screens = {
  'a field of the Lab': {
    open: openLab,
    act: (page) => hold(page, 'ArrowUp', 250),
    shows: (page) => expect(field(page, 'Seed')).toHaveValue('251', slow),
    address: /seed=251$/,
  },
  'the simulator': {
    open: (page) => open(page, '#/simulate/simon32_64-serial1?cycle=0&present=1'),
    act: (page) => hold(page, ['PageDown', 'h'], 242),
    shows: async (page) => {
      await expect(button(page, 'Guess first')).toHaveAttribute('aria-pressed', 'true', slow);
      await expect(position(page)).not.toContainText('cycle 0 ');
    },
    address: /cycle=[1-9].*present=1&guess=1$/,
  },
  'the race': {
    open: async (page) => {
      await page.goto('#/compare/race');
      await button(page, 'To the start').click(slow);
    },
    act: async (page) => {
      await button(page, 'Step forward').evaluate(async (forward) => {
        const back = forward.parentElement.querySelector('[aria-label="Step back"]');
        for (let index = 0; index < 123; index++) {
          (index < 3 || index % 2 ? forward : back).click();
          await new Promise((done) => setTimeout(done));
        }
      });
    },
    shows: (page) => expect(page.getByLabel('Position in the race')).toHaveValue('3', slow),
    address: /=3(&|$)/,
  },
  'the search of Papers': {
    open: async (page) => {
      await page.goto('#/papers/wetzels-2016');
      await search(page).focus();
    },
    act: (page) => page.keyboard.type(`${'z'.repeat(110)}y`),
    shows: (page) => expect(search(page)).toHaveValue(/z{110}y/, slow),
    address: /z{110}y/,
  },
  'a presented lesson and its frame': {
    open: async (page) => {
      await page.goto('#/learn/1/3?show=view&present=1');
      await expect(position(page.frameLocator('iframe'))).toBeVisible(slow);
    },
    act: (page) => hold(page, ['PageDown', 'PageUp'], 241),
    shows: (page) =>
      expect(page.frameLocator('iframe').locator('[data-signal$=".rol8"] text')).toHaveText(
        '3c9a',
        slow,
      ),
    address: /3\?show=answer&present=1$/,
  },
};

for (const [name, screen] of Object.entries(screens)) {
  test(`${name} stays under the limit, and ends on its last state`, async ({ page }) => {
    await screen.open(page);
    await screen.act(page);
    await screen.shows(page);
    await expect(page).toHaveURL(screen.address);
    expect(await refused(page)).toBe(0);
  });

  test(`${name} works on while the browser refuses, and survives a reload`, async ({ page }) => {
    await screen.open(page);
    await setLimit(page, 0);
    await screen.act(page);
    await screen.shows(page);
    expect(await refused(page)).toBeGreaterThan(0);
    await page.reload();
    await screen.shows(page);
    await expect(page).toHaveURL(screen.address);
  });
}

test('the address bar catches up when the browser relents; Copy link never waits', async ({
  page,
}) => {
  await openLab(page);
  await setLimit(page, 0);
  await hold(page, 'ArrowUp', 3);
  await page.getByTitle('Copy a link').click();
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toMatch(/seed=4$/);
  await setLimit(page, 100);
  await expect(page).toHaveURL(/seed=4$/, slow);
});

const ways = {
  'a link': async (page) => {
    await link(page, 'Papers').click();
    await expect(rounds(page)).toHaveCount(0);
    await page.goBack();
  },
  Back: async (page) => {
    await page.goBack();
    await expect(rounds(page)).toHaveValue('16');
    await page.goForward();
  },
  'another page': async (page) => {
    await page.goto('icon.svg');
    await page.goBack();
  },
};

for (const [way, leaveAndReturn] of Object.entries(ways)) {
  test(`a view that was left by ${way} before it was written is there on return`, async ({
    page,
  }) => {
    await openLab(page);
    await rounds(page).fill('20');
    await rounds(page).press('Enter');
    await setLimit(page, 0);
    await hold(page, 'ArrowUp', 5);
    await leaveAndReturn(page);
    await expect(rounds(page)).toHaveValue('25', slow);
  });
}

test('a reload in the same moment as a step keeps the step', async ({ page }) => {
  await open(page, '#/simulate/simon32_64-iterated?cycle=5');
  // The page lives on during a slow reload, and writes its address too late for it.
  await page.route('**/crypto/', (route) => setTimeout(() => route.continue(), 500));
  const loaded = page.waitForEvent('load');
  await page.evaluate(() => {
    document.body.dispatchEvent(new KeyboardEvent('keydown', { key: 'ArrowRight', bubbles: true }));
    location.reload();
  });
  await loaded;
  await expect(position(page)).toContainText('cycle 6 of', slow);
});

test('a link that is opened afresh is not taken for a return', async ({ page }) => {
  await openLab(page);
  await setLimit(page, 0);
  await hold(page, 'ArrowUp', 3);
  await page.goto('icon.svg');
  await openLab(page);
  await expect(field(page, 'Seed')).toHaveValue('1');
});

test('an embedded view stays so as it changes, and adds nothing to the history', async ({
  page,
}) => {
  await page.goto('#/lab/avalanche?cipher=simon32_64&pairs=10&embed=1');
  const length = await page.evaluate(() => history.length);
  await rounds(page).fill('20');
  await rounds(page).press('Enter');
  await expect(page).toHaveURL(/rounds=20.*&embed=1$/);
  await link(page, 'Faults').click();
  await expect(page).toHaveURL(/faults.*embed=1$/, slow);
  expect(await page.evaluate(() => history.length)).toBe(length);
});

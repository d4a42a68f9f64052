// The main flows in Firefox, through WebDriver BiDi. Playwright's own driver needs a patched build.
import { test as base, expect } from '@playwright/test';
import puppeteer from 'puppeteer-core';
import which from 'which';

const patience = { timeout: 40_000 };

const test = base.extend({
  firefox: [
    // eslint-disable-next-line no-empty-pattern -- Playwright demands the pattern
    async ({}, use) => {
      const executablePath = which.sync(process.env.FIREFOX ?? 'firefox-esr');
      const browser = await puppeteer.launch({ browser: 'firefox', executablePath });
      await use(browser);
      await browser.close();
    },
    { scope: 'worker' },
  ],
  tab: async ({ firefox, baseURL }, use) => {
    const context = await firefox.createBrowserContext();
    const page = await context.newPage();
    await page.setViewport({ width: 1366, height: 768 });
    const errors = [];
    page.on('pageerror', (error) => errors.push(error.message));
    const text = (selector) =>
      page.evaluate((each) => document.querySelector(each)?.textContent ?? '', selector);
    await use({
      page,
      open: (hash) => page.goto(baseURL + hash),
      shows: (selector, pattern) => expect.poll(() => text(selector), patience).toMatch(pattern),
      press: (label) => page.locator(`button::-p-text(${label})`).click(),
    });
    expect(errors).toEqual([]);
    await context.close();
  },
});

const result = '[data-ready=true] [data-testid=result]';

test('steps through the encryption, takes a key, and goes Back', async ({ tab }) => {
  const { keyboard } = tab.page;
  await tab.open('');
  await tab.shows(result, '44c8fc20 b9dfa07a');
  for (let step = 0; step < 18; step++) await keyboard.press('ArrowRight');
  await tab.shows('main output', 'cycle 18 of 45, round 17');
  await tab.shows('[data-register=x]', 'a59de5fe');

  await tab.page.locator('[aria-label="Random key and blocks"]').click();
  await tab.shows(result, /^(?!44c8fc20)\w{8} \w{8}$/);
  await tab.page.evaluate(() => history.back());
  await tab.shows(result, '44c8fc20 b9dfa07a');
});

test('picks a design, and runs each kind of core', async ({ tab }) => {
  await tab.open('');
  await tab.shows(result, '44c8fc20');
  await tab.page.keyboard.press('d');
  await tab.page.locator('dialog [role=combobox]').fill('speck 32/64 serial1');
  await tab.page.keyboard.press('Enter');
  await tab.shows(result, 'a868 42f2');

  for (const id of ['simon128_256-kap', 'rectangle80-ram', 'aes128-axis', 'led80-softcore']) {
    await tab.open(`#/simulate/${id}?cycle=end`);
    await tab.shows(`[data-ready=true][data-design="${id}"]`, 'matches the model');
  }
});

test('draws the waveforms, shows the source, and checks a wrong result', async ({ tab }) => {
  await tab.open('#/simulate/simon64_128-otfk?cycle=18&tab=source');
  await tab.shows('[role=tabpanel]', /module simon_otfk.*a59de5fe/s);
  const inked = () =>
    tab.page.$$eval('[aria-label=Waveforms] canvas', ([, lanes]) =>
      lanes.getContext('2d').getImageData(0, 0, lanes.width, lanes.height).data.some(Boolean),
    );
  await expect.poll(inked).toBe(true);

  await tab.page.keyboard.press('c');
  await tab.page.locator('#pasted').fill('b9dfa07a 44c8fc20');
  await tab.shows('dialog', 'Last swap undone');
});

test('compares: a point’s card, a workload, and the choice', async ({ tab }) => {
  await tab.open('#/compare?preset=wetzels-cbc&clock=10MHz&blocks=100');
  await tab.page.waitForSelector('[aria-label*="outer-round"][aria-label*="14.55 Mbps"]');
  await tab.page.locator('[aria-label="Table of the points"] tbody button').click();
  await tab.shows('[aria-label=Details]', 'SIMON 64/128');
  await tab.open('#/compare?preset=budget');
  await tab.shows('main', /\d+ (of \d+ )?designs fit/);
});

test('goes from a paper’s table to a live core', async ({ tab }) => {
  await tab.open('#/papers/wetzels-2016');
  await tab.page.locator('table a[href*="simon64_128-outer"]').click();
  await tab.shows('[data-ready=true][data-design=simon64_128-outer]', 'matches the model');
});

test('a lesson reveals its wire on the right answer', async ({ tab }) => {
  await tab.open('#/learn/one-round/3');
  const wire = () =>
    tab.page.evaluate(
      () =>
        document
          .querySelector('iframe')
          ?.contentDocument.querySelector('[data-signal$=".rol8"] text')?.textContent,
    );
  await expect.poll(wire, patience).toBe('????');
  await tab.page.locator('main form input').fill('3c9a');
  await tab.press('Check');
  await expect.poll(wire, patience).toBe('3c9a');
});

test('the Lab encrypts a picture in three modes', async ({ tab }) => {
  await tab.open('#/lab/modes');
  await tab.page.waitForSelector('[data-status=finished]', { timeout: 50_000 });
  await tab.shows('[aria-label=CBC]', '46.0 per block');
});

test('Build finds a wrong line, and proves and measures the mended core', async ({ tab }) => {
  test.setTimeout(150_000);
  const { keyboard } = tab.page;
  const verdict = '[data-stale=false] h2';
  await tab.open('#/build');
  await tab.press('New');
  await tab.press('Find the bug');
  await tab.shows(verdict, 'Wrong');
  await tab.press('Go to the line');
  await tab.shows('.cm-focused .cm-activeLine', 'x[24:0]');
  await keyboard.press('Home');
  await keyboard.type('assign rot_b = {x[23:0], x[31:24]}; // ');
  await tab.shows(verdict, 'Right');
  await tab.press('Prove');
  await tab.shows(verdict, 'Proved');
  await tab.shows('[aria-label=Results]', /\d GE/);
  await tab.press('Simulate');
  await tab.shows(result, '44c8fc20 b9dfa07a');
});

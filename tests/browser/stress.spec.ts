import { expect } from '@playwright/test';
import { launchOptions } from '../../wasm/chromium';
import { designs } from '../../web/designs/catalogue';
import { randomSource } from '../support/cores';
import { button, open, position, ready, test } from '../support/page';

test.use({ launchOptions: { ...launchOptions(), args: ['--js-flags=--expose-gc'] } });
test.describe.configure({ timeout: 300_000 });

const goTo = (page, id) => page.evaluate((hash) => (location.hash = hash), `#/simulate/${id}`);

const back = () =>
  new Promise((done) => {
    addEventListener('popstate', () => setTimeout(done), { once: true });
    history.back();
  });

const showing = (page) =>
  page.locator('[data-testid=narration], [data-testid=result], [data-register]').allTextContents();

/** Nothing on screen is stale if a new page shows the same at the same link. */
async function expectFresh(page) {
  const other = await page.context().newPage();
  await expect(async () => {
    await ready(page);
    await other.goto('about:blank');
    await open(other, await page.evaluate(() => location.href));
    await expect(position(other)).toHaveText(await position(page).textContent());
    expect(await showing(page), page.url()).toEqual(await showing(other));
    const diagram = (each) => each.getByRole('region', { name: 'Diagram' }).textContent();
    expect(await diagram(page)).toBe(await diagram(other));
  }).toPass({ timeout: 30_000 });
  await expect(page.getByRole('alert')).toHaveCount(0);
  await other.close();
}

test('1,000 random actions leave no error and no stale value', async ({ page }) => {
  const { below } = randomSource(9);
  const pick = (items) => items[below(items.length)];
  const keys =
    'ArrowRight ArrowRight ArrowLeft Shift+ArrowRight Shift+ArrowLeft PageDown PageUp Home End + - 0 t n p 1 2 < >';
  // Without waiting for the page, as an impatient user would.
  const click = (selector) =>
    page.evaluate(
      ([each, index]) => {
        const found = [...document.querySelectorAll(each)].filter((one) => !one.closest('[inert]'));
        for (const type of ['mousedown', 'click']) {
          found[index % found.length]?.dispatchEvent(new MouseEvent(type, { bubbles: true }));
        }
      },
      [selector, below(1000)],
    );
  const actions = [
    ...Array(12).fill(() => page.keyboard.press(pick(keys.split(' ')))),
    () => page.keyboard.press('Space').then(() => page.keyboard.press('End')),
    () => click('[role=tab]'),
    () => click('svg [data-signal]'),
    () => click('[aria-label="Random key and blocks"]'),
    () => click('[aria-label^="Switch to the"]'),
    () => goTo(page, pick(designs).id),
    () => page.evaluate(back).then(() => goTo(page, pick(designs).id)),
  ];
  await open(page, './');
  for (const { id } of designs.slice(0, 3)) await open(page, `#/simulate/${id}`);
  for (let action = 1; action <= 1000; action++) {
    await pick(actions)();
    if (action % 200 === 0) await expectFresh(page);
  }
});

test('a click on the last design’s diagram does not reach the design that opens', async ({
  page,
}) => {
  await open(page, '#/simulate/speck64_96-pp');
  await open(page, '#/simulate/simon64_128-unroll2');
  await page.evaluate(() => {
    const wire = document.querySelector('svg [data-signal^="u_rounds."]');
    const click = () => wire.dispatchEvent(new MouseEvent('click', { bubbles: true }));
    addEventListener('hashchange', click, { once: true });
    location.hash = '#/simulate/speck64_96-pp';
  });
  await page.waitForSelector('[data-ready=true][data-design="speck64_96-pp"]');
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test('switching fast through the whole catalogue, twice, holds on to nothing', async ({ page }) => {
  await open(page, './');
  const [worker] = page.workers();
  await worker.evaluate(() => {
    Object.assign(globalThis, { instances: [], memories: 0 });
    WebAssembly.Instance = class extends WebAssembly.Instance {
      constructor(...inputs) {
        super(...inputs);
        globalThis.instances.push(new WeakRef(this.exports));
      }
    };
    WebAssembly.Memory = class extends WebAssembly.Memory {
      constructor(size) {
        super(size);
        globalThis.memories++;
      }
    };
  });
  const devTools = await page.context().newCDPSession(page);

  async function tour() {
    for (const [index, { id }] of designs.entries()) {
      await goTo(page, id);
      // Most runs are abandoned on the way, and some get to the screen.
      if (index % 4) await page.waitForTimeout(index % 7);
      else await page.waitForSelector(`[data-ready=true][data-design="${id}"]`);
    }
    await expectFresh(page);
    await devTools.send('HeapProfiler.collectGarbage');
    await worker.evaluate(() => globalThis.gc({ type: 'major', execution: 'async' }));
    return {
      heap: (await devTools.send('Runtime.getHeapUsage')).usedSize,
      cores: await worker.evaluate(
        () => globalThis.instances.filter((each) => each.deref()).length,
      ),
    };
  }

  const [first, second] = [await tour(), await tour()];
  expect(second.heap - first.heap).toBeLessThan(3e6);
  expect(second.cores).toBeGreaterThan(0);
  expect(second.cores).toBeLessThan(8);
  // All of a tab's workers share room for about 100.
  expect(await worker.evaluate(() => globalThis.memories)).toBeLessThan(6);
});

test('a worker that ends in the middle of a long run gives a message and a retry', async ({
  page,
}) => {
  await open(page, './');
  await page.workers()[0].evaluate(() => {
    // It ends at its fifth message from here on, when the run is under way.
    let messages = 0;
    const post = MessagePort.prototype.postMessage;
    MessagePort.prototype.postMessage = function (...message) {
      if (++messages < 5) post.apply(this, message);
      else close();
    };
  });
  await goTo(page, 'simon128_256-kap?seeded=300000');
  await expect(page.getByRole('alert')).toContainText('stopped answering', { timeout: 40_000 });
  await button(page, 'Try again').click();
  await expect(position(page)).toContainText('of 3000', { timeout: 60_000 });
});

import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { max, quantile, sort } from 'd3-array';
import { loadCore } from '../../wasm/cores/build';
import { designById } from '../../web/designs/registry';
import { paceOf } from '../../web/engine/runs/seeded';
import { isRegister } from '../../web/engine/signals';
import { helpers as timing, printRow, ready, type ScreenBench } from '../screen';

/** The slowest serial core, and the largest pipeline. */
const ids = ['simon128_256-serial1', 'simon128_256-kap'];
const [signalCount, frames, jumps] = [100, 180, 60];

/** A link to a run of so many cycles. Registers come first, as they are the busiest signals. */
async function linkFor(id: string, cycles: number): Promise<string> {
  const design = designById(id);
  const core = await loadCore(design);
  const blocks = [{ value: 0n, key: 1n, gap: 0 }];
  const pace = paceOf(core, { blocks, decrypt: false, mode: 'ecb', iv: 0n, order: 'paper' });
  const signals = sort(core.signals.values(), (signal) => !isRegister(signal));
  const query = new URLSearchParams([
    ['seeded', String(Math.ceil((cycles - pace.base) / pace.perBlock))],
    ['chart', 'waves'],
    ['tools', '1'],
    ...signals.slice(0, signalCount).map(({ name }) => ['lane', name]),
  ]);
  return `#/simulate/${id}?${query}`;
}

const helpers = `${timing}
  const find = (selector) => document.querySelector(selector);
  const lanes = () => [...document.querySelectorAll('[aria-label=Waveforms] canvas')].at(-1);
  const press = (key) => document.body.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true }));
  const read = async () => { await frame(); await frame(); while (find('progress')) await frame(); };`;

const inPage = <T>(page: Page, code: string): Promise<T> =>
  page.evaluate(`(async () => { ${helpers}\n${code} })()`);

const timeLink = (page: Page, hash: string, until: string): Promise<number> =>
  inPage(
    page,
    `const before = find('main output').textContent;
    return timeUntil(() => { location.hash = ${JSON.stringify(hash)}; }, () => ${until});`,
  );

/** The time from each frame to the next, with a turn of the wheel in each. */
const timeFrames = (page: Page, wheel: string): Promise<number[]> =>
  inPage(
    page,
    `const [times, box] = [[], lanes().getBoundingClientRect()];
    for (let index = 0, last = await frame(); index < ${frames}; index++) {
      const place = { clientX: box.left + box.width / 2, clientY: box.top + 9, bubbles: true };
      lanes().dispatchEvent(new WheelEvent('wheel', { ...place, ...${wheel} }));
      const now = await frame();
      times.push(now - last);
      last = now;
    }
    return times;`,
  );

/** To cycles all over the run, until the panes show the new cycle. */
const timeJumps = (page: Page): Promise<number[]> =>
  inPage(
    page,
    `const [times, slider] = [[], find('input[type=range]')];
    for (let index = 1; index <= ${jumps}; index++) {
      const cycle = Math.floor(((index * 0.618034) % 1) * slider.max);
      const shown = () => find('main output').textContent.startsWith('cycle ' + cycle + ' ');
      await read();
      const start = performance.now();
      Object.getOwnPropertyDescriptor(HTMLInputElement.prototype, 'value').set.call(slider, cycle);
      slider.dispatchEvent(new Event('input', { bubbles: true }));
      await new Promise((done) => {
        const observer = new MutationObserver(() => shown() && done(observer.disconnect()));
        observer.observe(find('main output'), { subtree: true, characterData: true });
      });
      find('main').getBoundingClientRect();
      times.push(performance.now() - start);
    }
    return times;`,
  );

/** What the browser's task manager calls the footprint of the tab's process, workers included. Linux only. */
async function tabMegabytes(page: Page): Promise<number | undefined> {
  const browser = await page.context().browser()?.newBrowserCDPSession();
  const { processInfo = [] } = (await browser?.send('SystemInfo.getProcessInfo')) ?? {};
  return max(
    processInfo.filter(({ type }) => type === 'renderer'),
    ({ id }) =>
      Number(/RssAnon:\s*(\d+)/.exec(readFileSync(`/proc/${id}/status`, 'utf8'))?.[1]) / 1000,
  );
}

const spread = (times: number[]): (number | undefined)[] =>
  [0.5, 0.95].map((share) => quantile(times, share));

/** In a tab of its own, so that no earlier run's memory counts. */
async function benchRun(page: Page, url: string, id: string, cycles: number): Promise<void> {
  await page.goto(url);
  await page.waitForSelector(ready);
  const memory: (number | undefined)[] = [];
  async function row(label: string, cells: (number | undefined)[]): Promise<void> {
    memory.push(await tabMegabytes(page));
    printRow(`  ${label}`, cells);
  }
  printRow(`${id}, ${cycles.toLocaleString('en')} cycles`, ['median', '95 %']);
  const opened = `find('${ready}') && find('main output').textContent !== before`;
  await row('Open, ms', [await timeLink(page, await linkFor(id, cycles), opened)]);
  await row('Jump, ms', spread(await timeJumps(page)));

  await page.getByRole('button', { name: 'Full screen' }).click();
  await row('Pan close up, ms a frame', spread(await timeFrames(page, '{ deltaX: 40 }')));
  const whole = `const start = performance.now(); press('0'); await read(); return performance.now() - start;`;
  await row('First view of the whole run, ms', [await inPage<number>(page, whole)]);
  const zoom = `{ ctrlKey: true, deltaY: index < ${frames / 2} ? -14 : 14 }`;
  await row('Zoom in and out, ms a frame', spread(await timeFrames(page, zoom)));
  await inPage(page, `for (let step = 0; step < 6; step++) { press('+'); await frame(); }`);
  await row('Pan far out, ms a frame', spread(await timeFrames(page, '{ deltaX: 40 }')));
  printRow('  Most memory, MB', [max(memory, (each) => each)]);
}

/** Long runs with 100 signals. Pan and zoom are timed with the waveforms filling the screen. */
const bench: ScreenBench = async (page, url) => {
  for (const id of ids) {
    const options = { viewport: page.viewportSize(), serviceWorkers: 'block' } as const;
    const tab = await page.context().browser()?.newPage(options);
    if (tab) await benchRun(tab, url, id, 1e7).finally(() => tab.close());
  }

  await page.goto(url);
  await page.waitForSelector(ready);
  const [serial = '', pipeline = ''] = ids;
  const refusal = await timeLink(page, await linkFor(serial, 2e7), `find('[role=alert]')`);
  printRow('Refusal of 20,000,000 cycles, ms', [refusal]);
  await timeLink(page, await linkFor(pipeline, 1e7), `find('progress')`);
  const cancel = `return timeUntil(() => find('progress').closest('div').lastChild.click(), () => !find('progress'));`;
  printRow('Cancel, ms', [await inPage<number>(page, cancel)]);
};

export default bench;

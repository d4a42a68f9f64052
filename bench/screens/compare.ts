import type { Page } from '@playwright/test';
import { max, median } from 'd3-array';
import { designs } from '../../web/designs/catalogue';
import { helpers as timing, printRow, type ScreenBench } from '../screen';

const repeats = 20;

const helpers = `${timing}
  const chart = () => document.querySelector('svg[role=listbox]');
  const control = (name) =>
    [...document.querySelectorAll('main label')].find((label) => label.textContent === name).control;
  const pause = () => new Promise((done) => setTimeout(done, 100));`;

/** `act` gets the number of the change, and must alter what the chart draws. */
const timeChanges = (page: Page, act: string): Promise<number[]> =>
  page.evaluate(`(async () => { ${helpers}
    const drawn = () => chart().getAttribute('aria-label') + chart().childElementCount;
    const times = [];
    for (let index = 0; index < ${repeats}; index++) {
      await pause();
      const before = drawn();
      times.push(await timeUntil(() => (${act})(index), () => drawn() !== before));
    }
    return times;
  })()`);

const axis = `(index) => {
  control('y').value = index % 2 ? 'throughput' : 'efficiency';
  control('y').dispatchEvent(new Event('change', { bubbles: true }));
}`;

const filter = `() => control('Serial').click()`;

/** Until the hardware is done, until the processors are too, and the longest wait for a frame. */
const timeWorkload = (page: Page, mode: string): Promise<number[]> =>
  page.evaluate(`(async () => { ${helpers}
    const programs = ${designs.filter(({ programmable }) => programmable).length};
    const faint = () => [...chart().querySelectorAll('[aria-label$="not run yet"]')];
    const isProgram = (mark) => mark.ariaLabel.includes(', software');
    await pause();
    const start = performance.now();
    control('${mode}').click();
    document.querySelector('[aria-label=Workload] form').requestSubmit();
    let [hardware, last, longest] = [0, start, 0];
    do {
      await frame();
      const now = performance.now();
      [longest, last] = [Math.max(longest, now - last), now];
      const left = faint();
      if (left.length <= programs && left.every(isProgram)) hardware ||= now - start;
    } while (document.querySelector('[data-runs]').dataset.runs === 'running');
    return [hardware, last - start, longest];
  })()`);

const bench: ScreenBench = async (page, url) => {
  printRow('Milliseconds from change to paint', ['points', 'axis', 'worst', 'filter', 'worst']);
  for (const technology of ['asic-small', 'gates']) {
    await page.goto(`${url}#/compare?technology=${technology}`);
    await page.reload();
    await page.waitForSelector('svg[role=listbox]');
    const points = await page.locator('svg [role=option]').count();
    const series = [await timeChanges(page, axis), await timeChanges(page, filter)];
    printRow(technology, [
      String(points),
      ...series.flatMap((times) => [median(times), max(times)]),
    ]);
  }

  console.log();
  printRow('Milliseconds for 1,000 blocks', ['hardware', 'all', 'worst frame']);
  printRow('ECB, with loading the cores', await timeWorkload(page, 'ECB'));
  printRow('CTR, cores loaded', await timeWorkload(page, 'CTR'));
  printRow('CBC, cores loaded', await timeWorkload(page, 'CBC'));
};

export default bench;

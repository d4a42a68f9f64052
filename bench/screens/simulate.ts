import { gzipSync } from 'node:zlib';
import type { Page } from '@playwright/test';
import { quantile, sum } from 'd3-array';
import {
  helpers as timing,
  largestOfEachModule,
  printRow,
  ready,
  type ScreenBench,
  timeOpening,
} from '../screen';

const moves = 80;

/** All that the landing page fetches until it is idle: code, styles, fonts, worker and core. */
export async function firstScreenBytes(page: Page, url: string): Promise<number> {
  const sizes: Promise<number>[] = [];
  page.on('response', (response) =>
    sizes.push(response.body().then((body) => gzipSync(body).length)),
  );
  await page.goto(url, { waitUntil: 'networkidle' });
  await page.waitForSelector(ready);
  await page.removeAllListeners('response', { behavior: 'wait' });
  return sum(await Promise.all(sizes));
}

/** Chrome's "Fast 4G" profile. */
const fourG = {
  offline: false,
  latency: 165,
  downloadThroughput: 1_012_500,
  uploadThroughput: 168_750,
};

/** From the first request, with an empty cache, until the diagram is there to step. */
async function firstVisitMs(page: Page, url: string): Promise<number | undefined> {
  const tab = await page.context().browser()?.newPage({ serviceWorkers: 'block' });
  if (!tab) return undefined;
  const devTools = await tab.context().newCDPSession(tab);
  await devTools.send('Network.enable');
  await devTools.send('Network.emulateNetworkConditions', fourG);
  await tab.goto(url, { waitUntil: 'commit' });
  const ms = await tab.evaluate<number>(`(async () => {
    while (!document.querySelector('${ready} [aria-label=Diagram]')) await new Promise(requestAnimationFrame);
    return performance.now();
  })()`);
  await tab.close();
  return ms;
}

const helpers = `${timing}
  const position = () => document.querySelector('main output').textContent;
  const slider = document.querySelector('input[type=range]');`;

/** `move` gets the number of the move, and must change the cycle. */
const timeMoves = (page: Page, move: string): Promise<number[]> =>
  page.evaluate(`(async () => { ${helpers}
    const times = [];
    for (let index = 0; index < ${moves} && Number(slider.max) > 0; index++) {
      const before = position();
      times.push(await timeUntil(() => (${move})(index), () => position() !== before));
    }
    return times;
  })()`);

const step = `(index) => {
  const key = Math.floor(index / slider.max) % 2 ? 'ArrowLeft' : 'ArrowRight';
  document.body.dispatchEvent(new KeyboardEvent('keydown', { key, code: key, bubbles: true }));
}`;

const scrub = `(index) => {
  const next = (Number(slider.value) + Math.ceil(slider.max / ${moves})) % (Number(slider.max) + 1);
  Object.getOwnPropertyDescriptor(HTMLInputElement.prototype, 'value').set.call(slider, next);
  slider.dispatchEvent(new Event('input', { bubbles: true }));
}`;

/** The largest design of each module, from action to paint. */
const bench: ScreenBench = async (page, url, chosen) => {
  const bytes = await firstScreenBytes(page, url);
  console.log(`First screen: ${(bytes / 1000).toFixed(1)} kB gzipped`);
  console.log(`Steppable on 4G after ${(await firstVisitMs(page, url))?.toFixed(0)} ms\n`);

  printRow('Milliseconds', ['step', 'step 95 %', 'scrub', 'scrub 95 %']);
  for (const id of largestOfEachModule(chosen)) {
    await timeOpening(page, id);
    const series = [await timeMoves(page, step), await timeMoves(page, scrub)];
    const figures = series.flatMap((times) => [quantile(times, 0.5), quantile(times, 0.95)]);
    printRow(id, figures);
  }
};

export default bench;

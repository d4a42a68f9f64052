// The t-test with noise, from a link to its painted result, against stock Verilator with no counting at all.
import type { Browser, Page } from '@playwright/test';
import { loadCore } from '../../wasm/cores/build';
import { ensureTools } from '../../wasm/tools';
import { designs } from '../../web/designs/catalogue';
import type { Design } from '../../web/designs/design';
import { measureCycles } from '../../web/engine/runs/measure';
import { printRow, type ScreenBench } from '../screen';
import { buildStock, rate, stimulusFor, timeStock } from '../stock';
import { timeRun } from './lab';

const usual = /^(simon|speck)(32_64|64_128|128_128)-(serial1|iterated|otfk|threshold|dom)$/;
const [repeats, stockSeconds, cyclesInRun] = [3, 0.2, 450e6];

async function labWith(page: Page, url: string, workers?: number): Promise<Page> {
  const viewport = page.viewportSize();
  const lab = await (page.context().browser() as Browser).newPage({
    viewport,
    serviceWorkers: 'block',
  });
  if (workers)
    await lab.addInitScript(
      `Object.defineProperty(navigator, 'hardwareConcurrency', { value: ${workers} })`,
    );
  await lab.goto(`${url}#/lab/none`);
  await lab.waitForSelector('nav[aria-label=Experiments]');
  return lab;
}

/** Each keeps its best. */
async function rowOf(design: Design, labs: Page[]): Promise<number[]> {
  const program = await buildStock(design);
  const stimulus = await stimulusFor(design, program, stockSeconds);
  const { perBlock } = measureCycles(await loadCore(design), false);
  const traces = Math.round(cyclesInRun / perBlock);
  const best = [0, ...labs.map(() => 0)];
  for (let seed = 1; seed <= repeats; seed++) {
    const rates = [rate(await timeStock(design, program, stimulus))];
    for (const lab of labs) {
      await lab.bringToFront();
      const [ms] = await timeRun(
        lab,
        `#/lab/ttest?design=${design.id}&traces=${traces}&seed=${seed}`,
      );
      rates.push((traces * perBlock) / ms / 1000);
    }
    rates.forEach((each, index) => (best[index] = Math.max(each, best[index] ?? 0)));
  }
  const [stock = 1, one = 0, all = 0] = best;
  return [stock, one, one / stock, all, one / perBlock];
}

const bench: ScreenBench = async (page, url, chosen) => {
  ensureTools();
  const labs = [await labWith(page, url, 1), await labWith(page, url)];
  printRow('Million cycles a second', [
    'stock',
    'one worker',
    '× stock',
    'all workers',
    'M traces/s',
  ]);
  const isNarrowed = chosen.length < designs.length;
  for (const design of chosen.filter(({ id }) => isNarrowed || usual.test(id)))
    printRow(design.id, await rowOf(design, labs));
  for (const lab of labs) await lab.close();
};

export default bench;

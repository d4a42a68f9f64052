import type { Browser } from '@playwright/test';
import { cp, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { build } from 'vite';
import { repository } from '../wasm/tools';
import { forEachDesign, inScratchFolder } from '../wasm/work';
import { serveFolder } from '../web/cli/server';
import type { Design } from '../web/designs/design';
import { buildStock, rate, stimulusFor, timeStock } from './stock';
import type { Bench, Stimulus, Timing } from './worker';

export interface Rates {
  design: Design;
  /** Million cycles per second. */
  stock: number;
  bulk: number;
  trace: number;
  recorded: number;
}

export const allWays = ['bulk', 'trace', 'recorded'] as const;
export type Way = (typeof allWays)[number];

const stockSeconds = 0.12;
const repeats = 5;

type InWorker = (method: keyof Bench, id: string, stimulus: Stimulus) => Promise<Timing>;

/** The two sides take turns on the same job, must agree on its results, and each keeps its best. */
async function race(design: Design, ways: readonly Way[], inWorker: InWorker): Promise<Rates> {
  const program = await buildStock(design);
  const stimulus = await stimulusFor(design, program, stockSeconds);

  const rates: Rates = { design, stock: 0, bulk: 0, trace: 0, recorded: 0 };
  for (let repeat = 0; repeat < repeats; repeat++) {
    const stock = await timeStock(design, program, stimulus);
    rates.stock = Math.max(rates.stock, rate(stock));
    for (const way of ways) {
      const ours = await inWorker(way, design.id, stimulus);
      // Recording is too slow to reach the end of the job.
      if (way !== 'recorded' && (stock.digest !== ours.digest || stock.cycles !== ours.cycles)) {
        throw new Error(`${design.id} gives other results than under stock Verilator.`);
      }
      rates[way] = Math.max(rates[way], rate(ours));
    }
  }
  return rates;
}

export async function simulationRates(
  browser: Browser,
  chosen: Design[],
  ways: readonly Way[],
  report: (rates: Rates) => void,
): Promise<void> {
  await forEachDesign(chosen, (design) => buildStock(design).then(() => 'native build ready'));

  await inScratchFolder(async (outDir) => {
    const lib = { entry: join(repository, 'bench/worker.ts'), fileName: () => 'worker.js' };
    const options = { outDir, copyPublicDir: false, lib: { ...lib, formats: ['es' as const] } };
    await build({ configFile: false, logLevel: 'error', build: options });
    await cp(join(repository, 'public/cores'), join(outDir, 'cores'), { recursive: true });
    const html = `<script>worker = new Worker('worker.js', { type: 'module' })</script>`;
    await writeFile(join(outDir, 'index.html'), html);

    const server = await serveFolder(outDir, 0);
    try {
      const page = await browser.newPage();
      const [worker] = await Promise.all([page.waitForEvent('worker'), page.goto(server.url)]);
      const inWorker: InWorker = (...call) =>
        worker.evaluate(
          ([method, id, stimulus]) =>
            (globalThis as unknown as { bench: Bench }).bench[method](id, stimulus),
          call,
        );
      for (const design of chosen) report(await race(design, ways, inWorker));
    } finally {
      server.close();
    }
  });
}

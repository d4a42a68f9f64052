import { type Browser, chromium } from '@playwright/test';
import { Option, program } from 'commander';
import { group, transpose } from 'd3-array';
import { launchOptions } from '../wasm/chromium';
import { ensureTools } from '../wasm/tools';
import { designsMatching, reportFailure } from '../wasm/work';
import { benchFalseAlarms } from './falseAlarms';
import { benchGates } from './gates';
import { benchGrading } from './grading';
import { icarusRate } from './icarus';
import { benchScreens, screens } from './page';
import { allWays, type Rates, simulationRates, type Way } from './simulation';

const geometricMean = (values: number[]): number =>
  Math.exp(values.reduce((sum, value) => sum + Math.log(value), 0) / values.length);

function printRow(label: string, rows: Rates[], ways: readonly Way[]): void {
  const columns = [
    geometricMean(rows.map((row) => row.stock)),
    ...ways.flatMap((way) => {
      const ratios = rows.map((row) => row[way] / row.stock);
      return [geometricMean(ratios), Math.min(...ratios)];
    }),
  ];
  console.log(label.padEnd(34) + columns.map((value) => value.toFixed(2).padStart(10)).join(''));
}

/** The bulk build should be this many times as fast as stock. */
const target = 2;

const byFamily = (all: Rates[]): Map<string, Rates[]> =>
  group(all, ({ design }) => `${design.top}, ${design.cipher.family}`);

async function benchSimulation(
  browser: Browser,
  patterns: string[],
  ways: readonly Way[],
): Promise<Rates[]> {
  ensureTools();
  const all: Rates[] = [];
  await simulationRates(browser, designsMatching(patterns), ways, (rates) => {
    if (!all.length) {
      const heads = ['stock', ...ways.flatMap((way) => [way, 'lowest'])];
      console.log('Stock in million cycles per second, and each build as a multiple of it');
      console.log(''.padEnd(34) + heads.map((head) => head.padStart(10)).join(''));
    }
    all.push(rates);
    printRow(rates.design.id, [rates], ways);
  });
  console.log('\nGeometric means');
  for (const [top, rows] of byFamily(all)) printRow(`${top} (${rows.length})`, rows, ways);
  printRow(`all (${all.length})`, all, ways);
  const missing = all.filter(({ bulk, stock }) => bulk < target * stock);
  console.log(
    `Under ${target} times stock: ${missing.map(({ design }) => design.id).join(', ') || 'none'}`,
  );
  return all;
}

async function benchIcarus(all: Rates[]): Promise<void> {
  console.log(
    `\n${'Times as fast as Icarus'.padEnd(34)}${'stock'.padStart(10)}${'bulk'.padStart(10)}`,
  );
  const ratios: [stock: number, bulk: number][] = [];
  const print = (label: string, cells: number[]): void =>
    console.log(label.padEnd(34) + cells.map((cell) => cell.toFixed(0).padStart(10)).join(''));
  for (const [smallest] of byFamily(all).values()) {
    // Only a block cipher's export has a bare bench.
    if (!smallest || smallest.design.cipher.aead) continue;
    const icarus = await icarusRate(smallest.design);
    const pair: [number, number] = [smallest.stock / icarus, smallest.bulk / icarus];
    ratios.push(pair);
    print(smallest.design.id, pair);
  }
  print('Geometric mean', transpose<number>(ratios).map(geometricMean));
}

const parts = [...screens, 'alarms', 'bulk', 'cores', 'gates', 'grading'];

async function bench(patterns: string[], { only }: { only: string[] }): Promise<void> {
  const browser = await chromium.launch(launchOptions());
  try {
    const named = screens.filter((screen) => only.includes(screen));
    if (named.length) await benchScreens(browser, named, designsMatching(patterns));
    if (only.includes('alarms')) await benchFalseAlarms();
    if (only.includes('gates')) await benchGates();
    if (only.includes('grading')) await benchGrading();
    if (only.includes('cores'))
      await benchIcarus(await benchSimulation(browser, patterns, allWays));
    else if (only.includes('bulk')) await benchSimulation(browser, patterns, ['bulk']);
  } finally {
    await browser.close();
  }
}

await program
  .name('npm run bench --')
  .description('Times the page, and the cores in a Chromium worker against stock native Verilator')
  .argument('[pattern...]', 'only designs whose id matches one of these regular expressions')
  .addOption(new Option('--only <part...>', 'only these parts').choices(parts).default(parts))
  .action(bench)
  .parseAsync()
  .catch(reportFailure);

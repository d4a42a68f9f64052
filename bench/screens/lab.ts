import type { Page } from '@playwright/test';
import { median } from 'd3-array';
import { helpers, printRow, type ScreenBench } from '../screen';

const repeats = 5;
const finished = '[data-status=finished]';

const views: [label: string, hash: string][] = [
  ['Leakage, 100,000 iterative traces', 'leakage?design=simon64_128-otfk&traces=100000&'],
  ['Leakage, as it opens', 'leakage?'],
  ['Avalanche, as it opens', 'avalanche?'],
  ['Modes, as it opens', 'modes?'],
  ['Faults, as it opens', 'faults?'],
];

/** From a new link to the painted last result, and the longest wait for a frame meanwhile. */
export const timeRun = (page: Page, hash: string): Promise<[number, number]> =>
  page.evaluate(`(async () => { ${helpers}
    let [started, last, longest] = [false, 0, 0];
    const total = await timeUntil(
      () => { last = performance.now(); location.hash = '${hash}'; },
      () => {
        longest = Math.max(longest, performance.now() - last);
        last = performance.now();
        const ended = Boolean(document.querySelector('${finished}'));
        started ||= !ended;
        return started && ended;
      },
    );
    return [total, longest];
  })()`);

/** The first run of a view also loads its cores, and the first of all starts the worker. */
const bench: ScreenBench = async (page, url) => {
  await page.goto(`${url}#/lab/none`);
  await page.waitForSelector('nav[aria-label=Experiments]');
  printRow('Milliseconds', ['first run', 'median', 'worst frame']);
  for (const [label, hash] of views) {
    const runs: [number, number][] = [];
    for (let seed = 1; seed <= repeats; seed++) {
      runs.push(await timeRun(page, `#/lab/${hash}seed=${seed}`));
    }
    const worstFrame = Math.max(...runs.map(([, frame]) => frame));
    printRow(label, [runs[0]?.[0], median(runs, ([total]) => total), worstFrame]);
  }
};

export default bench;

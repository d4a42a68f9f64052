import type { Page } from '@playwright/test';
import { median } from 'd3-array';
import { helpers, printRow, type ScreenBench } from '../screen';
import { timeCheck, timeVerilator } from '../studentCore';

const repeats = 5;
const results = '[aria-label=Results][data-stale=false]';

/** Until all figures are in, so that no earlier work runs beside the next edit. */
async function settle(page: Page): Promise<void> {
  await page.locator(results, { hasText: /\d MHz/ }).waitFor({ timeout: 120_000 });
  await page.getByText(/^Measuring/).waitFor({ state: 'hidden', timeout: 120_000 });
  await page.getByRole('textbox', { name: 'Source code' }).focus();
  await page.keyboard.press('ControlOrMeta+End');
}

/** From a key press, and so with the pause for which the page waits. */
const timeEdit = (page: Page): Promise<[verdict: number, area: number]> =>
  page.evaluate(`(async () => { ${helpers}
    const shown = () => document.querySelector('${results} header')?.textContent ?? '';
    const start = performance.now();
    await timeUntil(() => document.execCommand('insertText', false, ' '), () => !shown());
    await timeUntil(() => {}, () => shown().startsWith('Right'));
    const verdict = performance.now() - start;
    await timeUntil(() => {}, () => / GE/.test(shown()));
    return [verdict, performance.now() - start];
  })()`);

/** The pauses between the words are long enough for builds to start. */
async function longestFrame(page: Page): Promise<number> {
  await page.evaluate(`void (async () => { ${helpers}
    window.longest = 0;
    for (let last = await frame(), now; (now = await frame()); last = now)
      longest = Math.max(longest, now - last);
  })()`);
  for (const word of '// a comment that is typed word by word, as people do'.split(/(?= )/)) {
    await page.keyboard.type(word, { delay: 80 });
    await page.waitForTimeout(100 * word.length);
  }
  return page.evaluate('longest');
}

const bench: ScreenBench = async (page, url) => {
  const { times, blocks } = await timeCheck(repeats);
  const native: number[] = [];
  while (native.length < 3) native.push(await timeVerilator(blocks));

  await page.goto(`${url}#/build`);
  await page.getByRole('tab', { name: 'Area' }).click({ timeout: 120_000 });
  const edits: [number, number][] = [];
  while (edits.length < repeats) {
    await settle(page);
    edits.push(await timeEdit(page));
  }
  await settle(page);
  const frame = await longestFrame(page);

  const row = (label: string, all: number[], goal: string): void =>
    printRow(label, [
      all[0],
      median(all),
      (Number(median(all)) / Number(median(native))).toFixed(2),
      goal,
    ]);
  printRow(`Milliseconds, SIMON 64/128, ${blocks} blocks`, [
    'first run',
    'median',
    '× Verilator',
    'goal',
  ]);
  row('Verilator builds and runs a bench', native, '');
  row(
    'From an edit to the verdict',
    edits.map(([verdict]) => verdict),
    '500, 0.10',
  );
  row('roundscope check, cold', times, '0.50');
  printRow('From an edit to the first area', [
    edits[0]?.[1],
    median(edits, ([, area]) => area),
    '',
    '2000',
  ]);
  printRow('Longest frame while typing', [frame]);
};

export default bench;

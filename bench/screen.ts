import type { Page } from '@playwright/test';
import { groups } from 'd3-array';
import type { Design } from '../web/designs/design';

/** The default export of each file in screens/. It gets a new page and the site's address. */
export type ScreenBench = (page: Page, url: string, chosen: Design[]) => Promise<void>;

export const ready = '[data-ready=true]';

export const largestOfEachModule = (designs: Design[]): string[] =>
  groups(designs, ({ top, cipher }) => top + cipher.family).map(([, all]) => all.at(-1)?.id ?? '');

export function printRow(label: string, cells: (string | number | undefined)[]): void {
  const texts = cells.map((cell) => (typeof cell === 'number' ? cell.toFixed(1) : (cell ?? '')));
  console.log(label.padEnd(40) + texts.map((text) => text.padStart(12)).join(''));
}

// The page runs these as text, because tsx would add helpers of its own to a function.
export const helpers = `
  const frame = () => new Promise(requestAnimationFrame);
  // A message posted in a frame's callbacks arrives after that frame is painted.
  const painted = () => new Promise((done) => {
    const channel = new MessageChannel();
    channel.port1.onmessage = done;
    channel.port2.postMessage(0);
  });
  const timeUntil = async (act, holds) => {
    await frame();
    const start = performance.now();
    act();
    await painted();
    while (!holds()) await frame().then(painted);
    return performance.now() - start;
  };`;

/** Until a design is painted: from its link, and from the arrival of its core if that is fetched. */
export async function timeOpening(
  page: Page,
  id: string,
  query = '',
): Promise<[fromLink: number, fromCore?: number]> {
  let arrival: number | undefined;
  page.on('requestfinished', (request) => {
    const { startTime, responseEnd } = request.timing();
    if (request.url().endsWith(`/${id}.wasm`)) arrival = startTime + responseEnd;
  });
  const [fromLink, end] = await page.evaluate<[number, number]>(`(async () => { ${helpers}
    const ms = await timeUntil(
      () => { location.hash = '#/simulate/${id}?${query}'; },
      () => document.querySelector('${ready}')?.dataset.design === '${id}',
    );
    return [ms, Date.now()];
  })()`);
  page.removeAllListeners('requestfinished');
  return [fromLink, arrival && end - arrival];
}

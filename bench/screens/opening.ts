import { extent } from 'd3-array';
import { largestOfEachModule, printRow, ready, type ScreenBench, timeOpening } from '../screen';

/** From a design's link, and from the arrival of its core. The second should take at most 100 ms. */
const bench: ScreenBench = async (page, url, chosen) => {
  await page.goto(url);
  await page.waitForSelector(ready);
  printRow('Milliseconds', ['open', 'from core']);
  const fromCore: (number | undefined)[] = [];
  for (const id of largestOfEachModule(chosen)) {
    const opening = await timeOpening(page, id);
    fromCore.push(opening[1]);
    printRow(id, opening);
  }
  printRow(
    'Least and most from a core',
    extent(fromCore, (ms) => ms),
  );
};

export default bench;

import { quantile } from 'd3-array';
import { helpers, printRow, ready, type ScreenBench, timeOpening } from '../screen';

// Our programs are shorter than the paper's longest, of 58,000 cycles. Three blocks are longer.
const id = 'simon96_96-softcore';
const blocks = ['1', '2', '3'].map((digit) => `block=${digit.repeat(24)}`).join('&');

const script = `(async () => { ${helpers}
  const slider = document.querySelector('input[aria-label=Cycle]');
  const setValue = Object.getOwnPropertyDescriptor(HTMLInputElement.prototype, 'value').set;
  const scrubs = [];
  for (let cycle = 701; cycle < slider.max; cycle += 701) {
    scrubs.push(await timeUntil(
      () => { setValue.call(slider, cycle); slider.dispatchEvent(new Event('input', { bubbles: true })); },
      () => slider.getAttribute('aria-valuetext').startsWith('cycle ' + cycle + ' '),
    ));
  }
  return { cycles: Number(slider.max) + 1, scrubs };
})()`;

/** A long run of the processor, from action to paint. It should open in 200 ms and scrub in 16. */
const bench: ScreenBench = async (page, url) => {
  await page.goto(url);
  await page.waitForSelector(ready);
  const opening = await timeOpening(page, id, blocks);
  const run = await page.evaluate<{ cycles: number; scrubs: number[] }>(script);
  printRow('Milliseconds', ['open', 'from core', 'scrub', 'scrub 95 %']);
  printRow(`${id}, ${run.cycles} cycles`, [
    ...opening,
    quantile(run.scrubs, 0.5),
    quantile(run.scrubs, 0.95),
  ]);
};

export default bench;

import { quantile } from 'd3-array';
import { helpers, printRow, ready, type ScreenBench, timeOpening } from '../screen';

// Our programs are shorter than the paper's longest, of 58,000 cycles. Three blocks are longer.
const id = 'simon96_96-softcore';
const blocks = ['1', '2', '3'].map((digit) => `block=${digit.repeat(24)}`).join('&');

const script = `(async () => { ${helpers}
  const slider = document.querySelector('input[aria-label=Cycle]');
  const setValue = Object.getOwnPropertyDescriptor(HTMLInputElement.prototype, 'value').set;
  const move = (cycle) => { setValue.call(slider, cycle); slider.dispatchEvent(new Event('input', { bubbles: true })); };
  const shown = () => slider.getAttribute('aria-valuetext');
  const jumps = [];
  for (let cycle = 701; cycle < slider.max; cycle += 701) {
    jumps.push(await timeUntil(() => move(cycle), () => shown().startsWith('cycle ' + cycle + ' ')));
  }
  // A drag moves in every frame, and does not wait for the answer. Only frames with a new cycle count.
  const [seen, start] = [new Set(), await frame()];
  for (let cycle = slider.max - 1; cycle > 0; cycle -= 293) {
    move(cycle);
    await frame();
    seen.add(shown());
  }
  return { cycles: Number(slider.max) + 1, jumps, rate: (1000 * seen.size) / (await frame() - start) };
})()`;

/** A long run of the processor. It should open in 200 ms, and scrub at 60 frames a second. */
const bench: ScreenBench = async (page, url) => {
  await page.goto(url);
  await page.waitForSelector(ready);
  const opening = await timeOpening(page, id, blocks);
  const run = await page.evaluate<{ cycles: number; jumps: number[]; rate: number }>(script);
  printRow('Milliseconds', ['open', 'from core', 'jump', 'jump 95 %', 'scrub, fps']);
  printRow(`${id}, ${run.cycles} cycles`, [
    ...opening,
    quantile(run.jumps, 0.5),
    quantile(run.jumps, 0.95),
    run.rate,
  ]);
};

export default bench;

import { median } from 'd3-array';
import { simon64_128 } from '../../web/ciphers/simon';
import { toHex } from '../../web/lib/bits';
import { helpers, printRow, ready, type ScreenBench } from '../screen';

const repeats = 5;

/** The page waits so long for a pause in typing. */
const pauseMs = 150;

const { key = 0n, plaintext = 0n } = simon64_128.vector ?? {};
const logWrongFrom = (first: number): string =>
  simon64_128
    .steps(key, plaintext, false)
    .map(({ after }, round) => `round ${round}: ${toHex(round < first ? after : after ^ 5n, 64)}`)
    .join('\n');

const logs: [label: string, text: string][] = [
  ['Check, 44 right rounds', logWrongFrom(44)],
  ['Check, a known mistake', 'ct = 0c939101b225c124'],
  ['Check, no known mistake, round 17', logWrongFrom(17)],
  ['Check, no known mistake, round 0', logWrongFrom(0)],
];

/** From the end of the pause after a paste to the painted verdict. */
const bench: ScreenBench = async (page, url) => {
  await page.goto(`${url}#/simulate/simon64_128-otfk`);
  await page.waitForSelector(ready);
  await page.keyboard.press('c');
  printRow('Milliseconds', ['first run', 'median']);
  for (const [label, text] of logs) {
    const times: number[] = [];
    for (let run = 0; run < repeats; run++) {
      await page.fill('#pasted', '');
      const ms = await page.evaluate<number>(`(async () => { ${helpers}
        return timeUntil(
          () => document.execCommand('insertText', false, ${JSON.stringify(text.replaceAll('\n', '\r\n'))}),
          () => document.querySelector('[data-verdict]'),
        );
      })()`);
      times.push(ms - pauseMs);
    }
    printRow(label, [times[0], median(times)]);
  }
};

export default bench;

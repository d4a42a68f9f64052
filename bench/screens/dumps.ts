import { readFile, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { repository, runTool } from '../../wasm/tools';
import { inScratchFolder } from '../../wasm/work';
import { printRow, ready, type ScreenBench } from '../screen';

/** These make about 200 MB. */
const blocks = 22_400;

/** A small SIMON 32/64 core on random keys and blocks, with a wrong bit in the last of them. */
async function writeDump(folder: string): Promise<string> {
  const source = await readFile(join(repository, 'tests/fixtures/dumps/simon32.v'), 'utf8');
  const runs = `repeat (${blocks}) run({$random, $random}, $random, 33); run(1, 32'h12345678, 33); $finish;`;
  const fault = "y ^ f ^ k0 ^ (i == 9 && din == 32'h12345678)";
  await writeFile(
    join(folder, 'tb.v'),
    source.replace('$finish;', runs).replace('y ^ f ^ k0', fault),
  );
  await runTool('sh', ['-c', 'iverilog tb.v && vvp a.out'], folder);
  return join(folder, 'dump.vcd');
}

async function secondsOf(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return (performance.now() - start) / 1000;
}

const bench: ScreenBench = (page, url) =>
  inScratchFolder(async (folder) => {
    const dump = await writeDump(folder);
    await page.goto(url);
    await page.waitForSelector(ready);
    await page.keyboard.press('c');
    const inPage = await secondsOf(async () => {
      await page.locator('dialog input[type=file]').setInputFiles(dump);
      await page.getByText('The state is wrong from round 9').waitFor({ timeout: 120_000 });
    });
    const command = `'${process.execPath}' dist/cli/roundscope.js check '${dump}' | grep -q 'from round 9'`;
    const inCommand = await secondsOf(() => runTool('sh', ['-c', command], repository));
    printRow('Seconds to the verdict on a dump', ['MB', 'page', 'command']);
    printRow('Wrong in the last of its blocks', [(await stat(dump)).size / 1e6, inPage, inCommand]);
  });

export default bench;

import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { loadCore } from '../wasm/cores/build';
import { writeRomFiles } from '../wasm/roms';
import { sourcesOf } from '../wasm/sources';
import { repository, runTool } from '../wasm/tools';
import { inScratchFolder } from '../wasm/work';
import type { Design } from '../web/designs/design';
import { bareMacro, testBench } from '../web/features/exports/rtl/testBench';
import { simulatedBlocks } from '../web/features/exports/rtl/vectors';
import { range } from '../web/lib/arrays';

const testers = ['stream_tester.sv', 'sharing.sv'].map((name) =>
  join(repository, 'web/features/exports/rtl', name),
);
const key = 1n;
const timingMs = 400;

/** Million cycles per second on the bare core's test bench, without the time that vvp takes to load. */
export function icarusRate(design: Design): Promise<number> {
  return inScratchFolder(async (folder) => {
    const core = await loadCore(design);
    const count = Math.min(200, Math.ceil(2000 / design.cycles.atMost));
    const blocks = range(count).map((value) => ({ value: BigInt(value), key, gap: 0 }));
    const message = { blocks, decrypt: false, mode: 'ecb', iv: 0n, order: 'paper' } as const;
    await writeFile(join(folder, 'tb.sv'), testBench(design, [...simulatedBlocks(core, message)]));
    await writeRomFiles(design, folder, key);
    const files = [...sourcesOf(design).map(({ path }) => path), ...testers, 'tb.sv'];
    const macros = ['-DSYNTHESIS', `-D${bareMacro}`];
    await runTool('iverilog', ['-g2012', '-s', 'tb', ...macros, ...files], folder);

    /** The best of as many runs as fit. A tiny core's whole work is less than the noise of one. */
    async function timed(...flags: string[]): Promise<[report: string, ms: number]> {
      let [report, best] = ['', Infinity];
      for (const end = performance.now() + timingMs; performance.now() < end;) {
        const start = performance.now();
        report = await runTool('vvp', [...flags, 'a.out'], folder);
        best = Math.min(best, performance.now() - start);
      }
      return [report, best];
    }
    // With these flags it stops before the first cycle.
    const [, loading] = await timed('-n', '-s');
    const [report, whole] = await timed();
    return Number(/PASS: \d+ blocks in (\d+) cycles/.exec(report)?.[1]) / (whole - loading) / 1000;
  });
}

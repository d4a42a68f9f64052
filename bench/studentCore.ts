// A student's SIMON, checked from a cold start: by native Verilator, and by our command.
import { execFile } from 'node:child_process';
import { createHash } from 'node:crypto';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { build } from 'vite';
import { ensureTools, repository, runTool } from '../wasm/tools';
import { inScratchFolder } from '../wasm/work';
import { simon64_128 } from '../web/ciphers/simon';
import { toHex } from '../web/lib/bits';

const source = join(repository, 'web/features/build/templates/simon64_128.sv');

const testBench = (blocks: number): string => `module tb;
  logic clk = 0, rst = 1, start = 0, done;
  logic [127:0] key;
  logic [63:0] plaintext, ciphertext, expected;
  logic [255:0] vectors[${blocks}];
  simon64_128 core (.*);
  always #1 clk = ~clk;
  initial begin
    $readmemh("vectors.hex", vectors);
    @(negedge clk) rst = 0;
    foreach (vectors[i]) begin
      {key, plaintext, expected} = vectors[i];
      start = 1;
      @(negedge clk) start = 0;
      while (!done) @(negedge clk);
      if (ciphertext !== expected) $fatal(1, "Block %0d is wrong", i);
    end
    $display("All right");
    $finish;
  end
endmodule
`;

function vectorLine(index: number): string {
  const digits = createHash('sha256').update(String(index)).digest('hex');
  const [key, block] = [BigInt(`0x${digits.slice(0, 32)}`), BigInt(`0x${digits.slice(32, 48)}`)];
  return `${digits.slice(0, 48)}${toHex(simon64_128.crypt(key, block, false), 64)}\n`;
}

/** Milliseconds to build and run a bench of so many blocks, on all processors and with no cache. */
export const timeVerilator = (blocks: number): Promise<number> =>
  inScratchFolder(async (folder) => {
    ensureTools();
    await writeFile(join(folder, 'tb.sv'), testBench(blocks));
    const vectors = Array.from({ length: blocks }, (_, index) => vectorLine(index));
    await writeFile(join(folder, 'vectors.hex'), vectors.join(''));
    const make = ['-MAKEFLAGS', 'OBJCACHE= CXX=g++ LINK=g++ AR=ar'];
    const start = performance.now();
    await runTool(
      'verilator',
      ['--binary', '-j', '0', '-Wno-fatal', ...make, '--top', 'tb', 'tb.sv', source],
      folder,
    );
    const output = await runTool(join(folder, 'obj_dir/Vtb'), [], folder);
    if (!output.includes('All right')) throw new Error(`Verilator's bench failed:\n${output}`);
    return performance.now() - start;
  });

/** Builds the site and the command into a folder, and gives the command's path. */
export async function builtCommand(folder: string): Promise<string> {
  for (const part of ['site', 'cli']) {
    const options = { ssr: part === 'cli', outDir: join(folder, part) };
    await build({ root: repository, logLevel: 'error', build: options });
  }
  await writeFile(join(folder, 'package.json'), '{ "type": "module" }');
  return join(folder, 'cli/roundscope.js');
}

/** Milliseconds of so many runs of the command, each a new process, and how many blocks it tries. */
export const timeCheck = (runs: number): Promise<{ times: number[]; blocks: number }> =>
  inScratchFolder(async (folder) => {
    const args = [await builtCommand(folder), 'check', source, '--json'];
    const times: number[] = [];
    let blocks = 0;
    while (times.length < runs) {
      const start = performance.now();
      const { stdout } = await promisify(execFile)(process.execPath, args);
      times.push(performance.now() - start);
      blocks = JSON.parse(stdout).tried.blocks;
    }
    return { times, blocks };
  });

// The exported folder must run as it is, with the commands that its README gives.
import { groups } from 'd3-array';
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { ensureTools, runTool } from '../../wasm/tools';
import { inScratchFolder } from '../../wasm/work';
import { designById } from '../../web/catalog/catalog';
import { bundleFiles } from '../../web/exports/bundle';
import { bundledSources } from '../../web/exports/hdl';
import { simulatedBlocks } from '../../web/exports/vectors';
import { designsUnderTest, loadCore } from '../support/cores';

beforeAll(ensureTools);

const smallest = process.env.DESIGNS
  ? designsUnderTest
  : groups(designsUnderTest, (design) => design.top).map(([, family]) => family[0]);

function exported(design, work, settings = {}) {
  return inScratchFolder(async (folder) => {
    const core = await loadCore(design);
    const blocks = [5n, 6n]
      .slice(design.programmable ? 1 : 0)
      .map((value) => ({ value, key: 77n }));
    const message = { blocks, mode: 'cbc', iv: 9n, order: 'paper', decrypt: false, ...settings };
    const files = bundleFiles(core, bundledSources(design), [...simulatedBlocks(core, message)]);
    for (const [name, text] of Object.entries(files)) {
      await mkdir(dirname(join(folder, name)), { recursive: true });
      await writeFile(join(folder, name), text);
    }
    const shell = (line) => runTool('sh', ['-c', `(${line}) 2>&1; echo "status $?"`], folder);
    const lineOf = (tool) => new RegExp(`^ +(${tool} .*)`, 'm').exec(files['README.md'])[1];
    const plant = async (name, right, wrong) => {
      expect(files[name]).toContain(right);
      await writeFile(join(folder, name), files[name].replace(right, wrong));
    };
    return work({ folder, shell, lineOf, plant });
  });
}

test.concurrent.each(smallest.map((design) => [design.id, design]))(
  '%s passes under Icarus, and Verilator reads it without a warning',
  (_id, design) =>
    exported(design, async ({ shell, lineOf }) => {
      expect(await shell(lineOf('iverilog'))).toMatch(/^PASS: \d+ blocks.*\nstatus 0\n$/m);
      expect(await shell('verilator --lint-only --timing --quiet -f files.f')).toBe('status 0\n');
    }),
);

const wrongGate = ['hdl/simon/simon_round.sv', 'rol1 & rol8', 'rol1 | rol8'];

test.concurrent.each([
  ['a wrong gate', wrongGate, /Block 1 gave \w{16}, not \w{16}[^]*FAIL: 26 of 26 blocks/],
  [
    'a core that never answers',
    ['hdl/simon/simon_otfk.sv', 'done_q <= last', "done_q <= 1'b0"],
    /FAIL: block 1 gave no result/,
  ],
  [
    'an unknown result',
    ['hdl/simon/simon_otfk.sv', 'result_o = {x_q, y_q}', "result_o = 'x"],
    /Block 1 gave x{16}[^]*FAIL/,
  ],
])('%s gives FAIL under Icarus', (_name, fault, report) =>
  exported(designById('simon64_128-otfk'), async ({ shell, lineOf, plant }) => {
    await plant(...fault);
    const output = await shell(lineOf('iverilog'));
    expect(output).toMatch(report);
    expect(output).toMatch(/status 1\n$/);
    expect(output).not.toContain('PASS');
  }),
);

// Nearly all the time goes on compiling C++, which is quickest without optimising.
const quickly = (line) => line.replace('--binary', '--binary -MAKEFLAGS "OPT_FAST= OPT_GLOBAL="');

test.concurrent.each([
  ['rectangle80-unroll5', undefined, /PASS[^]*status 0\n$/],
  ['simon64_128-inner2', undefined, /PASS[^]*status 0\n$/],
  ['simon64_128-otfk', wrongGate, /FAIL: 26 of 26[^]*status [1-9]\d*\n$/],
])('%s under Verilator, with the fault %j', (id, fault, report) =>
  exported(designById(id), async ({ shell, lineOf, plant }) => {
    if (fault) await plant(...fault);
    expect(await shell(quickly(lineOf('verilator')))).toMatch(report);
  }),
);

test('$readmemh reads the round vectors of a decryption, and -DDUMP writes waveforms', () => {
  const design = designById('simon64_128-prek');
  const steps = [5n, 6n].flatMap((block) => design.cipher.steps(77n, block, true));
  const reader = `module reader;
    logic [31:0] keys [0:87];
    logic [63:0] states [0:87];
    initial begin
      $readmemh("vectors/round_keys.hex", keys);
      $readmemh("vectors/round_states.hex", states);
      for (int i = 0; i < 88; i++) $display("%0d %0d", keys[i], states[i]);
    end
  endmodule`;
  const check = async ({ folder, shell }) => {
    await writeFile(join(folder, 'reader.sv'), reader);
    expect(await shell('iverilog -g2012 reader.sv && vvp a.out')).toBe(
      `${steps.map(({ key, after }) => `${key} ${after}\n`).join('')}status 0\n`,
    );
    expect(await shell('iverilog -g2012 -DDUMP -f files.f && vvp a.out')).toContain('PASS');
    expect(await readFile(join(folder, 'tb.vcd'), 'utf8')).toContain('result_o');
  };
  return exported(design, check, { decrypt: true });
});

// cipher_top must be right under any handshakes, and as fast and as large as its README says.
import { readFileSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { ensureTools } from '../../wasm/tools';
import { designById } from '../../web/designs/registry';
import { range } from '../../web/lib/arrays';
import { countCells } from '../../web/synthesis/gates/count';
import { liberty } from '../../web/synthesis/gates/liberty';
import { familyExtremes } from '../support/cores';
import { exported, passes } from '../support/exported';

beforeAll(ensureTools);

const bareCycles = JSON.parse(readFileSync('public/data/cycles.json', 'utf8'));

const figure = (files, pattern) => Number(pattern.exec(files['README.md'])[1].replaceAll(',', ''));

/** The cycles in which the blocks go in and come out when nothing pauses. */
async function steadyCycles(shell) {
  const output = await shell('vvp a.out +steady');
  expect(output).toMatch(passes);
  const cycles = (event) =>
    [...output.matchAll(new RegExp(`${event} in cycle (\\d+)`, 'g'))].map(([, n]) => Number(n));
  return { ins: cycles('went in'), outs: cycles('came out') };
}

const spacing = (cycles) => (cycles.at(-1) - cycles[0]) / (cycles.length - 1);

const withShell = familyExtremes.filter(({ cipher }) => !cipher.aead);

test.concurrent.each(withShell.map((design, index) => [design.id, index, design]))(
  '%s is right under the handshakes of seed %i, and keeps its rate',
  (id, seed, design) =>
    exported(design, async ({ files, shell, lineOf }) => {
      if (design.decrypts) expect(files['tb.sv']).toMatch(/add\(1'b0[^]*add\(1'b1/);
      expect(await shell(`${lineOf('iverilog')} +seed=${seed}`)).toMatch(passes);

      const { latency, perBlock } = bareCycles[id].encrypt;
      // Their shells are those of the quicker designs, and they take long to simulate.
      if (perBlock > 1000) return;
      const { ins, outs } = await steadyCycles(shell);
      const quickest = Math.min(...outs.map((out, block) => out - ins[block]));
      const earliest = figure(files, /A result is valid (\d+) cycles after/);
      // At full rate, every block for an AXI-Stream core waits for its key or the block before.
      expect(quickest)[design.ports.stalls ? 'toBeGreaterThanOrEqual' : 'toBe'](earliest);
      if (files['cipher_top.sv'].includes('.Blocks(1)')) {
        expect(latency, 'a pipeline has a queue').toBeLessThan(1.1 * perBlock);
        expect(spacing(outs.slice(0, 2))).toBe(figure(files, /and takes (\d+) cycles for each/));
      } else {
        // The flood has more blocks than the shell has room for, so too little room would show.
        const flood = files['tb.sv'].split('flood()')[1].match(/add\(/g).length;
        expect(spacing(outs.slice(-flood))).toBeLessThanOrEqual(perBlock);
      }
    }),
);

test.concurrent.each(['simon32_64-kap', 'speck32_64-kap', 'speck32_64-pp', 'simon128_256-pp'])(
  '%s keeps its rate with a new key for each block',
  (id) => {
    const blocks = range(60).map((n) => ({ value: BigInt(n), key: BigInt(1000 + n) }));
    const check = async ({ shell }) => {
      await shell('iverilog -g2012 -DSYNTHESIS -f files.f');
      const { outs } = await steadyCycles(shell);
      expect(spacing(outs.slice(0, blocks.length))).toBe(bareCycles[id].encrypt.perBlock);
    };
    return exported(designById(id), check, { blocks, mode: 'ecb' });
  },
);

const shellFile = 'hdl/shell/cipher_shell.sv';

test.concurrent.each([1, 2, 7])('a pipeline is still right with room for %i blocks', (room) =>
  exported(designById('speck32_64-kap'), async ({ shell, lineOf, plant }) => {
    await plant('cipher_top.sv', /\.Blocks\(\d+\)/, `.Blocks(${room})`);
    expect(await shell(lineOf('iverilog'))).toMatch(passes);
  }),
);

test.concurrent.each([
  ['takes a block with no key', 'speck32_64-kap', 'key_usable = keyed_q', "key_usable = 1'b1"],
  ['overfills its queue', 'speck32_64-nkap', "pending_q != PendingBits'(Blocks)", "1'b1"],
  ['ignores a full queue', 'speck96_96-axis', '!(Stalls && full)', "1'b1"],
  ['changes a key in use', 'speck32_64-iterated', '!blocks_turn && !key_due_q', '!blocks_turn'],
  ['changes a held key early', 'simon64_128-outer', 'KeyHeld && key_new_q ?', "1'b0 ?"],
  ['sends the data too soon', 'speck32_64-iterated', '>= KeyLead', '>= 0'],
  ['reads the direction late', 'simon64_128-prek', 'if (block_taken) decrypt_q', 'decrypt_q'],
  ['drops a stalled result', 'speck32_64-iterated', 'finished_q && !result_taken', "1'b0"],
  [
    'keeps its key over a reset',
    'speck32_64-kap',
    "keyed_q    <= 1'b0",
    "keyed_q <= keyed_q === 1'b1",
  ],
  [
    'keeps its results over a reset',
    'speck32_64-kap',
    /\.rst_i(?=,\s+\.write_i)/,
    '.rst_i(rst_i && $time < 10)',
  ],
  ['takes a key and a block at once', 'speck32_64-pp', 'key_new_q && data_valid_i', "1'b0"],
])('the bench fails a shell that %s', (_fault, id, right, wrong) =>
  exported(designById(id), async ({ shell, lineOf, plant }) => {
    await plant(shellFile, right, wrong);
    expect(await shell(lineOf('iverilog'))).toMatch(/(FAIL|FATAL)[^]*status 1\n$/);
  }),
);

/** Keeps the same inputs for 200 cycles, and counts the handshakes. */
const offering = ({ keyBits, blockBits }, keyValid, key, decrypt) => `module offers;
  logic clk_i = 0, rst_i = 1, key_ready_o, data_ready_o, result_valid_o;
  wire key_valid_i = ${keyValid}, data_valid_i = 1, result_ready_i = 1, decrypt_i = ${decrypt};
  wire [${keyBits - 1}:0] key_i = ${key};
  wire [${blockBits - 1}:0] data_i = 0;
  wire [${blockBits - 1}:0] result_o;
  int keys, results;
  cipher_top u_top (.*);
  initial begin
    repeat (200) begin
      #1 keys += key_valid_i && key_ready_o;
      results += result_valid_o;
      clk_i = 1;
      #1 {clk_i, rst_i} = 0;
    end
    $display("%0d keys, %0d results", keys, results);
  end
endmodule`;

const rom = 'rectangle80-unroll5';
const both = /^[1-9]\d* keys, [1-9]\d* results/;

test.concurrent.each([
  ['refuses to decrypt', 'speck32_64-pp', [1, 7, 1], /^\d+ keys, 0 results/, /only encrypts/],
  ['refuses another key than its ROM’s', rom, [1, 78, 0], /^0 keys, 0 results/, /must be 0+4d/],
  ['accepts its ROM’s key', rom, [1, 77, 0], both],
  ['with a ROM needs no key', rom, [0, "'x", 0], /^0 keys, 39 results/],
  ['waits for a key', 'speck32_64-pp', [0, "'x", 0], /^0 keys, 0 results/],
  ['with one key register starves neither input', 'speck32_64-nkap', [1, 7, 0], both],
  ['with two key registers starves neither input', 'simon64_128-outer', [1, 7, 0], both],
])('cipher_top %s', (_name, id, offer, inHardware, inSimulation = undefined) =>
  exported(designById(id), async ({ folder, files, shell }) => {
    await writeFile(join(folder, 'offers.sv'), offering(designById(id).cipher, ...offer));
    const list = files['files.f'].replace(/top_tester[^]*/, 'offers.sv\n');
    await writeFile(join(folder, 'offers.f'), list);
    const run = (flags) => shell(`iverilog -g2012 ${flags} -f offers.f 2>log && vvp a.out`);
    expect(await run('')).toMatch(inSimulation ?? inHardware);
    expect(await run('-DSYNTHESIS')).toMatch(inHardware);
  }),
);

test.concurrent.each([
  'simon64_128-serial1',
  'speck32_64-iterated',
  'simon64_128-iter-cache',
  'speck32_64-kap',
  'present80-axis',
  'rectangle80-unroll5',
])('the shell of %s is clean, and its derived area is within 10 % of synthesis', (id) =>
  exported(designById(id), async ({ folder, files, shell }) => {
    const define = files['files.f'].match(/^\+define\S+/)?.[0] ?? '';
    const lint = `verilator --lint-only -Wall --quiet ${define} --top-module cipher_top -f rtl.f`;
    expect(await shell(lint)).toBe('status 0\n');

    const { top } = designById(id);
    await writeFile(join(folder, 'cells.lib'), liberty);
    const script = [
      'hierarchy -top cipher_top',
      `blackbox *${top}*`,
      'synth -flatten -noabc',
      'dfflibmap -liberty cells.lib',
      'abc -liberty cells.lib',
      'opt_clean -purge',
      'delete cipher_top/u_core',
      'json -o shell.json cipher_top',
    ];
    expect(await shell(`yosys -q -p '${script.join('; ')}' $(cat rtl.f)`)).toMatch(/status 0\n$/);
    const { modules } = JSON.parse(readFileSync(join(folder, 'shell.json'), 'utf8'));
    const { ge } = countCells(modules.cipher_top);
    const derived = figure(files, /\| The shell +\| ([\d,]+)/);
    expect(Math.abs(derived / ge - 1)).toBeLessThan(0.1);
  }),
);

test.concurrent.each(['speck32_64-serial1', 'rectangle80-unroll5'])(
  'the README’s line for Yosys works for %s',
  (id) =>
    exported(designById(id), async ({ shell, lineOf }) => {
      expect(await shell(lineOf('yosys'))).toMatch(/=== cipher_top ===[^]*status 0\n$/);
    }),
);

// Given as arguments, files are elaborated only where they are used. read_verilog elaborates all.
test.concurrent.each(['speck32_64-serial1', 'simon64_128-iter-cache', 'speck32_64-nkap'])(
  'Yosys elaborates every file in rtl.f of %s',
  (id) =>
    exported(designById(id), async ({ shell }) => {
      const script = 'read_verilog -sv $(xargs < rtl.f); hierarchy -check -top cipher_top';
      expect(await shell(`yosys -q -p "${script}"`)).toMatch(/status 0\n$/);
    }),
);

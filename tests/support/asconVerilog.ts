// The area and the cycles of rprimas/ascon-verilog with its 64-bit bus.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { min } from 'd3-array';
import { runTool } from '../../wasm/tools';
import { inScratchFolder } from '../../wasm/work';
import { onlyModule } from '../../web/netlist/yosys';
import { countCells } from '../../web/synthesis/gates/count';
import { mapFlipFlops } from '../../web/synthesis/recipes/flipFlops';
import { abcScripts, gatesFiles, toCells, toPlainGates } from '../../web/synthesis/recipes/gates';
import { publicProject } from './publicCores';

/** Its macro for each number of rounds per cycle. */
const variants = { 1: 'V4', 2: 'V5', 4: 'V6' };

/** One recipe takes minutes for four rounds. */
const limitMs = 3_000_000;

const fixture = (name) => readFileSync(`tests/fixtures/hdl/${name}`, 'utf8');

// Synthesis cannot tell that a register never holds one of these modes.
const withoutHashing = (text) => text.replace(/\bmode(_r)? == M_(HASH|XOF|CXOF)\b/g, "1'b0");

/** Lays its files out, and gives `work` the Yosys command that reads them. */
function withSources(rounds, aeadOnly, work) {
  return inScratchFolder((folder) => {
    const write = (name, text) => writeFileSync(join(folder, name), text);
    for (const [name, text] of Object.entries(publicProject('ascon-verilog/rtl').files))
      write(name, aeadOnly ? withoutHashing(text) : text);
    write('aead.sv', fixture('ascon_verilog_aead.sv'));
    const top = aeadOnly ? 'ascon_verilog_aead aead.sv' : 'ascon_core';
    const options = `--single-unit --compat vcs -D ${variants[rounds]} -I .`;
    const run = (program, ...args) => runTool(program, args, folder, limitMs);
    const read = (name) => readFileSync(join(folder, name), 'utf8');
    return work({ write, read, run, readCore: `read_slang ${options} ascon_core.sv --top ${top}` });
  });
}

/** As the `gates` flow counts it: the least of its recipes. */
export const theirArea = (rounds, { aeadOnly }) =>
  withSources(rounds, aeadOnly, async ({ write, read, run, readCore }) => {
    for (const [name, text] of Object.entries(gatesFiles)) write(name, text);
    const script = [
      ...toPlainGates([readCore], mapFlipFlops(false)),
      'design -save gates',
      ...abcScripts.flatMap((abc, index) => [
        'design -load gates',
        ...toCells(abc, `${index}.json`),
      ]),
    ];
    write('map.ys', script.join('\n'));
    await run('yosys', '-q', 'map.ys');
    return min(
      abcScripts,
      (_, index) => countCells(onlyModule(JSON.parse(read(`${index}.json`)))).ge,
    );
  });

/** Encrypts zeros under a key and a nonce of zeros, for each `[bytes of data, bytes of text]`. */
export const theirRuns = (rounds, lengths) =>
  withSources(rounds, false, async ({ write, run, readCore }) => {
    write('messages.svh', lengths.map((pair) => `encrypt(${pair});`).join('\n'));
    write('bench.sv', fixture('ascon_verilog_bench.sv'));
    // Icarus cannot read the core as it is written.
    await run('yosys', '-q', '-p', `${readCore}; opt; bwmuxmap; write_verilog core.v`);
    await run('iverilog', '-g2012', 'core.v', 'bench.sv');
    const lines = (await run('vvp', '-n', 'a.out')).matchAll(/^(\d+) cycles, tag (\w+)$/gm);
    return [...lines].map(([, cycles, tag]) => ({
      cycles: Number(cycles),
      tag: BigInt(`0x${tag}`),
    }));
  });

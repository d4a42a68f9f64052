// The lean harness leans on Verilator's internals. Here Icarus Verilog gets the same RTL and the
// same inputs, and must agree on every signal in every cycle.
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { writeRomFiles } from '../../wasm/roms';
import { sourcesOf } from '../../wasm/sources';
import { ensureTools, runTool } from '../../wasm/tools';
import { inScratchFolder } from '../../wasm/work';
import { Run } from '../../web/engine/runs/run';
import { select } from '../../web/engine/samples';
import { jobOf, someWork } from '../support/conformance';
import { familyExtremes, loadCore } from '../support/cores';
import { scan } from '../support/scan';

beforeAll(ensureTools);

function testBench({ design, samplesPerCycle }, signals, inputs, stimulus) {
  const parameters = Object.entries(design.parameters).map(([name, value]) => `.${name}(${value})`);
  const apply = (values) =>
    inputs.map(({ name }, i) => `${name} = 'h${values[i].toString(16)};`).join(' ');
  return `module bench;
  logic clk_i = 0;
  ${inputs.map(({ name, bits }) => `logic [${bits - 1}:0] ${name} = 0;`).join('\n')}
  ${design.top} #(${parameters}) dut (.clk_i, ${inputs.map(({ name }) => `.${name}`)});
  task show; ${signals.map(({ name }) => `$write("%b ", dut.${name});`).join('\n')} $display; endtask
  task rise; #1 clk_i = 1; #1; endtask
  task finish_cycle; #1 ${samplesPerCycle === 2 ? 'show;' : ''} clk_i = 0; #1 show; rise; endtask
  initial begin
    rst_i = 1; rise;
    ${stimulus.map((values) => `${apply(values)} finish_cycle;`).join('\n')}
  end
endmodule`;
}

test.concurrent.each(familyExtremes.map((design) => [design.id, design]))(
  '%s',
  async (_id, design) => {
    const core = await loadCore(design);
    // A program takes thousands of cycles, and its ROMs, which never change, have hundreds of words.
    // One of Ascon's messages has six blocks.
    const blocks = design.programmable || design.cipher.aead ? 1 : 3;
    const stream = someWork(design, 3, blocks, { keyEvery: 2, turnEvery: 2, maxGap: 2 });
    const run = new Run(core, jobOf(design, stream));
    const selection = select([...run.signals.values()].filter(({ name }) => !/_rom\[/.test(name)));
    const signals = [...selection.signals.values()];
    const inputs = signals.filter(({ name }) => /^\w+_i$/.test(name) && name !== 'clk_i');

    const ours = [];
    const stimulus = [];
    scan(run, selection, 0, run.cycles, (frame) => {
      ours.push(signals.map((signal) => frame.read(signal).toString(2).padStart(signal.bits, '0')));
      if (frame.sample % core.samplesPerCycle === 0)
        stimulus.push(inputs.map((signal) => frame.read(signal)));
    });

    const output = await inScratchFolder(async (folder) => {
      await writeFile(join(folder, 'bench.sv'), testBench(core, signals, inputs, stimulus));
      await writeRomFiles(design, folder, stream[0].key);
      const sources = sourcesOf(design).map((source) => source.path);
      await runTool(
        'iverilog',
        ['-g2012', '-DTEACH', '-s', 'bench', '-o', 'bench', ...sources, 'bench.sv'],
        folder,
      );
      return runTool('vvp', ['-n', 'bench'], folder);
    });
    const theirs = output
      .trim()
      .split('\n')
      .map((line) => line.trim().split(' '));
    expect(theirs.length).toBe(ours.length);

    // Registers without a reset start as X in Icarus. That is masked, except in what the core promises.
    const column = (name) => signals.findIndex((signal) => signal.name === name);
    const alwaysKnown = ['key_ready_o', 'data_ready_o', 'result_valid_o'].map(column);
    const differences = [];
    theirs.forEach((row, sample) => {
      const resultDue =
        row[column('result_valid_o')] === '1' && (sample + 1) % core.samplesPerCycle === 0;
      row.forEach((bits, index) => {
        const mine = ours[sample][index];
        if (bits === mine) return;
        const strict =
          alwaysKnown.includes(index) || (resultDue && signals[index].name === 'result_o');
        if (strict || [...mine].some((bit, i) => bits[i] !== 'x' && bits[i] !== bit)) {
          differences.push(
            `${signals[index].name} in sample ${sample}: ours ${mine}, Icarus ${bits}`,
          );
        }
      });
    });
    expect(differences.slice(0, 10)).toEqual([]);
  },
);

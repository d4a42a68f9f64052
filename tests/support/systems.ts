// The wrappers of tests/fixtures/systems/, each around a core of the catalogue.
import { readdirSync, readFileSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { range } from 'd3-array';
import { sourcesOf } from '../../wasm/sources';
import { onWorkbench } from '../../wasm/synthesis/measure';
import { repository, runTool } from '../../wasm/tools';
import { inScratchFolder } from '../../wasm/work';
import { onlyModule } from '../../web/netlist/yosys';
import { countCells } from '../../web/synthesis/gates/count';
import { mapFlipFlops } from '../../web/synthesis/recipes/flipFlops';
import { abcScripts, toCells, toPlainGates } from '../../web/synthesis/recipes/gates';
import { ihpFiles, mapToIhp } from '../../web/synthesis/recipes/ihp';
import {
  cellsMatching,
  statisticsFile,
  writeStatistics,
} from '../../web/synthesis/recipes/statistics';
import { mapToXilinx, toXilinx } from '../../web/synthesis/recipes/xilinx';

const folder = join(repository, 'tests/fixtures/systems');
const wrapperFiles = readdirSync(folder).map((name) => join(folder, name));
const wrapperRtl = wrapperFiles.map((path) => readFileSync(path, 'utf8')).join('\n');

const topOf = (mode) => `system_${mode.replace('-', '_')}`;

const parametersOf = ({ cipher, ports }) => ({
  BlockBits: cipher.blockBits,
  Width: ports.data.width,
  KeyBits: cipher.keyBits,
  KeyWidth: ports.key.width,
  StoresKey: Number(ports.keyLifetime === 'resent'),
});

const listed = (parameters) =>
  Object.entries(parameters).map(([name, value]) => `.${name}(${value})`);

/** `steps` call the tasks `load_iv(block)` and `offer(block, last, padded, empty)`. */
function bench(design, mode, key, steps) {
  const { BlockBits, Width, KeyBits, KeyWidth } = parametersOf(design);
  const corePorts = [
    'key_valid_i',
    'key_ready_o',
    'key_i',
    'data_valid_i',
    'data_ready_o',
    'data_i',
    'result_valid_o',
    'result_o',
  ];
  const facing = (port) => `core_${port.slice(0, -1)}${port.endsWith('i') ? 'o' : 'i'}`;
  return `module bench;
  logic clk_i = 0, rst_i = 1, load_key_i = 0, load_iv_i = 0, offer_i = 0, last_i, padded_i, empty_i;
  logic [${KeyBits - 1}:0] key = ${KeyBits}'h${key.toString(16)};
  logic [${BlockBits - 1}:0] block, written;
  wire [${KeyWidth - 1}:0] key_i = key;
  wire [${KeyWidth - 1}:0] core_key_o;
  wire [${Width - 1}:0] text_i = block;
  wire [${Width - 1}:0] text_o, core_data_o, core_result_i;
  wire read_o, write_o, done_o, core_key_valid_o, core_key_ready_i, core_data_valid_o, core_data_ready_i, core_result_valid_i;
  int words = 0, calls = 0;
  ${topOf(mode)} #(${listed(parametersOf(design))}) wrapper (.*);
  ${design.top} #(${listed(design.parameters)}) core (.clk_i, .rst_i, ${design.decrypts ? ".decrypt_i(1'b0)," : ''}
    ${corePorts.map((port) => `.${port}(${facing(port)})`)});
  always #5 clk_i = !clk_i;
  always @(posedge clk_i) if (!rst_i) begin
    if (wrapper.returned) calls++;
    if (write_o) begin
      written = {text_o, written} >> ${Width};
      if (++words % ${BlockBits / Width} == 0) $display("%h", written);
    end
  end
  task load_iv(input [${BlockBits - 1}:0] value);
    for (int word = 0; word < ${BlockBits / Width}; word++) begin
      load_iv_i <= 1; block <= value >> word * ${Width}; @(posedge clk_i);
    end
    load_iv_i <= 0;
  endtask
  task offer(input [${BlockBits - 1}:0] value, input last, padded, empty);
    offer_i <= 1; block <= value; last_i <= last; padded_i <= padded; empty_i <= empty;
    do begin @(posedge clk_i); if (read_o) block <= block >> ${Width}; end while (!done_o);
    offer_i <= 0;
  endtask
  initial begin
    @(posedge clk_i) rst_i <= 0;
    repeat (${KeyBits / KeyWidth}) begin load_key_i <= 1; @(posedge clk_i) key <= key >> ${KeyWidth}; end
    load_key_i <= 0;
    ${steps.join('\n')}
    #1 $display("%0d", calls); $finish(0);
  end
  initial #${10 * (steps.length + 1) * 5 * (design.cycles.atMost + 100)} $fatal(1, "It hangs");
endmodule`;
}

/** The blocks that the wrapper writes, in hex, and how often it called the core. */
export const simulateSystem = (design, mode, key, steps) =>
  inScratchFolder(async (scratch) => {
    await writeFile(join(scratch, 'bench.sv'), bench(design, mode, key, steps));
    const sources = [...sourcesOf(design).map(({ path }) => path), ...wrapperFiles, 'bench.sv'];
    await runTool('iverilog', ['-g2012', '-s', 'bench', ...sources], scratch);
    const lines = (await runTool('vvp', ['-n', 'a.out'], scratch)).trim().split('\n');
    return { blocks: lines.slice(0, -1), calls: Number(lines.at(-1)) };
  });

const xilinx = (family, inputs) => async (bench, read) => {
  await bench.write('map.ys', [...read, ...toXilinx(family, false)].join('\n'));
  return (await mapToXilinx(bench, inputs)).luts;
};

const recipes = {
  async gates(bench, read) {
    const mappings = abcScripts.flatMap((abc, index) => [
      'design -load gates',
      ...toCells(abc, `${index}.json`),
    ]);
    const script = [...toPlainGates(read, mapFlipFlops(false)), 'design -save gates', ...mappings];
    await bench.write('map.ys', script.join('\n'));
    await bench.yosys('map.ys');
    const netlists = await Promise.all(
      range(abcScripts.length).map((index) => bench.readJson(`${index}.json`)),
    );
    return Math.min(...netlists.map((netlist) => countCells(onlyModule(netlist)).ge));
  },
  lut6: xilinx('xc6s', 6),
  lut4: xilinx('xc4v', 4),
  async ihp(bench, read, top, parameters) {
    await bench.write('ports.ys', [...read, 'proc', 'json -o ports.json A:top'].join('\n'));
    await bench.yosys('ports.ys');
    const ports = Object.entries(onlyModule(await bench.readJson('ports.json')).ports)
      .filter(([name]) => name !== 'clk_i')
      .map(([name, { direction, bits }]) => ({
        name: `p_${name}`,
        inCore: name,
        direction,
        width: bits.length,
        clock: 'clk',
      }));
    const timed = [read[0], 'read_verilog -sv timed.sv', 'hierarchy -top timed'];
    const files = ihpFiles({ top, parameters, clock: 'clk_i', ports }, timed, mapFlipFlops(false));
    for (const [name, text] of Object.entries(files)) await bench.write(name, text);
    return (await mapToIhp(bench, (wrapper) => wrapper.port('core_result_i'))).area.areaUm2;
  },
  async ecp5(bench, read) {
    await bench.write(
      'map.ys',
      [...read, 'synth_ecp5 -nowidelut -run :check', writeStatistics].join('\n'),
    );
    await bench.yosys('map.ys');
    const cells = (await bench.readJson(statisticsFile)).design.num_cells_by_type;
    return cellsMatching(cells, /^LUT4$/) + 2 * cellsMatching(cells, /^CCU2C$/);
  },
};

/** The area of the wrapper alone, by the recipe that measures the cores. */
export const synthesiseWrapper = (design, mode, flow) =>
  onWorkbench('gates', design, async (bench) => {
    const [top, parameters] = [topOf(mode), parametersOf(design)];
    const values = Object.entries(parameters).map(([name, value]) => `-chparam ${name} ${value}`);
    await bench.write('wrapper.sv', wrapperRtl);
    const read = [
      'read_verilog -sv -defer wrapper.sv',
      `hierarchy -top ${top} ${values.join(' ')}`,
    ];
    return recipes[flow](bench, read, top, parameters);
  });

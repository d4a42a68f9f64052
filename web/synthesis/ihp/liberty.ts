// The cell table as a Liberty file, which is how Yosys and ABC take it.
import { range } from 'd3-array';
import { type Arc, cellTable, edges, flipFlop, type Grid } from './cellTable';
import { type LibraryCell, wireFf, type WireModel } from './cellTable';

const row = (values: number[]): string => `"${values.join(', ')}"`;

function timing(pin: string, { sense, delay, slew }: Arc, loadsFf: number[]): string {
  const axes = `index_1(${row(cellTable.slewsPs)}); index_2(${row(loadsFf)});`;
  const table = (name: string, grid: Grid): string =>
    `${name}(grid) { ${axes} values(${grid.map(row).join(', ')}); }`;
  const tables = edges.flatMap((edge) => [
    table(`cell_${edge}`, delay[edge]),
    table(`${edge}_transition`, slew[edge]),
  ]);
  return `timing() { related_pin: "${pin}"; timing_sense: ${sense}; ${tables.join(' ')} }`;
}

function cell([name, figures]: [string, LibraryCell]): string {
  const { areaUm2, output, formula, loadsFf, inputsFf, arcs } = figures;
  const timings = Object.entries(arcs).map(([pin, arc]) => timing(pin, arc, loadsFf));
  return [
    `cell(${name}) { area: ${areaUm2};`,
    name === flipFlop
      ? 'ff(IQ, IQN) { clocked_on: "CLK"; next_state: "D"; clear: "!RESET_B"; }'
      : '',
    ...Object.entries(inputsFf).map(
      ([pin, fF]) => `pin(${pin}) { direction: input; capacitance: ${fF}; }`,
    ),
    `pin(${output}) { direction: output; function: "${formula}"; ${timings.join(' ')} } }`,
  ].join('\n');
}

/** ABC leaves no net with more loads than this. */
const mostLoads = 10;

function wireLoad(model: WireModel): string {
  const lengths = range(1, mostLoads + 1).map((n) => `fanout_length(${n}, ${wireFf(model, n)});`);
  return `wire_load(wires) { capacitance: 1; slope: 0; ${lengths.join(' ')} }\ndefault_wire_load: wires;`;
}

/** ABC buffers and sizes for the wires of `model`, and for none without it. */
export const libertyFor = (model?: WireModel): string =>
  [
    'library(sg13g2) { delay_model: table_lookup; time_unit: "1ps"; capacitive_load_unit(1, ff);',
    'lu_table_template(grid) { variable_1: input_net_transition;',
    'variable_2: total_output_net_capacitance; index_1("1, 2, 3"); index_2("1, 2"); }',
    model ? wireLoad(model) : '',
    ...Object.entries(cellTable.cells).map(cell),
    '}',
  ].join('\n');

// Area and clock in IHP's open 130 nm library, before layout.
import { onlyModule } from '../../web/netlist/yosys';
import { cellTable, flipFlop, libraryCell } from '../../web/synthesis/ihp/cellTable';
import { type Circuit, gatesOf } from '../../web/synthesis/ihp/circuit';
import { libertyFor } from '../../web/synthesis/ihp/liberty';
import { slowestPaths } from '../../web/synthesis/ihp/timer';
import { enclosingAreaUm2, wireModelFor } from '../../web/synthesis/ihp/wires';
import { type Flow, rounded, type Workbench } from './flow';
import { mapFlipFlops, readWrappedCore } from './rtl';
import { cellsMatching, type Statistics, statisticsFile, writeStatistics } from './statistics';
import { clocksOf, timingWrapper } from './timing';

// Maps for speed, then buffers and sizes for the wires, those from flip-flops too. Yosys's own
// recipe turns fast adders back into ripples.
const abcScript = '+strash;&get,-n;&dch;&nf;&put;buffer,-p,-c;topo;upsize,-c;dnsize,-c';

/** A quick mapping, which only serves to choose the wire model. */
const sketching = (rtl: string): string[] => [
  ...readWrappedCore,
  'synth -flatten -noabc -run :check',
  'read_liberty -lib cells.lib',
  ...mapFlipFlops(rtl),
  'write_rtlil unmapped.il',
  'abc -liberty cells.lib -script +strash;&get,-n;&nf;&put',
  'opt_clean -purge',
  'json -o sketch.json timed/u_core %M',
];

const mapping = [
  'read_rtlil unmapped.il',
  `abc -liberty wired.lib -constr abc.constr -script ${abcScript}`,
  'opt_clean -purge',
  `${writeStatistics} -liberty cells.lib`,
  'setattr -unset keep_hierarchy',
  'flatten -noscopeinfo',
  'opt_clean -purge',
  'json -o mapped.json timed',
];

async function readCircuit({ readJson }: Workbench, file: string): Promise<Circuit> {
  return gatesOf(onlyModule(await readJson(file)));
}

export const ihpFlow: Flow<'ihp'> = {
  settings: cellTable,
  files: (design, rtl) => ({
    // The core stays a module of its own, so that its area leaves out the registers on the ports.
    'timed.sv': timingWrapper(design, '(* keep_hierarchy *)'),
    'cells.lib': libertyFor(),
    // ABC sees only the logic. These stand for the flip-flops on either side of it.
    'abc.constr': `set_driving_cell sg13g2_buf_1\nset_load ${libraryCell(flipFlop).inputsFf.D}\n`,
    'sketch.ys': sketching(rtl).join('\n'),
    'map.ys': mapping.join('\n'),
  }),

  prepare: async () => `SG13G2 ${cellTable.revision}`,

  async measure(bench, design) {
    await bench.run('yosys', '-q', 'sketch.ys');
    const sketch = await readCircuit(bench, 'sketch.json');
    const enclosing = enclosingAreaUm2(sketch, sketch.port('data_i'));
    const wires = wireModelFor(enclosing);
    await bench.write('wired.lib', libertyFor(wires));
    await bench.run('yosys', '-q', 'map.ys');

    const { modules } = await bench.readJson<Statistics>(statisticsFile);
    const [, core] = Object.entries(modules).find(([name]) => name !== '\\timed') ?? [];
    if (!core) throw new Error('Yosys wrote no netlist.');
    const paths = slowestPaths(await readCircuit(bench, 'mapped.json'), ['clk', 'key_clk'], wires);
    return {
      areaUm2: rounded(core.area, 1),
      flipFlopAreaUm2: rounded(core.sequential_area, 1),
      nand2Equivalents: rounded(core.area / libraryCell('sg13g2_nand2_1').areaUm2, 0),
      flipFlops: cellsMatching(core.num_cells_by_type, new RegExp(flipFlop)),
      wireModel: wires.name,
      enclosingAreaUm2: rounded(enclosing, 0),
      ...clocksOf(design, paths),
    };
  },

  summary: ({ areaUm2, wireModel, clock, settledKeyClock }) =>
    `${areaUm2} µm², ${wireModel} wires, ${clock} MHz` +
    (settledKeyClock ? ` (${settledKeyClock} with a settled key)` : ''),
};

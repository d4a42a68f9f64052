// Area and clock in IHP's open 130 nm library, before layout.
import { rounded } from '../../lib/maths';
import { onlyModule, type YosysModule } from '../../netlist/yosys';
import { flipFlop, libraryCell, type WireModel } from '../ihp/cellTable';
import { type Circuit, gatesOf, type Net } from '../ihp/circuit';
import { libertyFor } from '../ihp/liberty';
import { enclosingAreaUm2, wireModelFor } from '../ihp/wires';
import type { Figures } from '../schemas';
import type { Bench } from './bench';
import { cellsMatching, type Statistics, statisticsFile, writeStatistics } from './statistics';
import { timingWrapper, type Wrapped } from './timing';

// Maps for speed, then buffers and sizes for the wires, those from flip-flops too. Yosys's own
// recipe turns fast adders back into ripples.
const abcScript = '+strash;&get,-n;&dch;&nf;&put;buffer,-p,-c;topo;upsize,-c;dnsize,-c';

/** The core alone, in the quick mapping. */
export const sketchFile = 'sketch.json';

/** A quick mapping, which only serves to choose the wire model. */
const sketching = (
  read: string[],
  flipFlops: string[],
  flags: string[],
  afterMapping: string[],
): string[] => [
  ...read,
  ['synth -flatten -noabc -run :check', ...flags].join(' '),
  'read_liberty -lib cells.lib',
  ...flipFlops,
  'write_rtlil unmapped.il',
  'abc -liberty cells.lib -script +strash;&get,-n;&nf;&put',
  ...afterMapping,
  'opt_clean -purge',
  `json -o ${sketchFile} timed/u_core %M`,
];

const mapping = (afterMapping: string[]): string[] => [
  'read_rtlil unmapped.il',
  `abc -liberty wired.lib -constr abc.constr -script ${abcScript}`,
  ...afterMapping,
  'opt_clean -purge',
  `${writeStatistics} -liberty cells.lib`,
  'setattr -unset keep_hierarchy',
  'flatten -noscopeinfo',
  'opt_clean -purge',
  'json -o mapped.json timed',
];

/** `read` leaves the core in Yosys, inside the module of timed.sv, and `flipFlops` maps those. */
export const ihpFiles = (
  core: Wrapped,
  read: string[],
  flipFlops: string[],
  flags: string[] = [],
  afterMapping: string[] = [],
): Record<string, string> => ({
  // The core stays a module of its own, so that its area leaves out the registers on the ports.
  'timed.sv': timingWrapper(core, '(* keep_hierarchy *)'),
  'cells.lib': libertyFor(),
  // ABC sees only the logic. These stand for the flip-flops on either side of it.
  'abc.constr': `set_driving_cell sg13g2_buf_1\nset_load ${libraryCell(flipFlop).inputsFf.D}\n`,
  'sketch.ys': sketching(read, flipFlops, flags, afterMapping).join('\n'),
  'map.ys': mapping(afterMapping).join('\n'),
});

export interface IhpMapping {
  area: Omit<Figures<'ihp'>, 'clock' | 'settledKeyClock'>;
  /** Flat, with the registers on the ports. */
  netlist: YosysModule;
  wires: WireModel;
}

/** Runs the scripts of `ihpFiles`. `entriesOf` gives the nets by which a block enters the core. */
export async function mapToIhp(
  bench: Bench,
  entriesOf: (core: Circuit) => Net[],
): Promise<IhpMapping> {
  await bench.yosys('sketch.ys');
  const sketch = gatesOf(onlyModule(await bench.readJson(sketchFile)));
  const enclosing = enclosingAreaUm2(sketch, entriesOf(sketch));
  const wires = wireModelFor(enclosing);
  await bench.write('wired.lib', libertyFor(wires));
  await bench.yosys('map.ys');

  const { modules } = await bench.readJson<Statistics>(statisticsFile);
  const [, core] = Object.entries(modules).find(([name]) => name !== '\\timed') ?? [];
  if (!core) throw new Error('Yosys wrote no netlist.');
  const { area: areaUm2 = 0, sequential_area: flipFlopAreaUm2 = 0 } = core;
  const area = {
    areaUm2: rounded(areaUm2, 1),
    flipFlopAreaUm2: rounded(flipFlopAreaUm2, 1),
    nand2Equivalents: rounded(areaUm2 / libraryCell('sg13g2_nand2_1').areaUm2, 0),
    flipFlops: cellsMatching(core.num_cells_by_type, new RegExp(flipFlop)),
    wireModel: wires.name,
    enclosingAreaUm2: rounded(enclosing, 0),
  };
  return { area, wires, netlist: onlyModule(await bench.readJson('mapped.json')) };
}

// A user's core in gate equivalents.
import { onlyModule, type YosysModule } from '../../../netlist/yosys';
import { countCells, type Netlist } from '../../../synthesis/gates/count';
import { formulasOf } from '../../../synthesis/gates/liberty';
import { mapFlipFlops } from '../../../synthesis/recipes/flipFlops';
import { toCells, toPlainGates } from '../../../synthesis/recipes/gates';
import type { MemoryBench } from '../../../synthesis/tool/memoryBench';
import type { Rtl } from '../stages';
import type { FiguresByFlow } from './figures';
import { readFlatCore } from './flatCore';
import { areaByModule, hierarchyOf } from './modules';
import { signalsOnNets } from './names';
import { synthFlags, toPlainFlipFlops } from './storage';

/** What all recipes start from. */
export const plainGatesFile = 'gates.il';

export const writePlainGates = [
  ...toPlainGates([readFlatCore, ...toPlainFlipFlops], mapFlipFlops(true), synthFlags),
  `write_rtlil ${plainGatesFile}`,
];

/** `first` leaves the plain gates in Yosys. Without `rtl`, the area is not split by module. */
export async function measureGates(
  bench: MemoryBench,
  rtl: Rtl | undefined,
  first: string[],
  abcScript: string,
  afterMapping: string[],
): Promise<FiguresByFlow['gates']> {
  await bench.run([...first, ...toCells(abcScript, 'cells.json', afterMapping)]);
  const netlist = onlyModule(await bench.readJson('cells.json')) as Netlist & YosysModule;
  const figures = countCells(netlist);
  if (!rtl) return { ...figures, modules: [] };
  const signalsOn = signalsOnNets(rtl, { netlist, formulasOf });
  return { ...figures, modules: areaByModule(netlist, hierarchyOf(rtl.circuit), signalsOn) };
}

// Xilinx cells, from Yosys alone: there is no open place-and-route for the papers' devices.
import { sum } from 'd3-array';
import type { Figures } from '../schemas';
import type { Bench } from './bench';
import {
  type CellCounts,
  cellsMatching,
  type Statistics,
  statisticsFile,
  writeStatistics,
} from './statistics';

/** How many LUTs each distributed RAM takes, on devices with LUTs of 6 inputs and of 4. */
const ramLuts: Record<4 | 6, CellCounts> = {
  6: {
    ...{ RAM32X1S: 1, RAM64X1S: 1, RAM128X1S: 2, RAM256X1S: 4 },
    ...{ RAM32X1D: 2, RAM64X1D: 2, RAM128X1D: 4, RAM32M: 4, RAM64M: 4 },
  },
  4: { RAM16X1S: 1, RAM32X1S: 2, RAM64X1S: 4, RAM128X1S: 8, RAM16X1D: 2, RAM32X1D: 4, RAM64X1D: 8 },
};

// Carry chains and the muxes between LUTs are parts of a slice that no paper counts as LUTs.
const known = /^(LUT\d|INV|SRL.*|[FL]D.*|RAMB(8|16).*|CARRY4|MUXCY|XORCY|MULT_AND|MUXF\d)$/;

export function countXilinx(cells: CellCounts, lutInputs: 4 | 6): Figures<'lut6'> {
  const sizes = ramLuts[lutInputs];
  const unknown = Object.keys(cells).find((type) => !known.test(type) && !(type in sizes));
  if (unknown) throw new Error(`The netlist has a cell ${unknown} of unknown size.`);
  const uses = {
    logicLuts: cellsMatching(cells, /^(LUT\d|INV)$/),
    shiftRegisterLuts: cellsMatching(cells, /^SRL/),
    ramLuts: sum(Object.entries(sizes), ([type, luts]) => luts * (cells[type] ?? 0)),
  };
  return {
    luts: sum(Object.values(uses)),
    ...uses,
    flipFlops: cellsMatching(cells, /^[FL]D/),
    blockRams: cellsMatching(cells, /^RAMB16/) + cellsMatching(cells, /^RAMB8/) / 2,
    cells,
  };
}

/** `target` is the family, and any further flags. */
export function toXilinx(
  target: string,
  hasMemory: boolean,
  afterMapping: string[] = [],
): string[] {
  const command = `synth_xilinx -family ${target} -flatten -noiopad -noclkbuf -nowidelut`;
  if (hasMemory) return [`${command} -run :check`, ...afterMapping, writeStatistics];
  // Not to read the cells for block RAM halves a short run.
  return [
    'read_verilog -lib -specify +/xilinx/cells_sim.v',
    `${command} -nobram -run prepare:check`,
    ...afterMapping,
    writeStatistics,
  ];
}

/** Runs map.ys, which ends with the commands of `toXilinx`. */
export async function mapToXilinx(
  { yosys, readJson }: Bench,
  lutInputs: 4 | 6,
): Promise<Figures<'lut6'>> {
  await yosys('map.ys');
  const { design, modules } = await readJson<Statistics>(statisticsFile);
  const cells = Object.entries(design.num_cells_by_type).filter(
    ([type]) => !type.startsWith('$') && !(`\\${type}` in modules),
  );
  return countXilinx(Object.fromEntries(cells), lutInputs);
}

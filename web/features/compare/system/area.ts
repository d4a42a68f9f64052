// The area of the parts around a core, in the cells of each flow.
import { sum } from 'd3-array';
import { cellAreas } from '../../../synthesis/cells';
import { flipFlop, libraryCell } from '../../../synthesis/ihp/cellTable';
import type { FlowId } from '../../../synthesis/schemas';
import type { Logic, Part } from './parts';

interface Prices {
  bit: number;
  lane: (logic: Logic) => number;
}

const inCells = (bit: number, cell: Record<'xor' | 'mux' | 'and', number>): Prices => ({
  bit,
  lane: ({ xor = 0, mux = 0, and = 0 }) => xor * cell.xor + mux * cell.mux + and * cell.and,
});

/** A lane is one function of all its inputs. Flip-flops are not counted among LUTs. */
const inLuts = (inputs: number): Prices => ({
  bit: 0,
  lane: ({ xor = 0, mux = 0, and = 0 }) => Math.ceil((xor + 2 * mux + and) / (inputs - 1)),
});

const ihp = (cell: string): number => libraryCell(`sg13g2_${cell}_1`).areaUm2;

const prices: Record<FlowId, Prices> = {
  gates: inCells(cellAreas.ENABLE_DFF, {
    xor: cellAreas.XOR,
    mux: cellAreas.MUX,
    and: cellAreas.NAND,
  }),
  // This flip-flop has no enable, so it takes a mux.
  ihp: inCells(libraryCell(flipFlop).areaUm2 + ihp('mux2'), {
    xor: ihp('xor2'),
    mux: ihp('mux2'),
    and: ihp('nand2'),
  }),
  lut6: inLuts(6),
  lut4: inLuts(4),
  ecp5: inLuts(4),
};

export function areaOfPart({ bits, logic }: Part, flow: FlowId): number {
  const { bit, lane } = prices[flow];
  return Math.round(bits * bit + sum(logic, (each) => each.lanes * lane(each)));
}

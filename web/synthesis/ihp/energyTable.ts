// What the cells of the cell table spend, from the same library. See docs/guide/figures.md.
import { interpolate } from './cellTable';
import table from './energyTable.json';

/** Energies are in fJ, and are the mean of a rising and a falling edge. */
export interface CellEnergy {
  /** Typical, whereas the cell table has the largest. */
  inputsFf: Record<string, number>;
  /** Inside the cell, when one of these inputs changes and the output does not. */
  quietFj: Record<string, number>;
  loadsFf: number[];
  /** Inside the cell, when its output changes. A row for each slew, a column for each load. */
  internalFj: number[][];
}

export interface EnergyTable {
  volts: number;
  slewsPs: number[];
  /** Inside the flip-flop for both edges of its clock, by what it holds and then by what it takes. */
  clockFj: number[][];
  cells: Record<string, CellEnergy>;
}

export const energyTable = table as unknown as EnergyTable;

export function cellEnergy(name: string): CellEnergy {
  const cell = energyTable.cells[name];
  if (!cell) throw new Error(`The netlist has a cell ${name} of unknown energy.`);
  return cell;
}

/** A charge and a discharge take CV² from the supply, so each edge counts half. */
export const edgeFj = (loadFf: number): number => (loadFf * energyTable.volts ** 2) / 2;

export function internalFj(cell: CellEnergy, slewPs: number, loadFf: number): number {
  const atLoad = cell.internalFj.map((row) => interpolate(cell.loadsFf, row, loadFf));
  return Math.max(0, interpolate(energyTable.slewsPs, atLoad, slewPs));
}

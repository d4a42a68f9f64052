// What Yosys's `stat -json` writes.
import { sum } from 'd3-array';

export type CellCounts = Record<string, number>;

interface Totals {
  num_cells_by_type: CellCounts;
}

export interface Statistics {
  /** The areas are there only with a Liberty file, and for a module that has cells. */
  modules: Record<string, Totals & { area?: number; sequential_area?: number }>;
  /** The whole hierarchy. */
  design: Totals;
}

export const statisticsFile = 'statistics.json';
export const writeStatistics = `tee -q -o ${statisticsFile} stat -json`;

export const cellsMatching = (cells: CellCounts, type: RegExp): number =>
  sum(Object.entries(cells), ([name, count]) => (type.test(name) ? count : 0));

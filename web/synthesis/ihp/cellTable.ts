// The few figures of IHP's SG13G2 library that mapping and timing need. See docs/guide/figures.md.
import table from './cellTable.json';

export type Edge = 'rise' | 'fall';
export const edges: Edge[] = ['rise', 'fall'];

/** In ps. A row for each of `slewsPs` at the input, a column for each of the cell's `loadsFf`. */
export type Grid = number[][];

/** The way from one input to the cell's output, by the edge at the output. */
export interface Arc {
  sense: 'positive_unate' | 'negative_unate' | 'non_unate';
  delay: Record<Edge, Grid>;
  slew: Record<Edge, Grid>;
}

export interface LibraryCell {
  areaUm2: number;
  output: string;
  formula: string;
  loadsFf: number[];
  inputsFf: Record<string, number>;
  arcs: Record<string, Arc>;
}

export interface WireModel {
  name: string;
  /** The largest block that the library means it for. */
  upToUm2: number;
  /** A wire's capacitance by its number of loads, as pairs to interpolate between. */
  capacitances: [loads: number, fF: number][];
}

export interface CellTable {
  source: string;
  revision: string;
  slewsPs: number[];
  /** The flip-flop's set-up time by the edge at its input, for each of `slewsPs`. */
  setupPs: Record<Edge, number[]>;
  wireModels: WireModel[];
  cells: Record<string, LibraryCell>;
}

export const cellTable = table as unknown as CellTable;

export const flipFlop = 'sg13g2_dfrbpq_1';

export function libraryCell(name: string): LibraryCell {
  const cell = cellTable.cells[name];
  if (!cell) throw new Error(`The netlist has a cell ${name} of unknown area and delay.`);
  return cell;
}

/** Follows the line through the points, and its first or last stretch beyond them. */
export function interpolate(xs: number[], ys: number[], x: number): number {
  let index = 0;
  while (index < xs.length - 2 && x > (xs[index + 1] ?? 0)) index++;
  const [x0 = 0, x1 = 0, y0 = 0, y1 = 0] = [xs[index], xs[index + 1], ys[index], ys[index + 1]];
  return y0 + ((y1 - y0) * (x - x0)) / (x1 - x0);
}

export function wireFf({ capacitances }: WireModel, loads: number): number {
  const column = (index: 0 | 1): number[] => capacitances.map((pair) => pair[index]);
  return interpolate(column(0), column(1), Math.max(1, loads));
}

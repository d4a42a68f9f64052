// A netlist of IHP's cells as a circuit, so that what was measured can be run too.
import { range } from '../../../lib/arrays';
import type { Circuit } from '../../../netlist/circuit';
import { Graph } from '../../../netlist/graph';
import { circuitOf } from '../../../netlist/lower';
import { netsOf, type YosysCell, type YosysModule } from '../../../netlist/yosys';
import { flipFlop, libraryCell } from '../../../synthesis/ihp/cellTable';
import { buildFormula } from './formula';

export function mappedCircuit(netlist: YosysModule): Circuit {
  const constants = new Graph();
  const tables = new Map<string, string[]>();

  /** A gate is a multiplexer over its truth table. */
  function plain(cell: YosysCell): YosysCell {
    const { type, connections } = cell;
    if (type === flipFlop) {
      const parameters = { ARST_POLARITY: '0', ARST_VALUE: '0' };
      const ARST = netsOf(cell, 'RESET_B');
      return { type: '$adff', parameters, connections: { ...connections, ARST } };
    }
    const { formula, output, inputsFf } = libraryCell(type);
    const pins = Object.keys(inputsFf);
    const rowOf = (row: number): string =>
      String(buildFormula(constants, formula, (pin) => (row >> pins.indexOf(pin)) & 1));
    const table = tables.get(type) ?? range(2 ** pins.length).map(rowOf);
    tables.set(type, table);
    const [S, Y] = [netsOf(cell, ...pins), netsOf(cell, output)];
    return { type: '$bmux', parameters: {}, connections: { A: table, S, Y } };
  }

  const cells = Object.entries(netlist.cells).map(([name, cell]) => [name, plain(cell)]);
  return circuitOf({ ...netlist, cells: Object.fromEntries(cells) });
}

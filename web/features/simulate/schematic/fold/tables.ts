// Finds the tables that are not memories: a `case` or `?:` of constants, or a constant with an index.
import type { Net } from '../../../../netlist/yosys';
import { casesOf, type Cell, isFixed, isMux, pinOf } from './cells';

const leastEntries = 5;
const comparisons = ['eq', 'eqx', 'logic_not', 'reduce_or', 'reduce_bool', 'logic_or'];
const addressing = ['not', 'neg', 'add', 'sub', 'mul'];
const indexing = ['shiftx', 'shift', 'shr', 'bmux'];

export function markTables(cells: Cell[], drivers: Map<Net, Cell>, named: Set<Net>): void {
  /** The muxes of a tree that ends in constants alone. */
  function constantTree(root: Cell): Cell[] | undefined {
    const tree = new Set([root]);
    for (const mux of tree) {
      for (const word of casesOf(mux)) {
        for (const net of word.filter((each) => !isFixed(each))) {
          const inner = drivers.get(net);
          if (!inner || !isMux(inner)) return undefined;
          tree.add(inner);
        }
      }
    }
    return [...tree];
  }

  function compared(net: Net): Net[] {
    const cell = drivers.get(net);
    if (!cell || !comparisons.includes(cell.type)) return isFixed(net) ? [] : [net];
    return cell.inputs.flatMap(({ nets }) => nets.flatMap(compared));
  }

  /** Goes back through the sums that turn an index into a place in the table. */
  function index(address: Net[]): Net[] {
    const nets = address.filter((net) => !isFixed(net));
    const cell = drivers.get(nets[0] ?? '');
    if (!cell || !addressing.includes(cell.type)) return nets;
    const operands = cell.inputs.filter((pin) => !pin.nets.every(isFixed));
    const isOwn = nets.every((net) => drivers.get(net) === cell && !named.has(net));
    return isOwn && operands.length === 1 ? index(operands[0]?.nets ?? []) : nets;
  }

  function asTable(cell: Cell): { address: Net[]; contents: Net[] } | undefined {
    const contents = pinOf(cell, 'A');
    if (indexing.includes(cell.type) && contents.every(isFixed))
      return { address: index([...pinOf(cell, 'B'), ...pinOf(cell, 'S')]), contents };
    const tree = (isMux(cell) && constantTree(cell)) || [];
    const selects = tree.flatMap((mux) => pinOf(mux, 'S'));
    if (selects.length + 1 < leastEntries) return undefined;
    const entries = tree.flatMap(casesOf).flat().filter(isFixed);
    return { address: [...new Set(selects.flatMap(compared))], contents: entries };
  }

  // All are found before any is changed, since a tree is known by its muxes.
  for (const [cell, table] of cells.map((each) => [each, asTable(each)] as const)) {
    if (!table) continue;
    cell.type = 'table';
    cell.kin = `table ${table.contents.join('')}`;
    cell.inputs = [{ name: 'ADDR', nets: table.address }];
  }
}

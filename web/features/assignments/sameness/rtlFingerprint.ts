// A `case` is lowered to a chain of multiplexers, which keeps the order of its items. So they are sorted first.
import { sort } from 'd3-array';
import { circuitOf } from '../../../netlist/lower';
import { type Net, netsOf, type YosysCell, type YosysModule } from '../../../netlist/yosys';
import type { Rtl } from '../../build/stages';
import { fingerprintOf } from './fingerprint';

const isCase = ({ type }: YosysCell): boolean => type === '$pmux';

function withSortedCases(words: YosysModule): YosysModule {
  const drivers = new Map(Object.values(words.cells).map((cell) => [netsOf(cell, 'Y')[0], cell]));

  const constantIn = (select: Net): string => {
    const cell = drivers.get(select);
    const nets = cell?.type === '$eq' ? netsOf(cell, 'A', 'B') : [];
    return nets.filter((net) => typeof net === 'string').join('');
  };
  /** The values for which an item is chosen. A zero has no comparison, and so an empty label. */
  const labelOf = (select: Net): string => {
    const cell = drivers.get(select);
    const selects = cell?.type === '$reduce_or' ? netsOf(cell, 'A') : [select];
    return selects.map(constantIn).sort().join();
  };

  function sorted(cell: YosysCell): YosysCell {
    const [values, { length }] = [netsOf(cell, 'B'), netsOf(cell, 'Y')];
    const items = sort(netsOf(cell, 'S').entries(), ([, select]) => labelOf(select));
    const S = items.map(([, select]) => select);
    const B = items.flatMap(([index]) => values.slice(index * length, (index + 1) * length));
    return { ...cell, connections: { ...cell.connections, S, B } };
  }

  const cells = Object.entries(words.cells).map(([name, cell]) => [
    name,
    isCase(cell) ? sorted(cell) : cell,
  ]);
  return { ...words, cells: Object.fromEntries(cells) };
}

/** That of its circuit, whatever the order of the items in each `case`. */
export const rtlFingerprint = ({ words, circuit }: Pick<Rtl, 'words' | 'circuit'>): string =>
  fingerprintOf(
    Object.values(words.cells).some(isCase) ? circuitOf(withSortedCases(words)) : circuit,
  );

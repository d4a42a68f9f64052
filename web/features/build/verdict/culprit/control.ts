// What makes a core say that it is done.
import { isStorage } from '../../../../netlist/storage';
import { type Net, netsOf, type YosysCell } from '../../../../netlist/yosys';
import { isChoice, type Netlist, outputOf } from './netlist';

/** Follows a change back from cause to cause until a counter makes it, and gives the comparison that reads the counter. */
export function comparisonBehind(
  netlist: Netlist,
  start: Net,
  startCycle: number,
): YosysCell | undefined {
  let comparison: YosysCell | undefined;
  for (
    let [net, cycle]: [Net | undefined, number] = [start, startCycle];
    net !== undefined && cycle > 0;
  ) {
    const cell = netlist.driverOf(net);
    if (!cell || /^\$(add|sub)$/.test(cell.type)) break;
    const bit = outputOf(cell).indexOf(net);
    const changes = (each: Net): boolean =>
      netlist.bitOf(each, cycle) !== netlist.bitOf(each, cycle - 1);
    if (isStorage(cell)) {
      [net, cycle] = [netsOf(cell, 'D')[bit], cycle - 1];
    } else if (isChoice(cell)) {
      net = [...netlist.chosenBy(cell, cycle).slice(bit, bit + 1), ...netsOf(cell, 'S')].find(
        changes,
      );
    } else {
      if (/^\$(eq|ne|[lg][te])$/.test(cell.type) && cell.attributes?.src) comparison = cell;
      net = netlist.inputsOf(cell).flat().find(changes);
    }
  }
  return comparison;
}

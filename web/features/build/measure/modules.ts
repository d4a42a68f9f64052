// Shares the cells of a flat netlist out among the instances of the source.
import { greatest, rollups, sum } from 'd3-array';
import type { Circuit } from '../../../netlist/circuit';
import type { Wire } from '../../../netlist/wire';
import type { Net } from '../../../netlist/yosys';
import { cellAreas, isFlipFlop } from '../../../synthesis/cells';
import { type Instance, isOutput, type Netlist, scanMuxes } from '../../../synthesis/gates/count';
import type { ModuleArea } from './figures';
import { isStored, type SignalBit } from './signalBits';

const scopeOf = (name: string): string => name.slice(0, Math.max(0, name.lastIndexOf('.')));

export interface Hierarchy {
  /** The path of the instance that declares a signal. */
  instanceOf: (wire: Wire) => string;
  /** Of the names of one net, those in the instance that drives it. */
  driving: (signals: SignalBit[]) => SignalBit[];
}

export function hierarchyOf({ wires }: Circuit): Hierarchy {
  // A scope without ports is a generate block.
  const instances = new Set(wires.filter(({ port }) => port).map(({ name }) => scopeOf(name)));
  function instanceOf({ name }: Wire): string {
    let scope = scopeOf(name);
    while (scope && !instances.has(scope)) scope = scopeOf(scope);
    return scope;
  }
  return {
    instanceOf,
    driving(signals) {
      const homes = signals.map(({ wire }) => instanceOf(wire));
      const readers = new Set(homes.filter((_, index) => signals[index]?.wire.port === 'input'));
      const driver =
        greatest(
          homes.filter((home) => !readers.has(home)),
          ({ length }) => length,
        ) ?? '';
      return signals.filter((_, index) => homes[index] === driver);
    },
  };
}

const netsOf = ({ type, connections }: Instance, outputs: boolean): number[] =>
  Object.entries(connections).flatMap(([pin, nets]) =>
    isOutput(type, pin) === outputs ? nets : [],
  );

/**
 * A cell belongs to the instance that drives the signal which it gives. One that gives no signal of the
 * source goes with the nearest cell after it that does.
 */
export function areaByModule(
  netlist: Netlist,
  { instanceOf, driving }: Hierarchy,
  signalsOn: (net: Net) => SignalBit[],
): ModuleArea[] {
  const cells = Object.values(netlist.cells);
  const drivers = new Map(
    cells.flatMap((cell) => netsOf(cell, true).map((net) => [net, cell] as const)),
  );
  const homes = new Map<Instance, string>();
  for (const [net, cell] of drivers) {
    // An inverter has the signals of its input, and is there for the cell that it feeds.
    const signals = cell.type === 'INV' ? [] : signalsOn(net);
    const signal = signals.find(isStored) ?? driving(signals)[0];
    if (signal) homes.set(cell, instanceOf(signal.wire));
  }
  // A map's iterator also visits what is added on the way.
  for (const [cell, home] of homes) {
    for (const net of netsOf(cell, false)) {
      const driver = drivers.get(net);
      if (driver && !homes.has(driver)) homes.set(driver, home);
    }
  }

  const scans = new Set(scanMuxes(netlist));
  const areaOf = (cell: Instance): number =>
    scans.has(cell) ? cellAreas.SCAN_DFF - cellAreas.DFF : cellAreas[cell.type];
  return rollups(
    cells,
    (own) => ({
      ge: sum(own, areaOf),
      flipFlops: own.filter(({ type }) => isFlipFlop(type)).length,
    }),
    (cell) => homes.get(cell) ?? '',
  )
    .map(([path, area]) => ({ path, ...area }))
    .sort((a, b) => b.ge - a.ge);
}

// Counts on a netlist of Beaulieu's cells, as Yosys writes it in JSON.
import { rollup, sum } from 'd3-array';
import { type Cell, cellAreas, isFlipFlop } from '../cells';
import type { Figures } from '../schemas';

export interface Instance {
  type: Cell;
  connections: Record<string, number[]>;
}

export interface Netlist {
  ports: Record<string, { bits: number[] }>;
  cells: Record<string, Instance>;
}

/** Yosys infers no scan flip-flop, so a MUX that feeds only a plain flip-flop counts as one with it. */
export function scanMuxes({ ports, cells }: Netlist): Instance[] {
  const all = Object.values(cells);
  const wires = [
    ...all.flatMap((cell) => Object.values(cell.connections).flat()),
    ...Object.values(ports).flatMap((port) => port.bits),
  ];
  const pinsOn = rollup(
    wires,
    (pins) => pins.length,
    (wire) => wire,
  );
  const flipFlopInputs = new Set(
    all.flatMap(({ type, connections }) => (type === 'DFF' ? connections.D : [])),
  );
  return all.filter(({ type, connections: { Y: [output = -1] = [] } }) => {
    return type === 'MUX' && flipFlopInputs.has(output) && pinsOn.get(output) === 2;
  });
}

export function countCells(netlist: Netlist): Omit<Figures<'gates'>, 'equivalence'> {
  const scans = scanMuxes(netlist).length;
  const counts = rollup(
    Object.values(netlist.cells),
    (same) => same.length,
    (cell) => cell.type,
  );
  for (const merged of ['MUX', 'DFF'] as const)
    counts.set(merged, (counts.get(merged) ?? 0) - scans);
  const used = [...counts.set('SCAN_DFF', scans)].filter(([, count]) => count > 0).sort();
  const unknown = used.find(([type]) => !(type in cellAreas));
  if (unknown) throw new Error(`The netlist has a cell ${unknown[0]} of unknown area.`);

  const area = (some: typeof used): number => sum(some, ([type, count]) => cellAreas[type] * count);
  const flipFlops = used.filter(([type]) => isFlipFlop(type));
  return {
    ge: area(used),
    flipFlopGe: area(flipFlops),
    logicGe: area(used) - area(flipFlops),
    flipFlops: sum(flipFlops, ([, count]) => count),
    cells: Object.fromEntries(used),
  };
}

export const isOutput = (type: Cell, pin: string): boolean =>
  (type === 'FULL_ADDER' ? ['S', 'K'] : ['Y', 'Q']).includes(pin);

/** Sorts the flip-flops by the ports whose values can reach them, which needs no signal's name. */
export function flipFlopRoles({ ports, cells }: Netlist): Figures<'gates'>['roles'] {
  const feeds = new Map<number, number[][]>();
  for (const { type, connections } of Object.values(cells)) {
    const wires = (outputs: boolean): number[] =>
      Object.entries(connections).flatMap(([pin, bits]) =>
        isOutput(type, pin) === outputs ? bits : [],
      );
    const outputs = wires(true);
    for (const input of wires(false)) {
      if (!feeds.get(input)?.push(outputs)) feeds.set(input, [outputs]);
    }
  }
  const stored = Object.values(cells).flatMap(({ connections }) => connections.Q ?? []);

  function reachedFrom(...names: string[]): Set<number> {
    const reached = new Set(names.flatMap((name) => ports[name]?.bits ?? []));
    // A set's iterator also visits what is added on the way.
    for (const wire of reached) {
      for (const next of feeds.get(wire)?.flat() ?? []) reached.add(next);
    }
    return reached;
  }
  const [byData, byEither] = [reachedFrom('data_i'), reachedFrom('data_i', 'key_i')];
  if (ports.result_valid_o?.bits.some((wire) => byEither.has(wire))) return undefined;

  const data = stored.filter((wire) => byData.has(wire)).length;
  const control = stored.filter((wire) => !byEither.has(wire)).length;
  return { data, key: stored.length - data - control, control };
}

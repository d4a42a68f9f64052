// Takes the energy table from IHP's library file.
import { readFileSync } from 'node:fs';
import { group, mean, sum } from 'd3-array';
import { rounded } from '../../web/lib/maths';
import { cellTable, edges, flipFlop } from '../../web/synthesis/ihp/cellTable';
import type { CellEnergy, EnergyTable } from '../../web/synthesis/ihp/energyTable';
import { libraryPath } from '../synthesis/ihpLibrary';
import { all, first, nameOf, parseLiberty, pinsOf, rowsOf } from '../synthesis/libertyFile';
import { type Statement, text } from '../synthesis/libertyFile';
import { evaluate } from './formula';

/** Our nets have slews and loads within the first five of the library's seven. */
const kept = 5;

const tablesOf = (power: Statement): Statement[] => edges.map((e) => first(power, `${e}_power`));

/** An edge that cannot happen has a single 0 for a table. */
const figureOf = (table: Statement, row: number, column: number): number =>
  rowsOf(table, 'values')[row]?.[column] ?? 0;

/** The mean over both edges and over the values of the other pins, which the `when`s list. */
function meanFj(powers: Statement[], row = 0, column = 0): number {
  const cases = powers.filter((power) => text(power, 'when'));
  const tables = (cases.length ? cases : powers).flatMap(tablesOf);
  return mean(tables, (table) => figureOf(table, row, column)) ?? 0;
}

const axisOf = (powers: Statement[], index: string): number[] =>
  rowsOf(first(powers[0], 'rise_power'), index)
    .flat()
    .slice(0, kept)
    .map((value) => rounded(value, 1));

const outputPowers = (cell: Statement): Statement[] =>
  all(pinsOf(cell, 'output')[0], 'internal_power').filter(
    (power) => text(power, 'related_pin') !== 'RESET_B',
  );

/** Those of a flip-flop's pin that apply in a state. It is never reset. */
function powersWhen(pin: Statement | undefined, state: Record<string, number>): Statement[] {
  return all(pin, 'internal_power').filter((power) => {
    const when = text(power, 'when');
    return when && evaluate(when, (name) => state[name] ?? Number(name === 'RESET_B'));
  });
}

/** A flip-flop's input settles while the clock is still high. */
function quietPowers(cell: Statement, pin: Statement): Statement[] {
  if (nameOf(cell) !== flipFlop) return all(pin, 'internal_power');
  return nameOf(pin) === 'D' ? powersWhen(pin, { CLK: 1 }) : [];
}

function energyOf(cell: Statement): CellEnergy {
  const inputs = pinsOf(cell, 'input');
  const powers = outputPowers(cell);
  const byInput = group(powers, (power) => text(power, 'related_pin'));
  const loadsFf = axisOf(powers, 'index_2');
  const at = (row: number, column: number): number =>
    rounded(mean(byInput.values(), (own) => meanFj(own, row, column)) ?? NaN, 2);
  return {
    inputsFf: Object.fromEntries(
      inputs.map((pin) => [nameOf(pin), rounded(rowsOf(pin, 'capacitance')[0]?.[0] ?? NaN, 2)]),
    ),
    quietFj: Object.fromEntries(
      inputs.flatMap((pin) => {
        const own = quietPowers(cell, pin);
        return own.length ? [[nameOf(pin), rounded(meanFj(own), 2)]] : [];
      }),
    ),
    loadsFf,
    internalFj: axisOf(powers, 'index_1').map((_, row) =>
      loadsFf.map((_, column) => at(row, column)),
    ),
  };
}

export function energyTableFromLibrary(): EnergyTable {
  const root = parseLiberty(readFileSync(libraryPath(), 'utf8'));
  const cells = all(root, 'cell').filter((cell) => nameOf(cell) in cellTable.cells);
  const register = cells.find((cell) => nameOf(cell) === flipFlop) ?? root;
  const clock = pinsOf(register, 'input').find((pin) => nameOf(pin) === 'CLK');
  const clockFj = (Q: number, D: number): number =>
    sum(powersWhen(clock, { Q, D }).flatMap(tablesOf), (table) => figureOf(table, 0, 0));
  return {
    volts: Number(text(root, 'nom_voltage')),
    slewsPs: axisOf(outputPowers(register), 'index_1'),
    clockFj: [0, 1].map((holds) => [0, 1].map((takes) => rounded(clockFj(holds, takes), 2))),
    cells: Object.fromEntries(cells.map((cell) => [nameOf(cell), energyOf(cell)])),
  };
}

// Finds IHP's library file, and takes the cell table from it.
import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { max } from 'd3-array';
import { rounded } from '../../web/lib/maths';
import { type Arc, type CellTable, flipFlop } from '../../web/synthesis/ihp/cellTable';
import { type Edge, type Grid, interpolate } from '../../web/synthesis/ihp/cellTable';
import type { LibraryCell, WireModel } from '../../web/synthesis/ihp/cellTable';
import { all, first, nameOf, parseLiberty, pinsOf, rowsOf } from './libertyFile';
import { type Statement, text, thousandths } from './libertyFile';

const library = {
  file: 'sg13g2_stdcell_typ_1p20V_25C.lib',
  revision: '0.1.4',
  sha256: '7677a8918689f452e80405ad16a83e744709342574f2aedcc507c2758986b396',
};

export function libraryPath(): string {
  const setting = process.env.ROUNDSCOPE_IHP_LIBERTY;
  const advice = `Set ROUNDSCOPE_IHP_LIBERTY to ${library.file} or its folder (see docs/contributing/cores.md).`;
  if (!setting) throw new Error(`This needs IHP's cell library. ${advice}`);
  const path = resolve(setting, setting.endsWith('.lib') ? '' : library.file);
  if (!existsSync(path)) throw new Error(`There is no file ${path}. ${advice}`);
  if (createHash('sha256').update(readFileSync(path)).digest('hex') !== library.sha256) {
    throw new Error(`${path} is not revision ${library.revision} of the library. ${advice}`);
  }
  return path;
}

const byEdge = <T>(of: (edge: Edge) => T): Record<Edge, T> => ({
  rise: of('rise'),
  fall: of('fall'),
});

// Delay bends with the slew at the input and is nearly straight in the load.
const slewsPs = [18.6, 96.6, 329.4];
const loadColumns = [0, 2];

/** Where the library has several tables for one pin, by the other pins' values, the slowest counts. */
function gridOf(tables: Statement[]): Grid {
  const figure = (table: Statement, slewPs: number, column: number): number => {
    const figures = rowsOf(table, 'values').map((row) => row[column] ?? NaN);
    return interpolate(rowsOf(table, 'index_1').flat(), figures, slewPs);
  };
  return slewsPs.map((slewPs) =>
    loadColumns.map((column) => Math.round(max(tables, (t) => figure(t, slewPs, column)) ?? NaN)),
  );
}

function arcOf(timings: Statement[]): Arc {
  const senses = [...new Set(timings.map((timing) => text(timing, 'timing_sense')))];
  const grid = (kind: string): Grid => gridOf(timings.flatMap((timing) => all(timing, kind)));
  return {
    sense: (senses.length > 1 ? 'non_unate' : senses[0]) as Arc['sense'],
    delay: byEdge((edge) => grid(`cell_${edge}`)),
    slew: byEdge((edge) => grid(`${edge}_transition`)),
  };
}

/** A pin's capacitance depends on the edge and on the other pins. The slowest path has the most. */
function mostFf(pin: Statement): number {
  const figures = pin.inner.filter(({ kind }) => /capacitance(_range)?$/.test(kind));
  return rounded(max(figures.flatMap(({ values }) => values.flatMap(thousandths))) ?? NaN, 2);
}

function cellOf(cell: Statement): LibraryCell {
  const [output = cell] = pinsOf(cell, 'output');
  const timings = all(output, 'timing').filter((t) => text(t, 'timing_type') !== 'clear');
  const loads = rowsOf(first(timings[0], 'cell_rise'), 'index_2').flat();
  const arcs = pinsOf(cell, 'input').flatMap((pin) => {
    const own = timings.filter((timing) => text(timing, 'related_pin') === nameOf(pin));
    return own.length ? [[nameOf(pin), arcOf(own)]] : [];
  });
  return {
    areaUm2: Number(text(cell, 'area')),
    output: nameOf(output),
    formula: text(output, 'function'),
    loadsFf: loadColumns.map((column) => rounded(loads[column] ?? NaN, 1)),
    inputsFf: Object.fromEntries(pinsOf(cell, 'input').map((pin) => [nameOf(pin), mostFf(pin)])),
    arcs: Object.fromEntries(arcs),
  };
}

function setupOf(cell: Statement | undefined): CellTable['setupPs'] {
  const input = all(cell, 'pin').find((pin) => nameOf(pin) === 'D');
  const setup = all(input, 'timing').find((t) => text(t, 'timing_type') === 'setup_rising');
  // The first column is for the sharpest clock edge.
  return byEdge((edge) => gridOf(all(setup, `${edge}_constraint`)).map(([ps = NaN]) => ps));
}

function wireModelsOf(root: Statement): WireModel[] {
  const ranges = all(first(root, 'wire_load_selection'), 'wire_load_from_area');
  return ranges.map(({ values: [, upTo, name = ''] }) => {
    const model = all(root, 'wire_load').find((one) => nameOf(one) === name);
    const fFPerLength = 1000 * Number(nameOf(first(model, 'capacitance')));
    return {
      name,
      upToUm2: Number(upTo),
      capacitances: all(model, 'fanout_length').map(({ values: [loads, length] }) => [
        Number(loads),
        rounded(Number(length) * fFPerLength, 2),
      ]),
    };
  });
}

const logicGate = /^sg13g2_(a2\w+|o2\w+|n?and\w+|x?n?or\w+|mux\w+|buf_\d+|inv_\d+)$/;

export function cellTableFromLibrary(): CellTable {
  const root = parseLiberty(readFileSync(libraryPath(), 'utf8'));
  const cells = all(root, 'cell').filter(
    (c) => nameOf(c) === flipFlop || logicGate.test(nameOf(c)),
  );
  return {
    source: `Figures from IHP's ${library.file}. Copyright IHP PDK Authors, Apache-2.0.`,
    revision: library.revision,
    slewsPs,
    setupPs: setupOf(cells.find((cell) => nameOf(cell) === flipFlop)),
    wireModels: wireModelsOf(root),
    cells: Object.fromEntries(cells.map((cell) => [nameOf(cell), cellOf(cell)])),
  };
}

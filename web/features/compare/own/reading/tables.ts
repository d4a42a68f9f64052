// The tables of one sheet: which headings and units hold for which rows.
import { multiplied } from '../../../../lib/numbers';
import { quoted } from '../../../../lib/text';
import { limits } from '../point';
import { type Column, columnsOf, isText, type Measure, unitFor, withUnit } from './columns';
import { splitQuantity } from './numbers';
import { isBlank } from './result';
import type { Line } from './rows';
import { identifyTechnology } from './technology';

export interface Header {
  line: number;
  cells: string[];
  columns: (Column | undefined)[];
}

export interface Table {
  header: Header;
  /** Those of the header, with what a row of units adds. */
  columns: Header['columns'];
  rows: Line[];
  /** Why its rows cannot be read. */
  doubt?: string;
}

interface FigureCell {
  at: number;
  column: Column & { field: Measure };
  cell: string;
}

export const headerOf = ({ line, cells = [] }: Line): Header => ({
  line,
  cells,
  columns: columnsOf(cells),
});

export const hasName = ({ columns }: Header): boolean =>
  columns.some((column) => column?.field === 'name');

export const hasMeasure = ({ columns }: Header): boolean =>
  columns.some((column) => column && !isText(column.field));

/** What a row has under the headings of figures. */
export function figureCells(columns: Header['columns'], { cells = [] }: Line): FigureCell[] {
  return cells.flatMap((cell, at) => {
    const column = columns[at];
    if (!column || isText(column.field) || isBlank(cell)) return [];
    return { at, column: column as FigureCell['column'], cell };
  });
}

function isFigure({ column, cell }: FigureCell): boolean {
  const quantity = splitQuantity(cell);
  const readings = quantity ? [quantity, multiplied(quantity)] : [];
  return readings.some(({ unit }) => !unit || unitFor(column.field, unit));
}

const textUnder = ({ columns }: Header, field: Column['field'], { cells }: Line): string =>
  cells?.[columns.findIndex((column) => column?.field === field)] ?? '';

const isNamed = (header: Header, row: Line): boolean =>
  !/^[-[(]*(units?)?[\]):]*$/i.test(textUnder(header, 'name', row));

function isHeadings(row: Line, { header }: Table): boolean {
  const figures = figureCells(header.columns, row);
  if (figures.length && figures.every(isFigure)) return false;
  const candidate = headerOf(row);
  if (!hasName(candidate)) return false;
  const known = candidate.columns.filter(Boolean).length;
  return hasMeasure(candidate) || (known > 1 && !figures.some(isFigure));
}

/** Says "no unit" in a row of units. */
const plainCount = /^[[(]?(-|#|count|no\.?)?[\])]?$/i;

/** The table below a row of units. Nothing if the row is not one. */
function underUnits(row: Line, { header, columns }: Table): Table | undefined {
  const figures = figureCells(header.columns, row);
  if (figures.some(isFigure) && isNamed(header, row)) return undefined;
  const units = figures.filter(({ cell }) => !plainCount.test(cell));
  if (!units.some(({ column, cell }) => withUnit(column, cell))) return undefined;
  const table: Table = { header, columns: [...columns], rows: [] };
  for (const { at, column, cell } of units) {
    table.columns[at] = withUnit(column, cell);
    if (table.columns[at]) continue;
    table.doubt ??= `The unit ${quoted(cell)} in line ${row.line} does not fit ${quoted(column.heading)}.`;
  }
  return table;
}

/** A heading is no placeholder, and is not the technology or cipher of a result. */
function tellsOfResult(row: Line, neighbours: (Line | undefined)[], header: Header): boolean {
  if (row.cells?.some((cell) => /\p{L}{2}/u.test(cell) && isBlank(cell))) return true;
  return (['technology', 'cipher'] as const).some((field) => {
    const text = textUnder(header, field, row);
    const shared = neighbours.some((other) => other && textUnder(header, field, other) === text);
    return text && (shared || /\d/.test(text));
  });
}

/** Words in place of all figures are a bad result, or else headings or units that we do not know. */
function mayChangeMeaning(row: Line, next: Line | undefined, { header, rows }: Table): boolean {
  const figures = figureCells(header.columns, row);
  const named = isNamed(header, row);
  if (named ? figures.some(isFigure) : figures.length && figures.every(isFigure)) return false;
  const technology = textUnder(header, 'technology', row);
  const known = identifyTechnology(technology).areas;
  // Headings of a joined file may have another delimiter. The technology "gates" is no heading.
  const parts = row.cells?.flatMap((cell) =>
    known && cell === technology ? [] : cell.split(/[,;|]/, limits.columns),
  );
  if (hasMeasure(headerOf({ ...row, cells: parts }))) return true;
  if (!named) return figures.some(({ cell }) => /\p{L}/u.test(cell));

  const words = new Set(figures.flatMap(({ cell }) => (/^[[(]?\p{L}/u.test(cell) ? cell : [])));
  const last = rows.at(-1);
  if (known || tellsOfResult(row, [last, next], header)) return false;
  // Headings differ from each other, so one word under several of them only holds a place.
  const setApart = last && row.line > last.line + 1 && figures.length === 1;
  return words.size > (setApart ? 0 : 1);
}

const restsOnUnitRow = ({ header, columns }: Table): boolean =>
  header.columns.some((column, at) => column && !column.unit && column !== columns[at]);

const isTitle = ({ cells }: Line): boolean => cells?.filter(Boolean).length === 1;

/** The table that this row starts, if it is not just the next result. */
function startedBy(row: Line, next: Line | undefined, table: Table): Table | undefined {
  if (isHeadings(row, table)) {
    const header = headerOf(row);
    const fresh: Table = { header, columns: header.columns, rows: [] };
    const repeated = header.cells.join() === table.header.cells.join();
    if (!restsOnUnitRow(table) || !repeated || (next && underUnits(next, fresh))) return fresh;
    return {
      ...table,
      rows: [],
      doubt: `Line ${row.line} repeats the headings, but not their units.`,
    };
  }
  if (table.doubt) return undefined;
  const withUnits = underUnits(row, table);
  if (withUnits || !mayChangeMeaning(row, next, table)) return withUnits;
  const doubt = `Line ${row.line} seems to have new headings or units, which are not understood. Correct or remove it.`;
  return { ...table, rows: [row], doubt };
}

/** `rows` are those below `header`. Only tables that have rows are returned. */
export function splitTables(header: Header, rows: Line[]): Table[] {
  let table: Table = { header, columns: header.columns, rows: [] };
  const tables = [table];
  rows.forEach((row, index) => {
    const next = rows[index + 1];
    if (isTitle(row) && next && isHeadings(next, table)) return;
    const started = startedBy(row, next, table);
    if (started) tables.push((table = started));
    else table.rows.push(row);
  });
  return tables.filter((one) => one.rows.length);
}

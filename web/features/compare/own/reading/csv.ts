// Own results from CSV as spreadsheets save it, and back.
import { greatest } from 'd3-array';
import type { DecimalMark } from '../../../../lib/numbers';
import { quoted } from '../../../../lib/text';
import { areaMetrics, metricHeading, ownMetrics, ownMetricSpecs } from '../metrics';
import { limits, type OwnResult } from '../point';
import { type Column, isText } from './columns';
import { provenMarks, Refusal, refuse, unambiguous } from './numbers';
import { type Conventions, readResult, tidy } from './result';
import { type Line, plainLines, readRows, tooManyRows } from './rows';
import {
  figureCells,
  hasMeasure,
  hasName,
  type Header,
  headerOf,
  splitTables,
  type Table,
} from './tables';
import { technologyNamed } from './technology';

export interface Reading {
  results: OwnResult[];
  /** Rows that were left out. */
  problems: { line: number; message: string }[];
  /** What was assumed, or not read. */
  notes: string[];
}

export interface ReadOptions {
  mark?: DecimalMark;
  technology?: string;
}

export const tooLarge = `This is larger than ${limits.bytes / 2 ** 20} MB, which is the limit.`;

const titleRows = 30;
const mostNotes = 20;

/** The first row of headings, under the delimiter that gives the most headings we know. */
function findHeader(text: string): Header & { delimiter: string } {
  const top = text.slice(0, 50_000);
  const known = ({ columns }: Header): number => columns.filter(Boolean).length;
  const candidates = [',', ';', '\t', '|', '&']
    .flatMap((delimiter) =>
      readRows(top, delimiter, titleRows).map((row) => ({ ...headerOf(row), delimiter })),
    )
    .filter((one) => known(one) > 1 && !one.cells.some((cell) => /^[\d.,]+$/.test(cell)));
  const best =
    greatest(candidates, known) ??
    refuse(
      'No row of headings was found. Start with one such as: Name, Technology, LUTs, Throughput (Mbps)',
    );
  const first = candidates.find(
    (one) => one.delimiter === best.delimiter && hasName(one) && hasMeasure(one),
  );
  return first ?? best;
}

/** Why no row can be read under these headings, if so. */
function headingProblem(
  { header, columns }: Table,
  { technology }: ReadOptions,
): string | undefined {
  const { line, cells } = header;
  const fields = columns.flatMap((column) => column?.field ?? []);
  const lacks = (what: string): string => `The headings in line ${line} have no ${what}`;
  if (!hasName(header)) return lacks('Name.');
  if (!hasMeasure(header)) return lacks('figure, such as Area (GE), LUTs or Throughput (Mbps).');
  if (!fields.includes('technology') && !technology) {
    return lacks('Technology. Add that column, or name a technology for all rows.');
  }
  const name = columns.find((column) => column?.field === 'name')?.heading;
  if (cells.filter((cell) => cell === name).length > 1) {
    return `Line ${line} has tables side by side. Put them one below the other.`;
  }
  const twice = fields.find((field, index) => fields.indexOf(field) < index);
  const rivals = columns.flatMap((one) => (one && one.field === twice ? quoted(one.heading) : []));
  return twice && `In line ${line}, ${rivals.slice(0, 2).join(' and ')} mean the same. Rename one.`;
}

function notesOn({ header, columns, rows }: Table): string[] {
  const used = (index: number, pattern: RegExp): boolean =>
    rows.some(({ cells }) => pattern.test(cells?.[index] ?? ''));
  const unread = header.cells.flatMap((heading, index) =>
    !columns[index] && used(index, /./) ? quoted(heading || `column ${index + 1}`) : [],
  );
  const assumed = columns.flatMap((column, index) => {
    if (!column || column.unit || isText(column.field) || column.field === 'area') return [];
    const { unit } = ownMetricSpecs[column.field];
    return unit && used(index, /\d$/) ? `${quoted(column.heading)} was read in ${unit}.` : [];
  });
  return [
    ...(unread.length
      ? [
          `Columns not read, as their heading or unit is unknown or not needed: ${unread.slice(0, 20).join(', ')}.`,
        ]
      : []),
    ...assumed,
  ];
}

// An export puts an apostrophe before what a spreadsheet would run. So text that starts that way
// by itself gets another, and reading takes one off.
const guarded = /^'+\s*[=+\-@]/;
const guard = (text: string): string => (guarded.test(text) ? `'${text}` : text);
const unguard = (text: string): string => (guarded.test(text) ? text.slice(1) : text);

function readRow(
  { written: cells }: Line,
  { columns, doubt }: Table,
  delimiter: string,
  rules: Conventions,
): OwnResult {
  if (doubt) refuse(doubt);
  if (!cells) refuse('A quotation mark is not closed, or stands inside a quoted cell.');
  if (cells.length > columns.length) {
    refuse(
      `It has ${cells.length} cells under ${columns.length} headings. A cell with "${delimiter}" in it needs quotation marks.`,
    );
  }
  if (cells.some((cell) => /\\multicolumn\{(?!1\})/.test(cell))) {
    refuse('A cell spans several columns.');
  }
  const paired = columns.flatMap((column, at): [Column, string][] =>
    column ? [[column, unguard(cells[at] ?? '')]] : [],
  );
  return readResult(paired, rules);
}

/** Throws a `Refusal` if nothing can be read. A bad row only gets a problem. */
export function readCsv(input: string, options: ReadOptions = {}): Reading {
  if (input.length > limits.bytes) refuse(tooLarge);
  if (input.includes('\0')) refuse('This is not text in UTF-8. Save the sheet as CSV UTF-8.');
  const text = plainLines(input);
  if (!text) refuse('There is nothing in it.');
  const header = findHeader(text);

  const most = limits.rows + titleRows + 1;
  const all = readRows(text, header.delimiter, most);
  const wide = all.find(({ tooWide }) => tooWide);
  if (wide)
    refuse(`Line ${wide.line} has more than ${limits.columns} columns, which is the limit.`);
  const below = all.filter(({ line }) => line > header.line);
  if (below.length > limits.rows) refuse(tooManyRows);
  const tables = splitTables(header, below).map((table) => ({
    ...table,
    doubt: table.doubt ?? headingProblem(table, options),
  }));
  const readable = tables.filter(({ doubt }) => !doubt);
  if (!readable.length) {
    refuse(tables[0]?.doubt ?? `There are no rows below the headings in line ${header.line}.`);
  }

  const figures = readable.flatMap(({ columns, rows }) =>
    rows.flatMap((row) => figureCells(columns, row)),
  );
  const marks = provenMarks(figures.map(({ cell }) => cell));
  const rules: Conventions = {
    mark: options.mark,
    provenMark: marks.length === 1 ? marks[0] : undefined,
    pointIsDecimal: header.delimiter === ',' && !marks.length,
    technology: tidy(options.technology ?? ''),
  };

  const notes = [...new Set(readable.flatMap(notesOn))].slice(0, mostNotes);
  if (all.length > below.length + 1) {
    notes.unshift(`What stands above the headings in line ${header.line} was not read.`);
  }
  const reading: Reading = { results: [], problems: [], notes };
  for (const table of tables) {
    for (const row of table.rows) {
      try {
        reading.results.push(readRow(row, table, header.delimiter, rules));
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        reading.problems.push({ line: row.line, message: error.message });
      }
    }
  }
  return reading;
}

/** For `csvText`. `readCsv` gives the same results back. */
export const csvRows = (results: OwnResult[]): (string | number | undefined)[][] => [
  ['Name', 'Technology', 'Cipher', ...ownMetrics.map(metricHeading), 'Note'],
  ...results.map(({ name, technology, cipher, note, metrics }) => [
    ...[name, technologyNamed(technology)?.name ?? technology, cipher].map(guard),
    ...ownMetrics.map((metric) => {
      const value = metrics[metric];
      return value && areaMetrics.includes(metric) ? unambiguous(value) : value;
    }),
    guard(note),
  ]),
];

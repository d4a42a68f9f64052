// Own results from CSV as spreadsheets save it, and back.
import type { DecimalMark } from '../digits';
import { quoted } from '../quoted';
import { type Column, columnsOf, isText } from './columns';
import { provenMarks, Refusal, refuse } from './numbers';
import { limits, metricHeading, ownMetrics, ownMetricSpecs, type OwnResult } from './point';
import { readResult, tidy } from './result';
import { type Line, readRows, tooManyRows } from './rows';
import { identifyTechnology } from './technology';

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

interface Header {
  delimiter: string;
  line: number;
  cells: string[];
  columns: (Column | undefined)[];
}

export const tooLarge = `This is larger than ${limits.bytes / 2 ** 20} MB, which is the limit.`;

const titleRows = 30;

/** The row near the top, and the delimiter, that give the most headings we know. */
function findHeader(text: string): Header {
  const top = text.slice(0, 50_000);
  const known = ({ columns }: Header): number => columns.filter(Boolean).length;
  const [header] = [',', ';', '\t', '|']
    .flatMap((delimiter) =>
      readRows(top, delimiter, titleRows).map(({ line, cells = [] }) => ({
        delimiter,
        line,
        cells,
        columns: columnsOf(cells),
      })),
    )
    .filter((one) => known(one) > 1 && !one.cells.some((cell) => /^[\d.,]+$/.test(cell)))
    .sort((one, other) => known(other) - known(one));
  return (
    header ??
    refuse(
      'No row of headings was found. Start with one such as: Name, Technology, LUTs, Throughput (Mbps)',
    )
  );
}

function checkHeader({ line, columns }: Header, { technology }: ReadOptions): void {
  const fields = columns.flatMap((column) => column?.field ?? []);
  const lacks = (what: string): never => refuse(`The headings in line ${line} have no ${what}`);
  if (!fields.includes('name')) lacks('Name.');
  if (fields.every(isText)) lacks('figure, such as Area (GE), LUTs or Throughput (Mbps).');
  if (!fields.includes('technology') && !technology) {
    lacks('Technology. Add that column, or name a technology for all rows.');
  }
  const twice = fields.find((field, index) => fields.indexOf(field) < index);
  if (!twice) return;
  const rivals = columns.flatMap((one) => (one?.field === twice ? quoted(one.heading) : []));
  refuse(`In line ${line}, ${rivals.slice(0, 2).join(' and ')} mean the same. Rename one.`);
}

function notesOn(header: Header, rows: Line[], skipped: number): string[] {
  const used = (index: number, pattern: RegExp): boolean =>
    rows.some(({ cells }) => pattern.test(cells?.[index] ?? ''));
  const unread = header.cells.flatMap((heading, index) =>
    !header.columns[index] && used(index, /./) ? quoted(heading || `column ${index + 1}`) : [],
  );
  const assumed = header.columns.flatMap((column, index) => {
    if (!column || column.unit || isText(column.field) || column.field === 'area') return [];
    const { unit } = ownMetricSpecs[column.field];
    return unit && used(index, /\d$/) ? `${quoted(column.heading)} was read in ${unit}.` : [];
  });
  return [
    ...(skipped ? [`What stands above the headings in line ${header.line} was not read.`] : []),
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

/** Throws a `Refusal` if nothing can be read. A bad row only gets a problem. */
export function readCsv(input: string, options: ReadOptions = {}): Reading {
  if (input.length > limits.bytes) refuse(tooLarge);
  if (input.includes('\0')) refuse('This is not text in UTF-8. Save the sheet as CSV UTF-8.');
  const text = input
    .replace(/\r\r?\n|\r/g, '\n')
    .replaceAll('\ufeff', '')
    .trimEnd();
  if (!text) refuse('There is nothing in it.');
  const header = findHeader(text);
  checkHeader(header, options);

  const most = limits.rows + titleRows + 1;
  const all = readRows(text, header.delimiter, most);
  const below = all.filter(({ line }) => line > header.line);
  if (below.length > limits.rows) refuse(tooManyRows);
  // Files that were joined repeat their headings.
  const rows = below.filter(({ cells }) => !cells?.every((cell, at) => cell === header.cells[at]));
  if (!rows.length) refuse(`There are no rows below the headings in line ${header.line}.`);

  const isFigure = header.columns.map((column) => column && !isText(column.field));
  const marks = provenMarks(
    rows.flatMap(({ cells = [] }) => cells.filter((_, at) => isFigure[at])),
  );
  const rules = {
    mark: options.mark ?? (marks.length === 1 ? marks[0] : undefined),
    pointIsDecimal: header.delimiter === ',' && !marks.length,
    technology: tidy(options.technology ?? ''),
  };

  const notes = notesOn(header, rows, all.length - below.length - 1);
  const reading: Reading = { results: [], problems: [], notes };
  for (const { line, cells } of rows) {
    try {
      if (!cells) refuse('A quotation mark is not closed, or stands inside a quoted cell.');
      if (cells.length > header.cells.length) {
        refuse(
          `It has ${cells.length} cells under ${header.cells.length} headings. A cell with "${header.delimiter}" in it needs quotation marks.`,
        );
      }
      const paired = header.columns.flatMap((column, at): [Column, string][] =>
        column ? [[column, unguard(cells[at] ?? '')]] : [],
      );
      reading.results.push(readResult(paired, rules));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      reading.problems.push({ line, message: error.message });
    }
  }
  return reading;
}

/** For `csvText`. `readCsv` gives the same results back. */
export const csvRows = (results: OwnResult[]): (string | number | undefined)[][] => [
  ['Name', 'Technology', 'Cipher', ...ownMetrics.map(metricHeading), 'Note'],
  ...results.map(({ name, technology, cipher, note, metrics }) => [
    ...[name, identifyTechnology(technology).name, cipher].map(guard),
    ...ownMetrics.map((metric) => metrics[metric]),
    guard(note),
  ]),
];

import Papa from 'papaparse';

export type Cell = string | number | undefined;

/** Text that a spreadsheet would run as a formula gets an apostrophe. Pass numbers as numbers. */
export const csvText = (rows: Cell[][], newline = '\r\n'): string =>
  Papa.unparse(rows, { newline, escapeFormulae: /^\s*[=+\-@]|^[\t\r]/ }) + newline;

/** For files of our own. Those of users need more care. */
export const csvCells = (text: string): string[][] =>
  Papa.parse<string[]>(text, { delimiter: ',' }).data;

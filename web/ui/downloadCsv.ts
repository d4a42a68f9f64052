import Papa from 'papaparse';
import { download } from './download';

export type Cell = string | number | undefined;

/** Text that a spreadsheet would run as a formula gets an apostrophe. Pass numbers as numbers. */
export const csvText = (rows: Cell[][]): string =>
  `${Papa.unparse(rows, { escapeFormulae: /^\s*[=+\-@]|^[\t\r]/ })}\r\n`;

/** Without the byte order mark, Excel takes the file for its own code page. */
export const downloadCsv = (name: string, rows: Cell[][]): void =>
  download(name, `\ufeff${csvText(rows)}`, 'text/csv');

import { type Cell, csvText } from '../lib/csv';
import { download } from './download';

/** Without the byte order mark, Excel takes the file for its own code page. */
export const downloadCsv = (name: string, rows: Cell[][]): void =>
  download(name, `\ufeff${csvText(rows)}`, 'text/csv');

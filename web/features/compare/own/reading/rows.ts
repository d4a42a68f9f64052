// Text as rows of cells, each with its line.
import Papa from 'papaparse';
import { limits } from '../point';
import { withoutMarkup } from './markup';
import { refuse } from './numbers';
import { tidy } from './result';

export interface Line {
  line: number;
  /** Absent if the quotation marks of the row do not pair up. */
  cells?: string[];
  /** The same cells with their Markdown or LaTeX. */
  written?: string[];
  /** It has more cells than the limit, and than `cells`. */
  tooWide?: boolean;
}

const mostStrayQuotes = 100;

export const tooManyRows = `There are more than ${limits.rows.toLocaleString('en')} rows, which is the limit.`;

const lineEnd = /\r\r?\n|[\r\n]/g;

/** Above what a spreadsheet saves, with all its empty rows and columns. */
const [mostLines, longestLine] = [1_100_000, 100_000];

/** With \n for each line's end. What is beyond any table is refused before it takes memory. */
export function plainLines(text: string): string {
  let [line, start] = [1, 0];
  function checkUpTo(end: number): void {
    if (line > mostLines) refuse(tooManyRows);
    if (end - start <= longestLine) return;
    refuse(
      `Line ${line} has more than ${longestLine.toLocaleString('en')} characters, which is the limit.`,
    );
  }
  for (const { index, 0: ending } of text.matchAll(lineEnd)) {
    checkUpTo(index);
    [line, start] = [line + 1, index + ending.length];
  }
  checkUpTo(text.length);
  return text.replace(lineEnd, '\n').replaceAll('\ufeff', '').trimEnd();
}

/** Up to `most` rows that have something in them. Lines end in \n. */
export function readRows(text: string, delimiter: string, most: number): Line[] {
  const rows: Line[] = [];
  let [line, position, broken] = [1, 0, 0];
  const moveTo = (end: number): void => {
    for (; position < end; position++) if (text[position] === '\n') line++;
  };

  // An open quotation mark swallows the rows after it, so reading starts again on the next line.
  for (let again = true; again;) {
    again = false;
    const start = position;
    Papa.parse<string[]>(text.slice(start), {
      delimiter,
      newline: '\n',
      fastMode: false,
      step: ({ data, errors, meta }, parser) => {
        if (errors.length) {
          rows.push({ line });
          moveTo(text.indexOf('\n', position) + 1 || text.length);
          again = rows.length < most;
          // Each new start may scan to the end, so a file full of them is given up at once.
          broken = Math.max(broken + 1, errors.length);
        } else {
          // Spreadsheets pad rows with empty cells, up to thousands of them.
          const tooWide = data.findLastIndex((cell) => cell.trim()) >= limits.columns;
          const written = data
            .slice(0, limits.columns)
            .map((cell) => tidy(cell.slice(0, longestLine)));
          const cells = written.map(withoutMarkup);
          // Rules of dashes, as in a Markdown table, are empty too.
          const filled = tooWide || cells.some((cell) => /[^-:]/.test(cell));
          if (filled) rows.push({ line, cells, written, tooWide });
          moveTo(start + meta.cursor);
        }
        if (again || rows.length >= most) parser.abort();
      },
    });
    if (again && broken > mostStrayQuotes) {
      refuse(`There are too many stray quotation marks, as in line ${rows.at(-1)?.line}.`);
    }
  }
  return rows;
}

// Text as rows of cells, each with its line.
import Papa from 'papaparse';
import { refuse } from './numbers';
import { limits } from './point';
import { tidy } from './result';

export interface Line {
  line: number;
  /** Absent if the quotation marks of the row do not pair up. */
  cells?: string[];
}

const mostStrayQuotes = 100;

export const tooManyRows = `There are more than ${limits.rows.toLocaleString('en')} rows, which is the limit.`;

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
          const cells = data.map(tidy);
          // Rules of dashes, as in a Markdown table, are empty too.
          if (cells.some((cell) => /[^-:]/.test(cell))) rows.push({ line, cells });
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

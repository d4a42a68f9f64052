// Finds the numbers in a log, a listing or a table, and sets lines of the same shape in columns.
import { groups } from 'd3-array';
import { at } from '../../../lib/arrays';

/** A number as it was written. */
export interface Cell {
  line: number;
  /** The last name before it on its line, without any index. */
  label: string;
  /** In lower case. They may include an x, a z or a slip of the finger. */
  digits: string;
  /** Known to be hex, and a number of its own, so leading zeros may have been left out. */
  prefixed: boolean;
  /** A minus stands before it, which counts only if it is decimal. */
  negative: boolean;
}

/** Rows of equal length, from lines that have the same labels in the same places. */
export type Table = Cell[][];

export const columnsOf = (table: Table): Cell[][] =>
  at(table, 0).map((_, index) => table.map((row) => at(row, index)));

/** Takes out comments, times, round numbers and indices, and parts every label from its value. */
function tidied(line: string): string {
  return line
    .replace(/\/\/.*|\/\*.*?\*\//g, ' ')
    .replace(/\b\d{4}-\d\d-\d\d[ t]\d\d:\d\d:\d\d([.,]\d+)?/g, ' ')
    .replace(/\b[\da-f]{2}([:-][\da-f]{2}){3,}\b/g, (dump) => dump.replace(/[:-]/g, ' '))
    .replace(/(\bb["'])?\\x|\bx["'](?=[\da-f]{2})/g, ' 0x')
    .replace(/(?<!\d)'(?!h)|'(?![hbds])/g, ' ')
    .replace(/\b(time|cycle|clk)\s*[=:#]?\s*\d+\b|@\s*\d+|\b\d[\d.]*\s*[fpnum]s\b/g, ' ')
    .replace(/(^[\s#]*|(?<=\w)\s*)[[(]\s*\d{1,3}\s*(:\s*\d+\s*)?[\])]/g, ' ')
    .replace(/\b(round|rnd|step|iter|iteration|i)\s*[=:#]?\s*\d{1,3}\b/g, ' $1 ')
    .replace(/\b\d{1,3}\s*[:=]|^[\s#]*\d{1,3}[.)]/g, ' ')
    .replace(/\b[a-f][\da-f]{0,2}(?=\s*[:=])/g, '$&_name');
}

function numberIn(word: string): Pick<Cell, 'digits' | 'prefixed'> | undefined {
  const bare = word.replaceAll('_', '');
  const [, binary] = /^(?:\d+'b|0b(?=[01]{16}))([01]+)$/.exec(bare) ?? [];
  if (binary) return { digits: BigInt(`0b${binary}`).toString(16), prefixed: true };
  const [, prefix, digits] = /^(\d*'s?h|0x)?([\da-f]+)(?:u?l{0,2}|n|h)$/.exec(bare) ?? [];
  if (digits) return { digits, prefixed: Boolean(prefix) };

  const rest = word.replace(/^(\d*'s?h|0x)/, '');
  const strangers = rest.replace(/[\da-f]/g, '');
  const unknown = /^[\da-fxzu]{4,}$/.test(rest);
  const slip = rest.length >= 8 && strangers.length === 1 && strangers !== '_' && /\d/.test(rest);
  return unknown || slip ? { digits: rest, prefixed: rest !== word } : undefined;
}

function cellsIn(text: string, line: number): Cell[] {
  let label = '';
  let labelOpen = false;
  return [...tidied(text).matchAll(/((?<![\w-])-)?([\w']+)/g)].flatMap(([, minus, word = '']) => {
    const number = numberIn(word);
    if (!number) label = `${labelOpen ? `${label} ` : ''}${word.replace(/_name$|\d+/g, '')}`;
    labelOpen = !number;
    return number ? { line, label, negative: Boolean(minus), ...number } : [];
  });
}

/** Whether a column only numbers the lines, or tells the time. */
function counts(column: Cell[], isFirst: boolean): boolean {
  const steady = (radix: number): boolean => {
    const numbers = column.map(({ digits }) => parseInt(digits, radix));
    const step = at(numbers, 1) - at(numbers, 0);
    return step !== 0 && numbers.every((number, row) => number === at(numbers, 0) + row * step);
  };
  const all = (pattern: RegExp): boolean => column.every(({ digits }) => pattern.test(digits));
  const short = all(/^[\da-f]{1,2}$/);
  if (column.length < 3) return column.length === 2 && isFirst && all(/^\d{1,2}$/) && steady(10);
  return (
    (all(/^\d+$/) && steady(10)) ||
    (all(/^[01]{3,8}$/) && steady(2)) ||
    (isFirst && short && steady(16))
  );
}

const escapes: Record<string, string> = { t: '\t', n: '\n', r: '\r' };

/** Python prints a byte as a character where it can: b'\x0c%' is 0c 25. */
function withBytesInHex(text: string): string {
  return text.replace(/\bb(['"])((?:\\.|(?!\1)[^\\\n]){1,200})\1/g, (literal, _, bytes: string) => {
    if (!bytes.includes('\\x')) return literal;
    return bytes.replace(/\\x(..)|\\?(.)/g, (written, digits?: string, character: string = '') => {
      const meant = (written.length > 1 && escapes[character]) || character;
      return ` 0x${digits ?? meant.charCodeAt(0).toString(16).padStart(2, '0')} `;
    });
  });
}

export function tablesIn(text: string): Table[] {
  // PDFs bring ligatures such as "ff", curly quotes and invisible characters; logs bring colours.
  const lines = withBytesInHex(text)
    .normalize('NFKC')
    .replace(/[‘’]/g, "'")
    .replace(/\p{Cf}|\p{Cc}\[[\d;]*m/gu, '')
    .toLowerCase()
    .split(/\r\n?|\n/);
  const rows = lines.map((line, index) => cellsIn(line, index + 1)).filter((row) => row.length);
  const shapeOf = (row: Cell[]): string => row.map(({ label }) => label).join('|');

  return groups(rows, shapeOf).map(([, table]) => {
    const columns = columnsOf(table);
    const kept = columns.map((column, index) => columns.length === 1 || !counts(column, !index));
    return table.map((row) => row.filter((_, index) => kept[index]));
  });
}

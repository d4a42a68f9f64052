// Finds the numbers in a log, a listing or a table, each with its label and its round.
import { groups, pairs } from 'd3-array';
import { at } from '../../../lib/arrays';

/** A number as it was written. */
export interface Cell {
  line: number;
  column: number;
  /** The words before it, in lower case and without any index. */
  label: string;
  /** They may include an x, a z or a slip of the finger. */
  digits: string;
  /** Known to be hex, and a number of its own, so leading zeros may have been left out. */
  prefixed: boolean;
  /** A minus stands before it, which counts only if it is decimal. */
  negative: boolean;
  round?: number;
}

/** Rows of equal length, from lines that have the same labels in the same places. */
export type Table = Cell[][];

const roundNumber =
  /(?<=\b(?:round|rnd|step|iter|iteration))[\s_]*[=:#[]?\s*(\d{1,3})\b\]?|\b[ir]\s*=\s*(\d{1,2})\b|\br(\d\d?)\b(?!\s*=)/g;

/** Comments, dates, the colons of a dump of bytes, times and indices. */
const noise = [
  /\/\/.*|\/\*.*?\*\//g,
  /\b\d{4}-\d\d-\d\d([ t]\d\d:\d\d:\d\d([.,]\d+)?)?|^\W{0,3}\d\d:\d\d:\d\d([.,]\d+)?(?![\w:])/g,
  /(?<=\b[\da-f]{2}):(?=[\da-f]{2}\b)/g,
  /(?<!\d)'(?!h)|'(?![hbds])/g,
  /\b(time|t|cycle|clk)\s?[=:#]?\s{0,20}\d{1,7}\b(?! [\da-f]{2}\b)|@\s*\d+|\b\d[\d.]{0,20} ?[fpnum]?s\b/g,
  /(^[\s#]*|(?<=\w) ?)[[(]\s*\d{1,3}\s*(:\s*\d+\s*)?[\])]/g,
  /\b\d{1,3} ?[:=]|^[\s#]*\d{1,3}[.)]/g,
];

function numberIn(word: string): Pick<Cell, 'digits' | 'prefixed'> | undefined {
  const bare = word.replaceAll('_', '');
  const [, binary] = /^(?:\d+'b|0b(?=[01]+$))([01]+)$/.exec(bare) ?? [];
  const [, decimal] = /^\d+'d(\d+)$/.exec(bare) ?? [];
  // 0b01 and 0b101010 may be bytes or words in hex, whose lengths are even and few.
  const isBinary =
    binary &&
    (bare.includes("'") || ![4, 6, 8, 12, 16].includes(bare.length) || /^0b1.{9,}/.test(bare));
  const value = isBinary ? `0b${binary}` : decimal;
  if (value) return { digits: BigInt(value).toString(16), prefixed: true };
  const [, prefix, digits] = /^(\d*'s?h|0x)?([\da-f]+)(?:u?l{0,2}|n|h)$/.exec(bare) ?? [];
  if (digits && (/\d/.test(bare) || digits === bare)) return { digits, prefixed: Boolean(prefix) };

  const rest = word.replace(/^(\d*'s?h|0x)/, '');
  const strangers = rest.replace(/[\da-f]/g, '');
  const unknown = /^[\da-fxzu]{4,}$/.test(rest) && /\d|^[xzu]+$/.test(rest);
  const slip = rest.length >= 8 && strangers.length === 1 && strangers !== '_' && /\d/.test(rest);
  return unknown || slip ? { digits: rest, prefixed: rest !== word } : undefined;
}

interface Line {
  cells: Cell[];
  /** Those after its last number. */
  words: string[];
  round?: number;
  text: string;
}

function lineOf(text: string, line: number): Line {
  const [, ...numbers] = [...text.matchAll(roundNumber)][0] ?? [];
  const number = numbers.find(Boolean);
  const round = number === undefined ? number : Number(number);
  const blank = (piece: string): string => ' '.repeat(piece.length);
  const bare = [roundNumber, ...noise].reduce(
    (rest, each) => rest.replace(each, blank),
    text.replace(/\bx(?=["'][\da-f]{2})/g, ' '),
  );
  const cells: Cell[] = [];
  let words: string[] = [];
  for (const { 1: minus, 2: word = '', 3: colon, index } of bare.matchAll(
    /((?<![\w-])-)?([\w']+)(?=(\s*[:=])?)/g,
  )) {
    // "add", "a =" and "c0:" are labels, though they are hex too.
    const isName = /^(add|dec|bad|added)$/.test(word) || (colon && /^[a-f]\d?$/.test(word));
    const found = isName ? undefined : numberIn(word);
    if (!found) words.push(word.replace(/[\d_]+/g, ' ').trim());
    else {
      const label = words.join(' ').trim() || (cells.at(-1)?.label ?? '');
      cells.push({ line, column: index + 1, label, negative: Boolean(minus), round, ...found });
      words = [];
    }
  }
  return { cells, words, round, text };
}

/** A line without labels takes them from the heading above it, or goes on with the list or grid before it. */
function labelFromAbove(lines: Line[]): void {
  let heading: Line | undefined;
  let round: number | undefined;
  let last: Line | undefined;
  const under: [Cell, number][] = [];
  for (const line of lines) {
    const { cells, words, text } = line;
    if (!cells.length) {
      if (words.length || line.round !== undefined) heading = line;
      round = line.round ?? (text.trim() && !/:\s*$|^\W*$/.test(text) ? undefined : round);
      continue;
    }
    const isBytes = (some: Cell[]): boolean =>
      some.length > 3 && some.every(({ digits }) => digits.length < 3);
    const goesOn =
      last?.cells[0]?.line === at(cells, 0).line - 1 &&
      (/,\s*$/.test(last.text) || (isBytes(last.cells) && isBytes(cells) && /^\s/.test(text)));
    const names = heading?.words ?? [];
    const isBare = cells.every(({ label }) => !label);
    cells.forEach((cell, column) => {
      if (round !== undefined && cell.round === undefined) under.push([cell, round]);
      if (!isBare) return;
      const isHeader =
        names.length > 1 && names.length === cells.length && !/:\s*$/.test(heading?.text ?? '');
      const title =
        /[:={[]\s*$/.test(heading?.text ?? '') || heading?.round !== undefined
          ? names.join(' ')
          : '';
      cell.label = isHeader
        ? at(names, column)
        : ((goesOn ? last?.cells.at(-1)?.label : title) ?? '');
    });
    if (!isBare) heading = undefined;
    last = line;
  }
  // What stands only under the last round's heading comes after the rounds.
  for (const [, alike] of groups(under, ([cell]) => cell.label)) {
    if (alike.some(([, each]) => each !== alike[0]?.[1]))
      for (const [cell, each] of alike) cell.round = each;
  }
}

/** Whether a column only numbers the lines, or tells the time. */
function counts(table: Table, column: number): boolean {
  const digits = table.map((row) => at(row, column).digits);
  const steps = (radix: number): number[] =>
    pairs(digits, (a, b) => parseInt(b, radix) - parseInt(a, radix));
  const all = (pattern: RegExp): boolean => digits.every((each) => pattern.test(each));
  const mostlyByOne = (radix: number): boolean =>
    2 * steps(radix).filter((step) => Math.abs(step) === 1).length >= digits.length;
  const isBytes = at(table, 0).every((cell) => cell.digits.length === 2);
  if (digits.length < 3) return !column && !isBytes && all(/^\d\d?$/) && mostlyByOne(10);
  return (
    (all(/^\d{1,3}$/) && mostlyByOne(10)) ||
    (all(/^\d{1,12}$/) &&
      digits.length > 3 &&
      steps(10).every((step) => step > 0 && step % 5 === 0)) ||
    (all(/^[01]{3,8}$/) && mostlyByOne(2)) ||
    (!column && all(/^[\da-f]{1,2}$/) && mostlyByOne(16))
  );
}

const escapes: Record<string, string> = { t: '\t', n: '\n', r: '\r' };

/** Python prints a byte as a character where it can: b'\x0c%' is 0c 25. */
const withBytesInHex = (text: string): string =>
  text.replace(/\bb(['"])((?:\\.|(?!\1)[^\\\n]){1,200})\1/g, (literal, _, bytes: string) => {
    if (!bytes.includes('\\x')) return literal;
    return bytes.replace(/\\x(..)|\\?(.)/g, (written, digits?: string, character: string = '') => {
      const meant = (written.length > 1 && escapes[character]) || character;
      return ` 0x${digits ?? meant.charCodeAt(0).toString(16).padStart(2, '0')} `;
    });
  });

export function tablesIn(text: string): Table[] {
  // PDFs bring ligatures such as "ff", curly quotes and invisible characters; logs bring colours.
  const lines = withBytesInHex(text)
    .normalize('NFKC')
    .replace(/[‘’]/g, "'")
    .replace(/\p{Cf}|\p{Cc}\[[\d;]*m/gu, '')
    .replaceAll('\\x', ' 0x')
    .toLowerCase()
    .split(/\r\n?|\n/)
    .map((line, index) => lineOf(line, index + 1));
  labelFromAbove(lines);
  const rows = lines.map(({ cells }) => cells).filter((row) => row.length);

  return groups(rows, (row) => row.map(({ label }) => label).join('|')).map(([, table]) => {
    const first = at(table, 0);
    const counters =
      first.length > 1 ? [...first.keys()].filter((column) => counts(table, column)) : [];
    const numbering = counters.find((column) => /round|rnd|^[ir]$/.test(at(first, column).label));
    return table.map((row) => {
      const round = numbering === undefined ? undefined : Number(at(row, numbering).digits);
      const values = row.filter((_, column) => !counters.includes(column));
      for (const cell of values) cell.round ??= round;
      return values;
    });
  });
}

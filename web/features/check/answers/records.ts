// Files of known answers: NIST's .rsp, the LWC format, and one record to a line.
import { mode as commonest, pairs } from 'd3-array';
import { at } from '../../../lib/arrays';

/** Values are hex digits in lower case. */
export interface AnswerRecord {
  line: number;
  /** The file's own number for it. */
  count?: string;
  /** Only if the file says which way the record goes. */
  decrypt?: boolean;
  key: string;
  iv: string;
  plaintext: string;
  ciphertext: string;
  /** The names of its other values, such as `Nonce` or `Mac`. */
  others: string[];
}

export interface AnswerFile {
  records: AnswerRecord[];
  /** Comments and headings, which may name the cipher and the mode. */
  heading: string;
  /** Whether the file says what each value is. If not, they are in the order of its columns. */
  labelled: boolean;
  /** Whether it is laid out as only files of answers are, so that it cannot be a log. */
  formal: boolean;
}

const parts = ['key', 'iv', 'plaintext', 'ciphertext'] as const;
type Part = (typeof parts)[number];

const partNames: Record<Part, RegExp> = {
  key: /^((master|user|secret)?key|k)$/,
  iv: /^(iv|initialcounter)$/,
  plaintext: /^(plain(text)?|pt|p|in(put)?)$/,
  ciphertext: /^(cipher(text)?|ct|c|out(put)?|expected)$/,
};

const partNamed = (name: string): Part | undefined =>
  parts.find((part) => partNames[part].test(name.toLowerCase().replace(/[^a-z\d]/g, '')));

const blankRecord = (line: number): AnswerRecord => ({
  line,
  key: '',
  iv: '',
  plaintext: '',
  ciphertext: '',
  others: [],
});

const prefix = /\b0x|\b\d*'h/gi;
const digitsOf = (text: string): string =>
  text
    .replace(prefix, '')
    .replace(/[\s_,;"'|{}[\]()]/g, '')
    .toLowerCase();

const isValue = (digits: string): boolean => /^[\da-f]{5,}$/.test(digits);
const hasValue = (text: string): boolean => /[\da-f]{8}/i.test(text);

interface Line {
  number: number;
  text: string;
}

/** A record is its fields, on one line or several. It ends where a name comes again. */
function readFields(lines: Line[]): Pick<AnswerFile, 'records' | 'formal'> | undefined {
  const records: AnswerRecord[] = [];
  let decrypt: boolean | undefined;
  let names = new Set<string>();
  for (const { number, text } of lines) {
    if (/^\[\s*(en|de)crypt\s*\]$/i.test(text)) decrypt = /de/i.test(text);
    if (/^\[[^"]*\]$/.test(text)) continue;
    const [before = '', ...fields] = text.split(/\b([a-z]\w{0,30})["']?\s*[=:]/i);
    if (hasValue(before)) return undefined;
    for (let index = 0; index < fields.length; index += 2) {
      const [name, digits] = [at(fields, index), digitsOf(at(fields, index + 1))];
      const [part, counts] = [partNamed(name), /^count$/i.test(name)];
      if (!part && !counts && !/^[\da-f]{2,}$/.test(digits)) continue;
      if (!part && !counts && !isValue(digits) && !/^(ad|aad|adata|msg|mac)$/i.test(name)) continue;
      const last = records.at(-1);
      const ended = last?.plaintext && last.ciphertext && part === 'key' && !last.count;
      if (!last || ended || names.has(part ?? name)) {
        // A key that is given once holds for the records after it.
        records.push({ ...blankRecord(number), decrypt, key: last?.key ?? '' });
        names = new Set();
      }
      names.add(part ?? name);
      const record = at(records, records.length - 1);
      if (part) record[part] = digits;
      else if (counts) record.count = digits;
      else record.others.push(name);
    }
  }
  const hasAnswer = ({ plaintext, ciphertext, others }: AnswerRecord): boolean =>
    Boolean(plaintext && ciphertext) || others.some((name) => /^(mac|md|tag|nonce)$/i.test(name));
  const formal =
    records.some((record) => record.count !== undefined && hasAnswer(record)) &&
    lines.every(({ text }) => text.split('=').length < 3);
  const plain = records.every((each) => each.key && hasAnswer(each) && !each.others.length);
  return formal || plain ? { records, formal } : undefined;
}

/** A line's values, between commas or the like if it has any, and otherwise between blanks. */
function cellsOf(text: string): string[] {
  const splits = [/[,;|\t]|->/, /[\s,;|]+|->/, /[\s_]+/].map((between) =>
    text.split(between).map(digitsOf).filter(isValue),
  );
  return splits.find((cells) => cells.length === 3 || cells.length === 4) ?? [];
}

function readColumns(lines: Line[]): Pick<AnswerFile, 'records' | 'labelled'> | undefined {
  const rows = lines.filter(({ text }) => hasValue(text) || cellsOf(text).length);
  const titles = lines[0] === rows[0] ? [] : at(lines, 0).text.split(/[\s,;|]+/);
  const named = titles.flatMap((title) => partNamed(title) ?? []);
  const labelled = named.length >= 3;
  const columns: Part[] = labelled ? named : ['key', 'plaintext', 'ciphertext'];
  const records: AnswerRecord[] = [];
  for (const { number, text } of rows) {
    const cells = cellsOf(text);
    const isWhole = cells.length === columns.length;
    const values = (isWhole ? columns : []).map(
      (part, column) => [part, at(cells, column)] as const,
    );
    records.push({ ...blankRecord(number), ...Object.fromEntries(values) });
  }
  // A few lines may be damaged, but text with many others is a log.
  const damaged = records.filter(({ key }) => !key).length;
  return 3 * damaged > records.length ? undefined : { records, labelled };
}

/** A value that was printed as a number has lost the zeros in front. */
function restoreZeros(records: AnswerRecord[]): void {
  for (const part of parts) {
    const usual = commonest(records, (record) => 4 * Math.ceil(record[part].length / 4));
    for (const record of records) {
      if (record[part]) record[part] = record[part].padStart(usual, '0');
    }
  }
}

/** Nothing, if the text is not laid out as such a file. */
export function readAnswers(text: string): AnswerFile | undefined {
  const all = text.split(/\r\n|[\r\n]/).map((line, index) => {
    const [, content = '', comment = ''] = /^(.*?)((?:#|\/\/|--\s).*)?$/s.exec(line) ?? [];
    return { number: index + 1, text: content.trim(), comment };
  });
  const lines = all.filter((line) => line.text);
  if (!lines.length) return undefined;
  const read = readFields(lines) ?? readColumns(lines);
  if (!read?.records.length) return undefined;
  const heading = all.map((line) => `${hasValue(line.text) ? '' : line.text} ${line.comment}`);
  const file = { labelled: true, formal: false, ...read, heading: heading.join('\n') };
  if (/\b0x/i.test(text)) restoreZeros(file.records);
  return file;
}

/** Lines of a key, an input and an output may also be the rounds of one block. */
export const mayBeRounds = ({ formal, labelled, records }: AnswerFile): boolean =>
  !formal &&
  (!labelled ||
    pairs(records).every(([one, next]) =>
      [one.plaintext, one.ciphertext].includes(next.plaintext),
    ));

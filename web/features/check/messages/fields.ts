// Finds the labelled strings of bytes in a log or a file: key, nonce, data, texts and tag.
import { at } from '../../../lib/arrays';
import { knownIvs } from './ascon/ivs';
import { readValue, type Value } from './values';

const names = {
  key: '(?:secret|master|user)?[ _]?key[123]?|k',
  nonce: 'nonce|npub|n',
  iv: 'iv',
  ad: '(?:ass(?:oc(?:iated)?)?|add(?:itional)?|auth(?:enticated)?)[ ._-]{0,2}data|a?ad|adata|header|a',
  decrypted:
    '(?:decrypted|recovered|received|dec)(?:[ _]?(?:plain[ _]?text|text|message|msg|data|pt))?',
  plaintext: 'plain(?:[ _-]?text)?|ptx?t?|message|msg|payload|m|p',
  ciphertext:
    '(?:cipher(?:[ _-]?text)?|ctx?t?|encrypted(?:[ _](?:text|message|data))?|c)(?: ?(?:\\|\\|?|\\+|and|with|_) ?(?:tag|t))?',
  tag: '(?:(?:auth(?:entication)?|received|computed)[ _.]?)?tag|t',
  mac: 'c?mac',
  count: 'count|tcid',
  textLength: '(?:m|msg|p|pt)_?len',
  adLength: 'a?ad_?len|alen',
  result: 'result',
};
export type Name = keyof typeof names;

export interface Field extends Value {
  name: Name;
  line: number;
  /** It is one of several pieces, as `ct[1]` and `Key2` are. */
  indexed: boolean;
  /** Its label is one letter, which in another log may mean anything. */
  terse?: boolean;
}

const anyName = Object.entries(names).map(([name, pattern]) => `(?<${name}>${pattern})`);
/** As in `key_i`, `Tag (hex)`, `c[17]` and `"nonce"`. */
const trimmings = String.raw`(?<trim>(?:[ _](?:i|o|q|in|out|hex|bytes|is|block ?\d+))*(?: ?[[(][^\])]{0,20}[\])])*)["']?`;
const label = new RegExp(
  String.raw`(?<![a-z\d\\'])(?:${anyName.join('|')})${trimmings}(?:[\s.]{0,40}(?<sign>=>|:=|<=|->|[=:])|(?=[\s,;|]{1,40}(?:0x|\d*'h)?(?:(?:[\da-f]{2}){1,3}\b|[\da-f_]{8})|[\s,;|]{0,40}$))`,
  'gi',
);

/** What a bench expects says nothing about the implementation, and nor does a step's heading. */
const disowning =
  /((?<!un)expect|(?<![a-z])(exp|ref)(?![a-z])|reference|want|golden|correct|should|absorb|process|pad|after|before|round|sub|xor)[a-z]*[\s_.-]*$/i;

interface Label {
  name: Name;
  from: number;
  to: number;
  indexed: boolean;
  terse: boolean;
}

function labelsIn(text: string): Label[] {
  const unquoted = text.replace(/(?<=[=:]\s{0,9}b?)(["'])(?:\\.|(?!\1)[^\\]){0,999}\1/g, (quote) =>
    '"'.repeat(quote.length),
  );
  return [...unquoted.matchAll(label)].flatMap(({ 0: whole, groups = {}, index }) => {
    const name = Object.keys(names).find((each) => groups[each]) as Name;
    const [word = '', before, after] = [
      groups[name],
      text.slice(Math.max(0, index - 40), index),
      text.slice(index + whole.length).slice(0, 40),
    ];
    // Without a sign, a letter may be anything, and "ad" may be a byte.
    const isByte =
      /^ad$/i.test(word) && (/\b[\da-f]{2}[ ,]+$/i.test(before) || /^,? [\da-f]{2}\b/i.test(after));
    const isProse = !after.trim() && /\w/.test(before);
    if (!groups.sign && (word.length < 2 || isByte || isProse)) return [];
    // "t=120" is a time, and "a=1" anything.
    if (
      word.length < 2 &&
      /^\s*(\d{1,7}(?![\w,]| [\da-f]{2}\b))/i.test(after) &&
      /[tnk]/i.test(word)
    )
      return [];
    const indexed = /\d$/.test(word) || /block|^ ?\[\d+\]/i.test(groups.trim ?? '');
    return { name, from: index, to: index + whole.length, indexed, terse: word.length < 2 };
  });
}

/** Five words are Ascon's state, whatever heading stands above them. */
const isState = (text: string): boolean => /^\s*((0x)?[\da-f]{16}[\s,]*){5}$/i.test(text);
const isBytes = (text: string): boolean =>
  /^[\s#]*[[{]?((0x)?([\da-f]{2})+[\s,_]*)+[\]};]*\s*$/i.test(
    text.replace(/[\da-f]{2}(?=[\da-f]{2})/gi, ''),
  );
const opens = (text: string): boolean => /^\s*[[{][^\]}]*$/.test(text);

/** A value goes on until its bracket closes, or for as long as lines hold only bytes. */
function withContinuation(first: string, lines: string[], from: number): string {
  let value = first;
  const isOpen = opens(first);
  for (let index = from; index < lines.length; index++) {
    const next = at(lines, index).replace(/^\s*#/, '');
    if ((!isOpen && (!isBytes(next) || isState(next))) || labelsIn(next).length) break;
    // Only a full line is wrapped, so a longer one is something else.
    if (!isOpen && first.trim() && next.trim().length > first.trim().length) break;
    value += ` ${next}`;
    if (isOpen && /[\]}]/.test(next)) break;
  }
  return value;
}

function fieldsOnLine(lines: string[], index: number): Field[] {
  const text = at(lines, index);
  const labels = labelsIn(text);
  return labels.flatMap(({ name, from, to, ...marks }, place) => {
    const next = labels[place + 1];
    if (disowning.test(text.slice(Math.max(0, from - 30), from))) return [];
    const own = text.slice(to, next?.from);
    if (/key|nonce|tag/.test(name) && isState(own)) return [];
    const value = readValue(next ? own : withContinuation(own, lines, index + 1), name);
    return value ? { name, line: index + 1, ...marks, ...value } : [];
  });
}

/** A heading that names the columns, and a record on each line below it. */
function fieldsInTable(lines: string[]): Field[] | undefined {
  for (const [start, heading] of lines.slice(0, 20).entries()) {
    const between = /[,;\t|]/.exec(heading)?.[0] ?? /\s+/;
    const cellsOf = (text: string): string[] =>
      text.trim().length
        ? (typeof between === 'string' ? text : text.trim())
            .split(between)
            .map((cell) => cell.trim().replace(/^"(.*)"$/, '$1'))
        : [];
    const columns = cellsOf(heading).map((cell) =>
      /[=:]|[\da-f]{8}/i.test(cell)
        ? undefined
        : labelsIn(`${cell}=`).find(({ from }) => !from)?.name,
    );
    if (!columns.includes('key') || columns.filter(Boolean).length < 3) continue;
    const fields = lines.flatMap((text, index) => {
      const cells = index > start && /[\da-f]{8}/i.test(text) ? cellsOf(text) : [];
      return (cells.length ? columns : []).flatMap((name, column) => {
        const value = name && readValue(cells[column] ?? '', name);
        // A spreadsheet makes 3.03E+05 of digits, so a cell that is not hex is not taken for text.
        const problem = value?.isText ? 'is not hex' : value?.problem;
        return value ? { name, line: index + 1, indexed: false, ...value, problem } : [];
      });
    });
    if (fields.length) return fields;
  }
  return undefined;
}

/** Without colours, invisible characters, comments and the colons between bytes. */
export const plainLines = (text: string): string[] =>
  text
    .normalize('NFKC')
    .replace(/[‘’]/g, "'")
    .replace(/[“”]/g, '"')
    .replace(/\p{Cf}|\p{Cc}\[[\d;]*m/gu, '')
    .split(/\r\n?|\n/)
    .map((line) =>
      line
        .replace(/(^|\s)\/\/.*|(?<=\S)\s{1,40}#\s.*/, '')
        .replace(/(?<![\w:])[\da-f]{2}(:[\da-f]{2}){2,}\b/gi, (bytes) => bytes.replaceAll(':', '')),
    );

/** Some call the nonce an IV. Ascon's own IV is a constant of 8 bytes. */
export function fieldsIn(lines: string[]): Field[] {
  const fields = fieldsInTable(lines) ?? lines.flatMap((_, index) => fieldsOnLine(lines, index));
  const hasNonce = fields.some(({ name }) => name === 'nonce');
  return fields.flatMap((field): Field[] => {
    if (field.name !== 'iv') return [field];
    const isConstant = knownIvs.includes(BigInt(`0x0${field.digits}`));
    return hasNonce || isConstant ? [] : [{ ...field, name: 'nonce' }];
  });
}

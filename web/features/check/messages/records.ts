// From labelled values to messages, and from those to what can be computed and compared.
import type { Field, Name } from './fields';

export const parts = ['key', 'nonce', 'ad', 'plaintext', 'ciphertext', 'tag', 'decrypted'] as const;
export type Part = (typeof parts)[number];

/** Hex digits in lower case. */
export type Values = Partial<Record<Part, string>> & {
  /** The ciphertext is the input. */
  decrypts?: boolean;
};

export interface MessageRecord extends Values {
  line: number;
  lines: Partial<Record<Part, number>>;
  /** The file's own number for it. */
  count?: string;
  /** The file says that its tag is to be refused. */
  forged?: boolean;
  /** Why it cannot be checked. */
  problem?: string;
}

export const partNames: Record<Part, string> = {
  key: 'key',
  nonce: 'nonce',
  ad: 'associated data',
  plaintext: 'plaintext',
  ciphertext: 'ciphertext',
  tag: 'tag',
  decrypted: 'decrypted text',
};

const partOf = (name: Name): Part | undefined =>
  name === 'mac' ? 'tag' : parts.find((part) => part === name);

const hasOutput = ({ ciphertext, tag }: Values): boolean => (ciphertext ?? tag) !== undefined;

/** A text that is printed block by block has its label several times in a row. */
function joinPieces(fields: Field[]): Field[] {
  const joined: Field[] = [];
  for (const field of fields) {
    const last = joined.at(-1);
    const isText = /^(ad|plaintext|ciphertext|decrypted)$/.test(field.name);
    if (last?.name !== field.name || !(isText || field.indexed)) joined.push({ ...field });
    else if (last.isText !== field.isText || (last.digits === field.digits && !field.indexed))
      // The same value again, or as text and then in hex.
      joined[joined.length - 1] = last.isText ? { ...field } : last;
    else
      Object.assign(last, {
        digits: last.digits + field.digits,
        problem: last.problem ?? field.problem,
      });
  }
  return joined;
}

/** A record ends where a name comes again. */
function grouped(fields: Field[]): Map<Name, Field>[] {
  const groups: Map<Name, Field>[] = [];
  for (const field of joinPieces(fields)) {
    const last = groups.at(-1);
    const isEnded = ['ciphertext', 'tag', 'mac'].some((name) => last?.has(name as Name));
    const before = last?.get(field.name);
    if (before && !isEnded && before.digits === field.digits) continue;
    if (last && !before && !(field.name === 'count' && isEnded)) last.set(field.name, field);
    else groups.push(new Map([[field.name, field]]));
  }
  return groups;
}

function recordOf(group: Map<Name, Field>, otherwise: boolean): MessageRecord {
  const fields = [...group.values()];
  const record: MessageRecord = { line: fields[0]?.line ?? 1, lines: {} };
  for (const field of fields) {
    const part = partOf(field.name);
    if (!part) continue;
    record[part] = (otherwise && field.otherwise) || field.digits;
    record.lines[part] = field.line;
    if (field.problem)
      record.problem ??= `The ${partNames[part]} on line ${field.line} ${field.problem}.`;
  }
  // NIST writes the empty message as 00, and a bench prints the whole of a port.
  for (const [part, length] of [
    ['plaintext', 'textLength'],
    ['ad', 'adLength'],
  ] as const) {
    const bytes = group.get(length)?.digits;
    if (bytes) record[part] &&= record[part].slice(0, 2 * Number(bytes));
  }
  const names = [...group.keys()];
  if (group.has('ciphertext') && names.indexOf('ciphertext') < names.indexOf('plaintext'))
    record.decrypts = true;
  record.count = group.get('count')?.digits;
  record.forged = /^(F|invalid)$/.test(group.get('result')?.digits ?? '');
  return record;
}

/** With `otherwise`, each value that can be read in two ways is read in the less likely. */
export function recordsOf(fields: Field[], otherwise = false): MessageRecord[] {
  const records: MessageRecord[] = [];
  for (const group of grouped(fields)) {
    const [own, last] = [recordOf(group, otherwise), records.at(-1)];
    const isOnlyText = parts.every((part) => (part === 'plaintext') === part in own.lines);
    // A round trip prints the plaintext again.
    if (last?.ciphertext !== undefined && isOnlyText && last.decrypted === undefined) {
      last.decrypted = own.plaintext;
      last.lines.decrypted = own.line;
    } else if (own.key !== undefined || !last) records.push(own);
    // What is given once holds for the records after it.
    else records.push({ key: last.key, nonce: last.nonce, ad: last.ad, ...own });
  }
  const complete = records.filter((record) => hasOutput(record) || record.count);
  return complete.length ? complete : records.slice(0, 1);
}

export interface Inputs {
  key: string;
  nonce: string;
  ad: string;
  text: string;
  decrypt: boolean;
}

export interface Outputs {
  text: string;
  tag: string;
}

/** One encryption or decryption, and as much of its result as was shown. A tag may be cut short. */
export interface Task extends Inputs {
  shown: Partial<Outputs>;
}

/** The first is the record's own. A second decrypts its ciphertext again. */
export function tasksOf(values: Values, tagDigits: number): [Task, Task?] {
  const { key = '', nonce = '', ad = '', decrypted } = values;
  const plaintext = values.plaintext ?? decrypted;
  let { ciphertext, tag } = values;
  if (ciphertext !== undefined && !tag) {
    const length = plaintext?.length ?? Math.max(0, ciphertext.length - tagDigits);
    const end = Math.max(length, ciphertext.length - tagDigits);
    [ciphertext, tag] = [ciphertext.slice(0, end), ciphertext.slice(end)];
  } else if (tag && ciphertext?.endsWith(tag)) ciphertext = ciphertext.slice(0, -tag.length);
  // A port shows a whole block, however few of its bytes count.
  if (
    plaintext !== undefined &&
    tag &&
    ciphertext?.length === 32 * Math.ceil(plaintext.length / 32)
  )
    ciphertext = ciphertext.slice(0, plaintext.length);

  const shared = { key, nonce, ad };
  tag ||= undefined;
  if (ciphertext !== undefined && (values.decrypts || values.plaintext === undefined))
    return [{ ...shared, text: ciphertext, decrypt: true, shown: { text: plaintext, tag } }];
  const own = {
    ...shared,
    text: plaintext ?? '',
    decrypt: false,
    shown: { text: ciphertext, tag },
  };
  if (ciphertext === undefined || decrypted === undefined) return [own];
  return [own, { ...shared, text: ciphertext, decrypt: true, shown: { text: decrypted } }];
}

export const gives = ({ shown }: Task, { text, tag }: Outputs): boolean =>
  (shown.text ?? text) === text && tag.startsWith(shown.tag ?? '');

export const digitsShown = ({ shown: { text = '', tag = '' } }: Task): number =>
  text.length + tag.length;

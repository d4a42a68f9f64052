// The ways in which a text can be taken, where it leaves inputs out or can be read in two ways.
import { toHex } from '../../../lib/bits';
import { inWords } from '../../../lib/text';
import { knownIvs } from './ascon/ivs';
import { digitsOf } from './ascon/sponge';
import { layouts, type Sighting } from './ascon/states';
import type { Field } from './fields';
import type { Case } from './judge';
import { type MessageRecord, type Part, partNames, recordsOf, type Values } from './records';
import { ascon } from './schemes';
import { readValue } from './values';

export interface Reading {
  cases: Case[];
  /** What was taken from elsewhere. */
  notes: string[];
  /** The key or the nonce is only a guess. */
  isGuessed?: boolean;
}

/** A record has the states from its first line on. */
const withStates = (records: MessageRecord[], states: Sighting[]): Case[] =>
  records.map((record, index) => {
    const [from, to] = [index ? record.line : 0, records[index + 1]?.line ?? Infinity];
    return { ...record, states: states.filter(({ line }) => line >= from && line < to) };
  });

/** Bytes without a label are the output: a tag, or a text with or without its tag. */
function bareOutput(lines: string[], { decrypts, plaintext = '', nonce }: Values): MessageRecord[] {
  const text = lines.join(' ').replace(/^[\s#]*(output|out|result|got|actual)\s*[=:]/i, '');
  const digits = /[g-wyz]{2}/i.test(text) ? undefined : readValue(text, 'output')?.digits;
  if (!digits) return [];
  const isTag =
    nonce === undefined ? digits.length <= 32 : digits.length === 32 && plaintext.length !== 32;
  const part = decrypts ? 'plaintext' : isTag ? 'tag' : 'ciphertext';
  const line = lines.findIndex((each) => each.trim()) + 1;
  return [{ line, lines: { [part]: line }, [part]: digits }];
}

/** The inputs that a record lacks, unless it has a key of its own. */
function completed(reading: Reading, given: Values, whose: string): Reading {
  const taken = new Set<Part>();
  const cases = reading.cases.map((record) => {
    if (record.key !== undefined && given.key !== undefined && record.key !== given.key)
      return record;
    const inputs: Part[] = [
      'key',
      'nonce',
      'ad',
      ...(given.decrypts ? (['ciphertext', 'tag'] as const) : (['plaintext'] as const)),
    ];
    const missing = inputs.filter(
      (part) => record[part] === undefined && given[part] !== undefined,
    );
    for (const part of missing) if (given[part]) taken.add(part);
    const decrypts = record.decrypts ?? missing.includes('ciphertext');
    return {
      ...record,
      decrypts,
      ...Object.fromEntries(missing.map((part) => [part, given[part]])),
    };
  });
  const names = inWords([...taken].map((part) => `the ${partNames[part]}`));
  const note = `It does not show ${names}, so ${taken.size > 1 ? 'those' : 'that'} of ${whose} ${taken.size > 1 ? 'were' : 'was'} taken.`;
  return { ...reading, cases, notes: taken.size ? [...reading.notes, note] : reading.notes };
}

/** The words of the first state that starts with an IV, in the standard's order. */
export const loadedIn = (states: Sighting[]): bigint[] | undefined =>
  states
    .flatMap(({ words }) => layouts.map(({ apply }) => apply(words)))
    .find(([first = 0n]) => knownIvs.includes(first));

/** A loaded state shows the key and the nonce, but not which way round their bytes are. */
function fromLoaded(own: Reading, states: Sighting[], assumed: (string | undefined)[]): Reading[] {
  const words = loadedIn(states);
  if (!words || own.cases.some(({ key, nonce }) => key && nonce)) return [];
  const [little, big] = [false, true].map((isBig) => ({
    key: digitsOf(words.slice(1, 3), isBig),
    nonce: digitsOf(words.slice(3), isBig),
  }));
  const likely = assumed.includes(big?.key) ? [big] : [little, big];
  return likely.map((inputs) => completed(own, inputs ?? {}, 'its first state'));
}

const { key = 0n, plaintext: nonce = 0n } = ascon.cipher.vector ?? {};
const published = { key: toHex(key, 128), nonce: toHex(nonce, 128) };

/** The likeliest first. `given` are the inputs of the page or of the options, which `whose` names. */
export function readingsOf(
  lines: string[],
  fields: Field[],
  states: Sighting[],
  given: Values | undefined,
  whose: string,
): Reading[] {
  const asText = fields.filter(({ isText }) => isText).map(({ line }) => line);
  const notes = asText.length ? [`The value on line ${asText[0]} was read as text, in UTF-8.`] : [];
  const readingOf = (records: MessageRecord[]): Reading => ({
    cases: withStates(records, states),
    notes,
  });
  const labelled = recordsOf(fields);
  const unlabelled = states.length
    ? [{ line: 1, lines: {} }]
    : bareOutput(lines, given ?? published);
  const own = readingOf(labelled.length ? labelled : unlabelled);
  if (!own.cases.length) return [];
  const others = fields.some(({ otherwise }) => otherwise)
    ? [readingOf(recordsOf(fields, true))]
    : [];
  const asWritten = [own, ...others];
  const loaded = fromLoaded(own, states, [given?.key, published.key]);
  const all = [
    ...(given ? [...asWritten, ...loaded].map((each) => completed(each, given, whose)) : []),
    ...asWritten,
    ...loaded,
    { ...completed(own, published, 'the published vector'), isGuessed: true },
  ];
  const signatures = all.map(
    ({ cases: [first] }) =>
      first && [first.key, first.nonce, first.ad ?? '', first.plaintext, first.ciphertext].join(),
  );
  // A log that shows both its key and its nonce has run a message of its own.
  const isOwn = own.cases.every(
    (record) => record.key && record.nonce && record.plaintext !== undefined,
  );
  return isOwn
    ? asWritten
    : all.filter(
        (_, index) => signatures[index] && signatures.indexOf(signatures[index]) === index,
      );
}

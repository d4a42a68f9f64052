// Ascon's five words in a log, and how far they follow a computation.
import { greatest, least } from 'd3-array';
import { at, range } from '../../../../lib/arrays';
import { onesIn, reverseBytes } from '../../../../lib/bits';
import type { Place } from '../../match/series';
import type { Moment } from './sponge';

export interface Sighting {
  words: bigint[];
  place: Place;
  /** Its line, or its cycle in a dump. */
  line: number;
}

const namedWord =
  /(?<![a-z\d\\])(?:[xsw]|state|word)[ _]?\[?([0-4])\]?(?:_[qr])?(?:\s*[=:]\s*|\s+(?=\S{16}))(?:0x|64'h)?([\da-f][\da-f_]*)(?!\w)/gi;
/** These lines hold data, which may happen to have 40 bytes. */
const dataLine = /^[\W\d]{0,40}(a?ad|pt|ct|msg|message|plain|cipher|ass)[\w .]{0,12}[=:]/i;

const number = (digits: string): bigint => BigInt(`0x${digits.replaceAll('_', '')}`);

function wordsOn(text: string): bigint[] {
  const bytes = /(?<!\w)([\da-f]{2} ){39}[\da-f]{2}(?!\w)/i;
  const runs = text
    .replace(bytes, (all) => all.replaceAll(' ', ''))
    .replace(/(?<=[\da-f]{4})_(?=[\da-f]{4})/gi, '')
    .match(/(?<=^|\W|0x|'h)([\da-f]{16}|[\da-f]{80})(?=u?l{0,2}\b)/gi);
  return (runs ?? []).flatMap((run) => run.match(/.{16}/g) ?? []).map(number);
}

/** A state is five words on a line or on five lines, or one number of 320 bits. */
export function statesIn(lines: string[]): Sighting[] {
  const states: Sighting[] = [];
  let named = new Map<number, bigint>();
  let [column, start]: [bigint[], number] = [[], 0];
  const add = (words: bigint[], line: number): void =>
    void (words.some(Boolean) && states.push({ words, line, place: { line, column: 1 } }));
  for (const [index, text] of lines.entries()) {
    const labelled = [...text.matchAll(namedWord)];
    const words = labelled.length || dataLine.test(text) ? [] : wordsOn(text);
    for (const [, word = '', digits = ''] of labelled) {
      if (named.has(Number(word))) named = new Map();
      if (!named.size) start = index + 1;
      named.set(Number(word), number(digits));
      if (named.size < 5) continue;
      const all = range(5).map((each) => named.get(each) ?? 0n);
      if (all.every((each) => each >> 64n === 0n)) add(all, start);
      named = new Map();
    }
    if (words.length === 5) add(words, index + 1);
    column = words.length === 1 ? [...column, ...words] : [];
    if (column.length === 5) add(column.splice(0), index - 3);
  }
  return states;
}

const swapped = (words: bigint[]): bigint[] => words.map((word) => reverseBytes(word, 64));

/** Ways to print a state, each of which undoes itself. */
export const layouts: { note?: string; apply: (words: bigint[]) => bigint[] }[] = [
  { apply: (words) => words },
  { note: 'The states were read with S4 first.', apply: (words) => words.toReversed() },
  { note: 'The states were read as bytes, the lowest of each word first.', apply: swapped },
];

export interface Following {
  /** Up to the first wrong state. */
  right: [Sighting, Moment][];
  wrong?: Sighting;
  /** States that are not the model's, but after which it goes on rightly. */
  passed: number;
  layout: (typeof layouts)[number];
}

/** Much quicker to look up than all five words. Every bit of them counts in it. */
export const digestOf = (words: bigint[]): bigint =>
  words.reduce((sum, word) => sum * 0x9e3779b97f4a7c15n + word);

/** A search follows the same states thousands of times. */
const digests = new WeakMap<Sighting, bigint[]>();

function digestIn(state: Sighting, layout: Following['layout']): bigint {
  const known = digests.get(state) ?? layouts.map(({ apply }) => digestOf(apply(state.words)));
  digests.set(state, known);
  return at(known, layouts.indexOf(layout));
}

function followIn(
  states: Sighting[],
  moments: Moment[],
  places: Map<bigint, number>,
  layout: Following['layout'],
): Following {
  const lastRound = moments.findLastIndex(({ kind }) => kind === 'permutation');
  const following: Following = { right: [], passed: 0, layout };
  let [reached, strays]: [number, Sighting[]] = [-1, []];
  for (const state of states) {
    const index = places.get(digestIn(state, layout));
    if (index === undefined) strays.push(state);
    // A wrong state never recovers, so what comes right after one is the start of another run.
    else if (strays.length && index <= reached && reached < lastRound) break;
    else {
      following.right.push([state, at(moments, index)]);
      following.passed += strays.length;
      [reached, strays] = [index, []];
    }
  }
  if (reached >= lastRound) return { ...following, passed: following.passed + strays.length };
  return { ...following, wrong: strays[0] };
}

export function follow(states: Sighting[], moments: Moment[]): Following {
  const places = new Map(moments.map(({ words }, index) => [digestOf(words), index]));
  const followings = layouts.map((layout) => followIn(states, moments, places, layout));
  return greatest(followings, ({ right }) => right.length) as Following;
}

/** Unrelated states differ in 160 bits, give or take 9. */
const mostBitsApart = 110;

/** What the first wrong state was most likely meant to be. It is `sure` if the two are alike. */
export function meantBy(
  { wrong, right, layout }: Following,
  moments: Moment[],
): { moment?: Moment; sure: boolean } {
  const last = right.at(-1)?.[1];
  const later = moments.slice(last ? moments.indexOf(last) + 1 : 0);
  const theirs = layout.apply(wrong?.words ?? []);
  const distance = ({ words }: Moment): number =>
    words.reduce((sum, word, index) => sum + onesIn(word ^ (theirs[index] ?? 0n)), 0);
  const nearest = least(later, distance);
  if (nearest && distance(nearest) < mostBitsApart) return { moment: nearest, sure: true };
  // A log that has shown rounds goes on with them.
  const kinds = new Set(['permutation', ...right.map(([, { kind }]) => kind)]);
  kinds.delete('addition');
  return { moment: later.find(({ kind }) => kinds.has(kind)), sure: right.length > 2 };
}

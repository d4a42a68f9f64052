// The series that were recognised, value by value beside the model's, each with a sentence.
import { sort } from 'd3-array';
import { type Cipher, equalWords, stepsTitle, type Word } from '../../../ciphers/cipher';
import { at } from '../../../lib/arrays';
import { count } from '../../../lib/text';
import type { Evidence, Fault } from '../match/evidence';
import { computedHits, type Course, type Match, type Pair } from '../match/follow';
import { placeText } from '../match/series';
import type { Reference } from '../model/reference';
import type { Track } from '../model/tracks';
import { isWrong, type List, type Row } from '../verdict';

/** As a sentence names a step: "round 3", but "the final key". */
export const stepPhrase = (cipher: Cipher, step: number): string =>
  stepsTitle(cipher, step).replace(/^(?=\w+ key$)/, 'the ');

export const lastStep = ({ stepNames, rounds }: Cipher): number =>
  (stepNames?.length ?? rounds) - 1;

const nouns: Record<Track['kind'], string> = {
  states: 'state',
  keys: 'round key',
  register: 'key register',
  stage: 'state',
  term: 'value',
  output: 'output',
};

export function titleOf({ cipher, runs }: Reference, track: Track, index: number): string {
  const { step, given } = at(track.entries, index);
  const when =
    step > lastStep(cipher) ? 'a round after the last' : stepPhrase(cipher, Math.max(0, step));
  const key = step > lastStep(cipher) || when.startsWith('round') ? `the key of ${when}` : when;
  const titles: typeof nouns = {
    states: step < 0 ? 'the input' : `the state after ${when}`,
    keys: key,
    register: given
      ? 'the key'
      : step > lastStep(cipher)
        ? 'the key register after the last round'
        : `the key register that gives ${key}`,
    stage: `the state after ${track.name} of ${when}`,
    term: `\`${track.name}\` ${track.part === 'key' ? `for ${key}` : `in ${when}`}`,
    output: runs.length > 1 ? `the output of block ${track.run + 1}` : 'the output',
  };
  const piece = track.piece ? `${track.piece.name} of ` : '';
  const back = track.back ? ` of ${at(runs, track.run).decrypt ? 'encryption' : 'decryption'}` : '';
  return piece + titles[track.kind] + back;
}

function wordsOf(
  { blockWords, roundKeyWords, keyWords }: Cipher,
  { kind, piece, bits }: Track,
): Word[] {
  if (piece || kind === 'term')
    return equalWords([piece?.name.replace(/^bits.*/, 'it') ?? 'it'], bits);
  return kind === 'keys' ? roundKeyWords : kind === 'register' ? keyWords : blockWords;
}

function rowAt(
  reference: Reference,
  match: Match,
  { track, order }: Pick<Course, 'track' | 'order'>,
  pair: Pair,
): Row {
  const { value, step } = at(track.entries, pair.index);
  const { place, value: theirs } = at(match.seen, pair.seen);
  const title = titleOf(reference, track, pair.index);
  return { place, title, step, value: order.apply(value, track.bits), theirs };
}

/** The right values before the fault, and then whatever comes at the same pace. */
function wrongList(reference: Reference, fault: Fault): List {
  const { match, track, pace, placed } = fault;
  const course = match.courses.find(
    (each) => each.track === track && each.left?.seen === fault.seen,
  );
  const pairs = course?.hits.filter(({ seen }) => seen < fault.seen) ?? [];
  const before = pairs.length;
  for (
    let { seen, index } = fault;
    seen < match.seen.length && index < track.entries.length;
    seen += pace.seen, index += pace.index
  )
    pairs.push({ seen, index });
  const rows = pairs.map((pair) => rowAt(reference, match, fault, pair));
  const { place, title } = at(rows, before);
  const noun = nouns[track.kind];
  const where = `${'line' in place ? '' : `in ${match.series.name} `}${placeText(place)}`;
  const earlier = before
    ? ` The ${before > 1 ? `${before} before it are` : 'one before it is'} right.`
    : '';
  const summary = !placed
    ? `No ${noun} matches any round. The fault comes at or before your first, ${where}.`
    : track.kind === 'output'
      ? `The output ${where} is wrong${reference.runs.length > 1 ? `: that of block ${track.run + 1}` : ''}.`
      : `The first wrong ${noun} is ${where}: ${title}.${earlier}`;
  return {
    name: match.series.name,
    kind: track.kind,
    summary,
    words: wordsOf(reference.cipher, track),
    rows,
    placed,
  };
}

function rightList(reference: Reference, match: Match, course: Course): List {
  const { track, hits, order } = course;
  const rows = hits.map((hit) => rowAt(reference, match, course, hit));
  const [first, last] = [at(rows, 0), at(rows, rows.length - 1)];
  const isOutput =
    rows.length === 1 &&
    !track.piece &&
    order.apply(first.value, track.bits) === reference.results[track.run];
  const kind = isOutput ? 'output' : track.kind;
  const name = 'line' in first.place ? '' : `In ${match.series.name}, `;
  const how = order === reference.typedOrder ? '' : `, shown with ${order.how}`;
  const sentence =
    rows.length > 1
      ? `all ${count(rows.length, nouns[kind])} are right${how}, from ${first.title} to ${last.title}.`
      : `${isOutput ? 'the output' : first.title} ${placeText(first.place)} is right${how}.`;
  const summary = (name + sentence).replace(/^[a-w](?=\w)/, (letter) => letter.toUpperCase());
  return {
    name: match.series.name,
    kind,
    summary,
    words: wordsOf(reference.cipher, track),
    rows,
    placed: true,
  };
}

const mostLists = 8;

/** Those of one run: the first wrong one, or else the first that shows. */
export function listsOf(reference: Reference, { matches, faults }: Evidence): List[] {
  const right = matches.flatMap((match) =>
    match.courses
      .filter(
        (course) =>
          computedHits(course) &&
          (course.firm || course.track.bits >= 32) &&
          !faults.some(
            (fault) =>
              fault.match === match &&
              (fault.track === course.track ||
                (fault.track.kind === 'output' &&
                  course.hits.some(({ seen }) => seen === fault.seen))),
          ),
      )
      .map((course) => ({ match, course })),
  );
  const run = faults[0]?.track.run ?? Math.min(...right.map(({ course }) => course.track.run));
  const longest = sort(
    right.filter(
      ({ course: { track } }) =>
        track.run === run && !(track.back && faults[0]?.track.back === false),
    ),
    ({ course }) => -course.hits.length,
  );
  const wrong = faults.filter(({ track }) => track.run === run).slice(0, mostLists / 2);
  const lists = [
    ...wrong.map((fault) => wrongList(reference, fault)),
    ...longest.slice(0, mostLists).map(({ match, course }) => rightList(reference, match, course)),
  ];
  // Single values beside a list of their kind are mostly its strays, such as the ends of a round trip.
  return lists.filter(
    ({ rows, kind }) =>
      rows.length > 1 ||
      kind === 'output' ||
      rows.some(isWrong) ||
      !lists.some((other) => other.rows.length > 2),
  );
}

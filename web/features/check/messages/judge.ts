// Holds a record against a scheme, and looks for the mistake that gives its values.
import { least } from 'd3-array';
import { at } from '../../../lib/arrays';
import type { Moment } from './ascon/sponge';
import { follow, type Following, type Sighting } from './ascon/states';
import {
  digitsShown,
  gives,
  type MessageRecord,
  type Outputs,
  type Task,
  tasksOf,
} from './records';
import type { Computation, Scheme, Variant } from './schemes';

/** A record with the states that were printed in the course of it. */
export interface Case extends MessageRecord {
  states: Sighting[];
}

export interface Judged {
  record: Case;
  scheme: Scheme;
  /** The first that is wrong, or else the record's own. */
  task: Task;
  right: Outputs;
  moments: Moment[];
  following?: Following;
  isWrong: boolean;
}

/** Fewer agree by chance with one of the many things that are tried. */
export const fewestDigits = 8;

export function judge(record: Case, scheme: Scheme, compute: Computation = scheme.compute): Judged {
  const [own, again] = tasksOf(record, scheme.cipher.blockBits / 4);
  const moments: Moment[] = [];
  const hasStates = scheme.mode === 'aead' && record.states.length > 0;
  const right = compute(own, hasStates ? moments : undefined);
  const following = hasStates ? follow(record.states, moments) : undefined;
  const judged = { record, scheme, task: own, right, moments, following };
  if (record.forged) return { ...judged, isWrong: gives(own, right) };
  if (!gives(own, right)) return { ...judged, isWrong: true };
  const back = again && compute(again);
  if (back && !gives(again, back)) return { ...judged, task: again, right: back, isWrong: true };
  // No wrong state ends in a right tag.
  const isVouched = (own.shown.tag?.length ?? 0) >= fewestDigits;
  return { ...judged, isWrong: Boolean(following?.wrong) && !isVouched };
}

/** How much of it is right beyond chance. What was only loaded shows nothing. */
export function evidenceIn({ record, task: { shown }, right, following }: Judged): number {
  const begins = (theirs = '', ours: string): boolean =>
    theirs.length >= fewestDigits && ours.startsWith(theirs.slice(0, fewestDigits));
  const computed =
    following?.right.filter(([, { kind, step }]) => step || kind !== 'addition') ?? [];
  if (record.forged) return 0;
  return +begins(shown.text, right.text) + +begins(shown.tag, right.tag) + computed.length;
}

/** Bytes to compute in a search, which then takes about a second. The usual mistakes are always tried. */
const [mostBytes, fewestTried] = [400_000, 12];

const bytesIn = ({ task: { ad, text } }: Judged): number => 48 + (ad.length + text.length) / 2;

/** A tag that a decryption was given says nothing about the decryption. */
function asComputed({ record, task, right }: Judged): Case {
  const isGiven = record.decrypts && task.shown.tag && right.tag.startsWith(task.shown.tag);
  return isGiven ? { ...record, ciphertext: task.text, tag: '' } : record;
}

/** What gives every record's values, of those that are right too. All are of one scheme. */
export function explain(all: Judged[]): Variant | undefined {
  const honest = all.filter(({ record }) => !record.forged);
  const telling = honest.filter(
    ({ isWrong, task, following }) => isWrong && (digitsShown(task) >= fewestDigits || following),
  );
  const shortest = least(telling, bytesIn);
  if (!shortest) return undefined;
  // Most variants fail on the first record that they meet, and the rest on the longest.
  const inTurn = [shortest, ...honest.filter((each) => each !== shortest).reverse()];
  const cases = inTurn.map(asComputed);
  let tries = Math.max(fewestTried, mostBytes / bytesIn(shortest));
  const evidenceUnder = (compute: Computation): number =>
    evidenceIn(judge(at(cases, 0), shortest.scheme, compute));
  const before = evidenceUnder(shortest.scheme.compute);
  for (const variant of shortest.scheme.variants(
    (compute) => !before || evidenceUnder(compute) >= before,
  )) {
    if (tries-- < 0) break;
    const fits = (record: Case): boolean => {
      const judged = judge(record, shortest.scheme, variant.compute);
      return !judged.isWrong && (record !== cases[0] || evidenceIn(judged) > 0);
    };
    if (cases.every(fits)) return variant;
  }
  return undefined;
}

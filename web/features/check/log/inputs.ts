// Works out which keys and blocks a log ran: those that it prints, or else those that it was given.
import { cross, greatest, groups, least, sort } from 'd3-array';
import { type CipherModel, reorder } from '../../../ciphers/cipher';
import { at } from '../../../lib/arrays';
import { type Evidence, weigh } from '../match/evidence';
import { computedHits } from '../match/follow';
import type { Observation } from '../match/series';
import { Reference, type Subject } from '../model/reference';
import type { Run } from '../model/tracks';
import type { Role } from './labels';
import { chosenFrom, type Reading } from './readings';

/** A log read as that of a subject. */
export interface Fit {
  reference: Reference;
  series: Reading[];
  evidence: Evidence;
}

function fitOf(subject: Subject, readings: Reading[]): Fit {
  const reference = new Reference(subject);
  const series = chosenFrom(readings, reference);
  return { reference, series, evidence: weigh(reference, series) };
}

/** As many blocks as the page's field has lines. */
export const mostRuns = 1000;

/** So many blocks are enough to tell a log's cipher. */
export const fewRuns = 3;

interface Printed {
  value: bigint;
  line: number;
}

const printed = (observations: Observation[]): Printed[] =>
  sort(
    observations.flatMap(({ value, place }) =>
      value === undefined || !('line' in place) ? [] : { value, line: place.line },
    ),
    ({ line }) => line,
  );

export const vectorRun = ({ vector }: CipherModel): Run => ({
  key: vector?.key ?? 0n,
  block: vector?.plaintext ?? 0n,
  decrypt: false,
});

export const isSameRun = (one: Run, other: Run): boolean =>
  one.key === other.key && one.block === other.block && one.decrypt === other.decrypt;

const distinct = (runs: Run[]): Run[] =>
  groups(runs, ({ key, block }) => `${key} ${block}`).map(([, same]) => at(same, 0));

/** Each labelled block under the last key before it. What is not printed is the given run's. */
function labelledRuns({ reference, series: readings, evidence }: Fit, given: Run): Run[] {
  // What follows the states for some rounds is no list of inputs, whatever its label.
  const series = readings.filter(
    (_, index) =>
      !evidence.matches[index]?.courses.some(
        (course) => course.firm && course.track.kind === 'states' && computedHits(course) > 1,
      ),
  );
  const { blockBits, keyBits } = reference.cipher;
  const all = (bits: number, ...roles: (Role | undefined)[]): Printed[] =>
    printed(
      series.flatMap((each) =>
        each.bits === bits && roles.includes(each.role) ? each.observations : [],
      ),
    );
  const [plain, secret] = [all(blockBits, 'plaintext', 'decrypted'), all(blockBits, 'ciphertext')];
  const isFirst = (one: Printed[], other: Printed[]): boolean =>
    (one[0]?.line ?? Infinity) < (other[0]?.line ?? -1);
  const isGiven = (some: Printed[]): boolean => some.some(({ value }) => value === given.block);
  const decrypt = given.decrypt
    ? !isFirst(plain, secret) || isGiven(secret)
    : isFirst(secret, plain) && !isGiven(plain);
  const keys = all(keyBits, 'key');
  const inputs = all(blockBits, 'input', decrypt ? 'ciphertext' : 'plaintext');
  // A port shows zeros before it is driven, and a round trip prints the plaintext twice.
  const blocks = inputs.filter(({ value, line }, index) => {
    const isIdle =
      !value &&
      inputs.some((other) => other.value) &&
      !keys.some((key) => key.line < line && key.line > (inputs[index - 1]?.line ?? 0));
    return !isIdle;
  });
  return distinct(
    (blocks.length || !keys.length ? blocks : [{ value: given.block, line: 0 }]).map(
      ({ value: block, line }) => {
        const key = (keys.findLast((each) => each.line <= line) ?? keys[0])?.value ?? given.key;
        const run = { key, block, decrypt };
        return isSameRun(run, given) ? given : run;
      },
    ),
  );
}

/** The unknown values of some width that start a stretch, and those that end one. */
function strangers(
  { matches }: Evidence,
  bits: number,
): { all: Set<bigint>; firsts: bigint[]; lasts: bigint[] } {
  const found = { all: new Set<bigint>(), firsts: [] as bigint[], lasts: [] as bigint[] };
  for (const { series, seen, known } of matches) {
    const isStrange = (place: number): boolean => Boolean(seen[place]?.value) && !known.has(place);
    seen.forEach(({ value = 0n, round = 0 }, place) => {
      if (series.bits !== bits || !isStrange(place)) return;
      found.all.add(value);
      if (!isStrange(place - 1)) found.firsts.push(value);
      if (!isStrange(place + 1) || (seen[place + 1]?.round ?? round) < round)
        found.lasts.push(value);
    });
  }
  return found;
}

const mostGuesses = 4;

/** A run that no label announces, if its results are among the unknown values. */
function unlabelledRun({ reference, evidence }: Fit, backwards: boolean): Run | undefined {
  const { cipher, runs } = reference;
  const { key: lastKey, block: lastBlock, decrypt } = at(runs, runs.length - 1);
  const { all, firsts, lasts } = strangers(evidence, cipher.blockBits);
  const keys = [lastKey, ...[...strangers(evidence, cipher.keyBits).all].slice(0, 2)];
  const starts = [
    ...new Set([lastBlock, ...[...all].slice(0, 2), ...firsts.slice(0, mostGuesses)]),
  ];
  const guesses = backwards
    ? lasts
        .slice(0, mostGuesses)
        .map((last): [bigint, bigint] => [lastKey, cipher.crypt(lastKey, last, !decrypt)])
    : cross(keys, starts);
  return guesses
    .map(([key, block]) => ({ key, block, decrypt }))
    .find((run) => {
      if (!all.size || runs.some((other) => isSameRun(run, other))) return false;
      const shown = cipher.steps(run.key, run.block, decrypt).map(({ after }) => all.has(after));
      // From its end alone, a run with a fault in its middle would pass for a right one of another block.
      return backwards
        ? shown.slice(0, 2).includes(true) && shown.length > 2
        : shown.slice(1).includes(true);
    });
}

/** Leaves out the runs of which nothing shows. */
function shownRuns({ reference, evidence }: Fit): Run[] {
  const courses = evidence.matches.flatMap((match) =>
    match.courses.filter((each) => each.track.part === 'state'),
  );
  const shown = new Set(courses.map(({ track }) => track.run));
  return reference.runs.filter((_, run) => shown.has(run));
}

/** Adds the runs that no label announces. `backwards` also finds those whose block is not printed. */
export function withUnlabelled(start: Fit, readings: Reading[], backwards: boolean): Fit {
  let fit = start;
  while (fit.evidence.doubts.length && fit.reference.runs.length < mostGuesses ** 2) {
    const run = unlabelledRun(fit, false) ?? (backwards ? unlabelledRun(fit, true) : undefined);
    if (!run) break;
    const next = fitOf({ ...fit.reference.subject, runs: [...shownRuns(fit), run] }, readings);
    if (next.evidence.agreed <= fit.evidence.agreed) break;
    fit = next;
  }
  return fit;
}

/**
 * `focus` is the run that a log of a single block is taken for, unless it shows another. Of the blocks
 * that it prints, the first `most` are taken.
 */
export function bestFit(subject: Subject, readings: Reading[], focus = 0, most = mostRuns): Fit {
  const { cipher, runs, order = 'paper' } = subject;
  const given = at(runs, focus);
  let fit = fitOf(subject, readings);
  const isWholeStream =
    fit.evidence.finished.size > 0 &&
    fit.evidence.matches.some(({ seen }) => seen.length === runs.length);
  if (runs.length > 1 && !isWholeStream) {
    const shown = shownRuns(fit);
    fit = fitOf({ ...subject, runs: shown.length ? shown : [given] }, readings);
  }

  const own = labelledRuns(fit, given).slice(0, most);
  const isKnown = (run: Run): boolean => fit.reference.runs.some((other) => isSameRun(run, other));
  if (!own.every(isKnown)) {
    // The order of the page comes first, but a program may print its bytes as it stores them.
    const orders = new Set([order, 'paper' as const, cipher.storedOrder?.name ?? order]);
    // "Input" and "output" do not say which way it went.
    const hasWay = fit.series.some(({ role }) => role === 'plaintext' || role === 'ciphertext');
    const fits: Fit[] = [];
    for (const [turned, each] of cross(hasWay ? [false] : [false, true], orders)) {
      const inOrder = (kind: 'key' | 'block', value: bigint): bigint =>
        value === given[kind] ? value : reorder(value, cipher, kind, each);
      const read = own.map(({ key, block, decrypt }) => ({
        key: inOrder('key', key),
        block: inOrder('block', block),
        decrypt: decrypt !== turned,
      }));
      if (turned && fits.some(({ evidence }) => evidence.agreed)) break;
      const known = read.map((run) => runs.find((other) => isSameRun(run, other)) ?? run);
      fits.push(fitOf({ cipher, order: each, runs: known }, readings));
      if (fits.at(-1)?.evidence.finished.size === own.length) break;
    }
    const showsGiven = ({ reference }: Fit): boolean => reference.runs.every(isKnown);
    const best = least(
      fits,
      (a, b) => b.evidence.agreed - a.evidence.agreed || +showsGiven(b) - +showsGiven(a),
    );
    fit = greatest([best ?? fit, fit], ({ evidence }) => evidence.agreed) ?? fit;
  }
  const isDone =
    fit.evidence.matches.some(({ courses }) => courses.some(computedHits)) && fit.evidence.done;
  return withUnlabelled(fit, readings, isDone);
}

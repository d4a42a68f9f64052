// Weighs what the matcher found. A fault needs evidence; what merely cannot be explained is a doubt.
import { max, sort, sum } from 'd3-array';
import { at } from '../../../lib/arrays';
import { field, onesIn } from '../../../lib/bits';
import { type Order, paperOrder } from '../model/orders';
import type { Reference } from '../model/reference';
import type { Track } from '../model/tracks';
import {
  computedHits,
  type Course,
  entryOf,
  follow,
  lastHit,
  type Match,
  type Pair,
  reachesEnd,
} from './follow';
import type { Observation, Series } from './series';

/** A value of a series where an entry of a track belongs. */
export interface Fault extends Pair, Pick<Course, 'track' | 'order' | 'pace'> {
  match: Match;
  /** False if nothing ties the series to a round, so that it is only taken to start at the first. */
  placed: boolean;
}

export interface Doubt {
  series: Series;
  observation: Observation;
}

export interface Evidence {
  matches: Match[];
  /** Earliest first. */
  faults: Fault[];
  doubts: Doubt[];
  /** The runs whose output is shown as such, and is right. */
  finished: Set<number>;
  /** Whether any run is right to its end. */
  done: boolean;
  /** How many values agree with the model that are not just its inputs. */
  agreed: number;
}

const single = { seen: 1, index: 1 };

/** A core may show so many values before it starts, and after its end. */
const fewStrays = 4;

const isOfStates = ({ track }: Course): boolean => track.part === 'state';

/** Another order is the program's way of printing only if it keeps to it, or shows its input so. */
function matchAll(reference: Reference, all: Series[], orders: Order[]): [Match[], Order[]] {
  const loose = all.map((series) => follow(reference, series));
  const keepsTo = (course: Course): boolean => course.hits.length > 1 || !computedHits(course);
  const habits = loose.flatMap(({ courses }) => courses.filter(keepsTo).filter(isOfStates));
  const usual = [paperOrder, reference.typedOrder, ...orders, ...habits.map(({ order }) => order)];
  const matches = loose.map((match) => {
    const own = [...usual, ...match.courses.filter(keepsTo).map(({ order }) => order)];
    if (match.courses.every(({ order }) => own.includes(order))) return match;
    return follow(reference, match.series, [...new Set(own)]);
  });
  return [matches, usual];
}

export const showsResult = (course: Course, { results }: Reference): boolean =>
  course.track.piece
    ? course.track.kind === 'states' && !course.track.back && reachesEnd(course)
    : course.hits.some((hit) => entryOf(course, hit).value === results[course.track.run]);

/** A serial core shifts its registers by a few bits on the way from one state to the next. */
function isShifted({ seen, series: { bits } }: Match, place: number): boolean {
  const [before, value] = [seen[place - 1]?.value, seen[place]?.value];
  if (!before || !value || bits < 32 || onesIn(before) < bits / 4) return false;
  return [1, 2, 4]
    .slice(0, bits / 16)
    .some((by) =>
      [before >> BigInt(by), field(before << BigInt(by), 0, bits)].some(
        (moved) => onesIn(moved ^ value) <= 2 * by,
      ),
    );
}

const trackOf = ({ tracks }: Reference, kind: Track['kind'], run = 0): Track =>
  at(
    tracks.filter((track) => track.kind === kind && track.run === run),
    0,
  );

/** For each value, the run whose output it is, or -1. */
const outputsIn = ({ seen, series }: Match, reference: Reference, orders: Order[]): number[] =>
  seen.map(({ value }) => {
    const spots = orders.flatMap(({ apply }) =>
      value === undefined ? [] : (reference.spotsOf(apply(value, series.bits), series.bits) ?? []),
    );
    const spot = spots.find(
      ({ track, index }) =>
        !track.piece &&
        (track.kind === 'output' || track.entries[index]?.value === reference.results[track.run]),
    );
    return spot?.track.run ?? -1;
  });

/** A port shows zeros, junk or the states before its result, so only a value in a result's place is wrong. */
function outputFault(
  match: Match,
  runs: number[],
  reference: Reference,
  finished: Set<number>,
): Fault | undefined {
  const { seen, courses } = match;
  const run = reference.runs.findIndex((_, each) => !finished.has(each));
  if (run < 0 || courses.some((course) => course.firm && course.hits.length > 1)) return undefined;
  const shown = [...seen.keys()].filter((place) => seen[place]?.value || seen.length === 1);
  const place = shown[run];
  if (place === undefined || shown.length > reference.runs.length || at(runs, place) >= 0)
    return undefined;
  const track = trackOf(reference, 'output', run);
  return {
    match,
    track,
    order: reference.typedOrder,
    pace: single,
    seen: place,
    index: 0,
    placed: true,
  };
}

/** How labels name the stages of a round, and how the models do. */
const stageNames = [
  [/sub|s.?box/i, /S-box|SubColumn/],
  [/perm|p.?layer|shuffle/i, /permutation|shuffle/],
  [/shift/i, /Shift/],
  [/mix/i, /Mix/],
  [/key|xor/i, /key addition/],
] as const;

/** A series that is marked as states or keys, and has none of them. */
function claimFault(match: Match, reference: Reference, provedTo: number): Fault | undefined {
  const { series, seen, courses } = match;
  const first = seen.findIndex(({ value }, place) => value && !match.known.has(place));
  if (first < 0 || courses.some(computedHits) || isShifted(match, first)) return undefined;
  const stage = stageNames.find(([label]) => label.test(series.name))?.[1];
  const track =
    series.claim === 'keys'
      ? trackOf(reference, 'keys')
      : (reference.tracks.find(({ kind, name }) => kind === 'stage' && stage?.test(name)) ??
        trackOf(reference, 'states'));
  const { round } = at(seen, first);
  const { stepNames, rounds } = reference.cipher;
  const placed =
    (round ?? Infinity) <= 1 || seen.length - first >= rounds || track.kind === 'stage';
  const step = round === 1 && /^\D/.test(stepNames?.[0] ?? '') ? 1 : 0;
  const index = track.entries.findIndex((entry) => entry.step >= step && !entry.given);
  // Right states prove those before them, whatever a label says of other values.
  if (
    track.bits !== series.bits ||
    (!series.sworn && provedTo >= (track.entries[index]?.step ?? 0))
  )
    return undefined;
  return { match, track, order: paperOrder, pace: single, seen: first, index, placed };
}

/** The values that the model lacks and that look like those of a wrong run. */
function doubtsIn(
  match: Match,
  reference: Reference,
  { done, hasOutput, isPort }: Record<'done' | 'hasOutput' | 'isPort', boolean>,
): Doubt[] {
  const { series, seen, known } = match;
  const courses = match.courses.filter((course) => course.firm || course.hits.length > 1);
  const isBlock = series.bits === reference.cipher.blockBits;
  const start = Math.min(...courses.map(({ hits }) => at(hits, 0).seen));
  const end = Math.max(...courses.map((course) => lastHit(course).seen));
  const ending = courses.find((course) => lastHit(course).seen === end);
  const starting = courses.find(({ hits }) => at(hits, 0).seen === start);

  /** A round trip that numbers one more round at its turn has run that round, and undone it. */
  const isExtraRound = (place: number): boolean =>
    at(seen, place).round === (seen[place - 1]?.round ?? NaN) + 1 &&
    courses.some(
      (each) => isOfStates(each) && reachesEnd(each) && lastHit(each).seen === place - 1,
    ) &&
    courses.some(({ track, hits }) => track.back && at(hits, 0).seen === place + 1);

  function isHarmless(place: number): boolean {
    if (isExtraRound(place)) return false;
    if (!at(seen, place).value) return !courses.some(({ left }) => left?.seen === place);
    if (done && (!isBlock || isPort || (ending && ending.hits.length > 1 && place < end)))
      return true;
    if (starting && place < start)
      return starting.hits.length > 1 && at(starting.hits, 0).index <= 1 && start <= fewStrays;
    return (
      Boolean(ending && (hasOutput || !isOfStates(ending)) && reachesEnd(ending)) &&
      place > end &&
      seen.length - end <= fewStrays
    );
  }
  const strays = seen.filter((_, place) => !known.has(place) && !isHarmless(place));

  // A value that stays while the printed round goes on is right only once.
  const last = seen[end];
  const stays = series.observations.filter(({ value }) => value === last?.value);
  const rounds = new Set(stays.map(({ round }) => round));
  const stuck = ending?.firm && !done && !reachesEnd(ending) && rounds.size > 2;
  return [...strays, ...(stuck && ending.hits.length > 1 ? stays.slice(1) : [])].map(
    (observation) => ({ series, observation }),
  );
}

/** `orders` count as right ways to print, beside those that the series themselves bear out. */
export function weigh(reference: Reference, all: Series[], orders: Order[] = []): Evidence {
  const [matches, usual] = matchAll(reference, all, orders);
  const courses = matches.flatMap((match) => match.courses);
  const agreed = sum(courses, (course) =>
    course.firm || (course.track.bits >= 32 && !course.track.piece && course.track.kind !== 'term')
      ? computedHits(course)
      : 0,
  );

  const count = reference.runs.length;
  const ports = new Map<Match, number[]>();
  for (const match of matches.filter(({ series }) => series.bits === reference.cipher.blockBits)) {
    const runs = outputsIn(match, reference, usual);
    const isList = count > 1 && runs.length === count && runs.some((run, place) => run === place);
    if (match.series.claim === 'output' || isList) ports.set(match, runs);
  }
  const finished = new Set([...ports.values()].flat().filter((run) => run >= 0));
  const done =
    finished.size > 0 ||
    courses.some((each) => each.hits.length > 1 && each.firm && showsResult(each, reference));
  const proofs = courses.filter(
    (each) => each.track.kind === 'states' && each.firm && !each.track.piece,
  );
  const provedTo = max(proofs, (course) => entryOf(course, lastHit(course)).step) ?? -1;

  const faults = matches.flatMap((match): Fault[] => {
    const { claim, sworn } = match.series;
    const departures = match.courses.flatMap(({ left, firm, track, order, pace }) => {
      const isClaimed = track.kind === claim && !track.piece && !track.back && !done;
      // Zeros are as likely a reset as a result.
      if (!left || !(firm || isClaimed) || at(match.seen, left.seen).value === 0n) return [];
      if (isShifted(match, left.seen)) return [];
      return { match, track, order, pace, ...left, placed: true };
    });
    const runs = ports.get(match);
    const isIdle = provedTo >= 0 && !match.seen.some(({ value }) => value) && !done;
    if (runs && !match.courses.some((each) => each.firm && each.hits.length > 1))
      return [(!isIdle && outputFault(match, runs, reference, finished)) || []].flat();
    if (departures.length || !(sworn || (claim === 'states' && !done))) return departures;
    return [claimFault(match, reference, provedTo) ?? []].flat();
  });

  const doubts = matches
    .filter(({ series }) => !series.incidental)
    .flatMap((match) => {
      const isPort = ports.has(match) && match.seen.length > 2 * count && finished.size === count;
      return doubtsIn(match, reference, {
        done,
        hasOutput: finished.size > 0 && !ports.has(match),
        isPort,
      });
    });
  return { matches, faults: inOrderOfBlame(faults, reference), doubts, finished, done, agreed };
}

/** A wrong key comes before the state that it spoils, and a key schedule before all of a decryption. */
function inOrderOfBlame(faults: Fault[], { runs }: Reference): Fault[] {
  const isEarly = ({ track }: Fault): boolean =>
    track.back && track.part === 'key' && at(runs, track.run).decrypt;
  const entry = (fault: Fault): ReturnType<typeof entryOf> => at(fault.track.entries, fault.index);
  return sort(
    faults,
    ({ track }) => track.run,
    (fault) => (isEarly(fault) ? -1 : Number(fault.track.back)),
    ({ track }) => track.kind === 'output',
    (fault) => entry(fault).step,
    ({ track }) => track.part === 'state',
    ({ track }) => track.kind !== 'keys',
    (fault) => entry(fault).time,
  );
}

// The matcher: which of the model's tracks a series follows, and where it first leaves each.
import { greatest, groups, pairs, sort, sum } from 'd3-array';
import { at } from '../../../lib/arrays';
import type { Order } from '../model/orders';
import type { Reference } from '../model/reference';
import type { Entry, Track } from '../model/tracks';
import type { Observation, Series } from './series';

/** Value number `seen` of a series, and entry number `index` of a track. */
export interface Pair {
  seen: number;
  index: number;
}

/** A stretch in which a series shows the entries of a track, one after another. */
export interface Course {
  track: Track;
  order: Order;
  hits: Pair[];
  /** From one hit to the next. A series may interleave several tracks, and a core may skip rounds. */
  pace: Pair;
  /** Too much agrees for chance, and it is more than an input that is shown again. */
  firm: boolean;
  /** The first place where the track's next entry was due, and a value unknown to the model came. */
  left?: Pair;
}

export interface Match {
  series: Series;
  /** The observations without their repeats. */
  seen: Observation[];
  /** Longest first. No two share a value. */
  courses: Course[];
  /** Which of `seen` the model has. */
  known: Set<number>;
}

type Chain = Pick<Course, 'track' | 'order' | 'hits'>;

export const entryOf = ({ track }: Chain, { index }: Pair): Entry => at(track.entries, index);
export const lastHit = ({ hits }: Chain): Pair => at(hits, hits.length - 1);
export const reachesEnd = (course: Chain): boolean =>
  lastHit(course).index === course.track.entries.length - 1;
export const computedHits = (course: Chain): number =>
  sum(course.hits, (hit) => +!entryOf(course, hit).given);

/** Every way in which the values go up a track. A chain ends where they go back. */
function chainsOf(reference: Reference, seen: Observation[], bits: number, order: Order): Chain[] {
  const chains: Chain[] = [];
  const open = new Map<Track, Chain>();
  seen.forEach(({ value }, place) => {
    const spots = value === undefined ? value : reference.spotsOf(order.apply(value, bits), bits);
    spots?.forEach(({ track, index }, number) => {
      const hits = open.get(track)?.hits;
      const last = hits?.at(-1);
      const hit = { seen: place, index };
      if (last?.seen === place) return;
      if (last && index > last.index) return void hits?.push(hit);
      // A track can have one value several times.
      const later = spots.findLast((spot, other) => other > number && spot.track === track);
      if (last && later && later.index > last.index) return;
      const chain = { track, order, hits: [hit] };
      open.set(track, chain);
      chains.push(chain);
    });
  });
  return chains;
}

/** The most usual step. One that skips as many values as entries skips wrong values. */
function paceOf({ hits }: Chain): Pair | undefined {
  const steps = pairs(hits, (a, b) => ({ seen: b.seen - a.seen, index: b.index - a.index })).map(
    (step) => (step.seen === step.index ? { seen: 1, index: 1 } : step),
  );
  const alike = groups(steps, ({ seen, index }) => `${seen} ${index}`);
  return greatest(alike, ([, same]) => same.length)?.[1][0];
}

/** Few cores do more rounds in a cycle, or show more values in a round. */
export const longestPace = 8;

/** Small numbers count for little, since counters have them too. Narrow ones also agree by chance, but not at one pace. */
function isFirm(chain: Chain, pace: Pair): boolean {
  const isNarrow = chain.track.bits < 32;
  const keepsPace = (from?: Pair, to?: Pair): boolean =>
    Boolean(from && to && to.index - from.index === pace.index && to.seen - from.seen <= pace.seen);
  const entries = chain.hits
    .filter((hit, n, all) => !isNarrow || keepsPace(all[n - 1], hit) || keepsPace(hit, all[n + 1]))
    .map((hit) => entryOf(chain, hit));
  const telling = entries.slice(entries[0]?.given ? 1 : 0);
  const bits = sum(telling, ({ value }) => value.toString(2).length);
  return isNarrow
    ? bits >= 36 && ((pace.index <= longestPace && pace.seen <= longestPace) || bits > 96)
    : bits >= 20;
}

function departureOf(course: Course, { series, seen, known, courses }: Match): Pair | undefined {
  const { hits, pace, track } = course;
  // A mistake can leave a value from inside a round where its result belongs. Right work would go on rightly.
  const isHalfDone = (due: Pair): boolean =>
    hits.length > 2 &&
    pace.seen === 1 &&
    courses.some(
      (other) =>
        other.hits[0]?.seen === due.seen &&
        (other.track.kind === 'term'
          ? track.kind === 'keys'
          : other.track.kind === 'stage' &&
            Boolean(seen[due.seen + 1]?.value) &&
            !known.has(due.seen + 1)),
    );
  for (const [number, hit] of hits.entries()) {
    const due = { seen: hit.seen + pace.seen, index: hit.index + pace.index };
    const next = hits[number + 1];
    if (next && (next.index <= due.index || next.seen <= due.seen)) continue;
    // A log is seen without its repeats, so an entry that repeats is never due. A signal's values
    // were picked by the clock, so there a repeat would have shown.
    const repeats = track.entries[due.index]?.value === entryOf(course, hit).value;
    if (repeats && !series.incidental) continue;
    if (
      due.seen < seen.length &&
      due.index < track.entries.length &&
      (!known.has(due.seen) || isHalfDone(due))
    )
      return due;
  }
  return undefined;
}

/** The halves of a round trip share a value, and the second also ends on the input. */
const weightOf = ({ hits, track }: Chain): number =>
  hits.length - (track.back && hits.length > 3 ? 1.5 : 0);

/** The time is linear in the number of observations. `orders` are those that count as right. */
export function follow(reference: Reference, series: Series, orders = reference.orders): Match {
  const { observations, bits } = series;
  const seen = observations.filter(
    ({ value }, index) => !index || value !== observations[index - 1]?.value,
  );
  const match: Match = { series, seen, courses: [], known: new Set() };
  const chains = orders.flatMap((order) => chainsOf(reference, seen, bits, order));
  // Among equals the first wins: the paper's order, a whole value, the state, and x before y.
  for (const chain of sort(chains, (each) => -weightOf(each))) {
    const hits = chain.hits.filter((hit) => !match.known.has(hit.seen));
    const free = { ...chain, hits };
    const byChance = bits < 24 && hits.length === 1 && computedHits(free) === 1;
    if (2 * hits.length <= chain.hits.length || byChance) continue;
    for (const hit of hits) match.known.add(hit.seen);
    const pace = paceOf(free) ?? { seen: match.courses[0]?.pace.seen ?? 1, index: 1 };
    match.courses.push({ ...free, pace, firm: isFirm(free, pace) });
  }
  for (const course of match.courses) course.left = departureOf(course, match);
  return match;
}

// Cuts the values of one run out of a core's signals, as series for the matcher. A register shows
// them one after another, a shift register only now and then, and a pipeline each in another signal.
import { bisectRight, greatest, groups, sort } from 'd3-array';
import { at } from '../../../lib/arrays';
import { naturalOrder } from '../../../lib/naturalOrder';
import { computedHits, type Course, entryOf, follow, lastHit, longestPace } from '../match/follow';
import type { Observation } from '../match/series';
import { paperOrder } from '../model/orders';
import type { Reference } from '../model/reference';
import type { Entry } from '../model/tracks';
import { type Signal, valueIn, type View, type Window } from './signals';

/** A value of a view in a cycle. */
export interface Point extends Observation {
  view: View;
  cycle: number;
}

/** A signal, or the same signal of each stage, and the track of the model that it follows. */
export interface Lane {
  members: View[];
  course: Course;
  /** One for each hit of the course. */
  right: Point[];
}

function pointAt(window: Window, view: View, cycle: number): Point {
  const place = window.signals.placeOf(cycle);
  return { view, cycle, place, value: valueIn(window.trace(view), cycle) };
}

const pointsOf = (window: Window, view: View, since = 0): Point[] =>
  window
    .trace(view)
    .cycles.filter((cycle) => cycle >= since)
    .map((cycle) => pointAt(window, view, cycle));

/** Views whose names differ only in numbers, in the order of those. */
function familiesOf(views: View[]): View[][] {
  const named = views.flatMap((view) => {
    const paths =
      view.kind === 'whole'
        ? (view as Signal).aliases.map(({ scope, name }) => `${scope}.${name}`)
        : [view.name];
    return paths.map((name) => ({ view, name }));
  });
  // The slices of one array are a family, and so is the same slice of each stage.
  const stems = (name: string): string => name.replace(/\d+/g, '');
  const ownSlice = (name: string): string => name.replace(/\d+(?![\d:]*\]$)/g, '');
  return [stems, ownSlice]
    .flatMap((stem) =>
      groups(
        named.filter(({ view }) => stem === stems || view.kind === 'slice'),
        ({ view, name }) => `${view.bits} ${stem(name)}`,
      ),
    )
    .map(([, members]) => [
      ...new Set(members.sort((a, b) => naturalOrder(a.name, b.name)).map(({ view }) => view)),
    ])
    .filter((members) => members.length > 1);
}

/** Among thousands of values some agree by chance, or after a small fault. They come late and singly. */
function steadyHits({ hits, pace }: Course): Course['hits'] {
  let score = 0;
  const scores = hits.map(({ index }, number) => {
    const missed = (index - (hits[number - 1]?.index ?? index)) / pace.index - 1;
    return (score += 1 - Math.max(0, missed));
  });
  return hits.slice(0, scores.lastIndexOf(Math.max(...scores)) + 1);
}

function laneOf(reference: Reference, members: View[], points: Point[]): Lane[] {
  const { bits, kind } = at(members, 0);
  const isWhole = members.length === 1 && kind !== 'slice' && bits === reference.cipher.blockBits;
  const series = { name: '', bits, observations: points };
  const { courses, seen } = follow(reference, series, isWhole ? reference.orders : [paperOrder]);
  // A decryption first runs its key schedule forwards.
  const { decrypt } = at(reference.runs, 0);
  const loose = courses.find(
    ({ track }) => (!track.back || (track.part === 'key' && decrypt)) && track.kind !== 'output',
  );
  if (!loose || loose.track.kind === 'term') return [];
  if (!loose.firm && loose.pace.index > longestPace) return [];
  const course = { ...loose, hits: steadyHits(loose) };
  const right = course.hits.map((hit) => at(seen, hit.seen) as Point);
  const stages = new Set(right.map(({ view }) => view)).size;
  const isTelling = bits >= 32 || right.length > 3 || at(course.hits, 0).index === 0;
  return isTelling && (members.length === 1 || stages > 1 || right.length === 1)
    ? [{ members, course, right }]
    : [];
}

/** Every lane that shows something of the reference's one run. */
export function lanesOf(reference: Reference, window: Window, views: View[]): Lane[] {
  const hits = new Map<View, Point[]>();
  for (const view of views) {
    const { cycles, values } = window.trace(view);
    const known = cycles.filter(
      (_, index) => values[index] !== undefined && reference.spotsOf(values[index], view.bits),
    );
    if (known.length)
      hits.set(
        view,
        known.map((cycle) => pointAt(window, view, cycle)),
      );
  }
  const singles = views.filter(
    (view) =>
      hits.has(view) ||
      (view.kind === 'whole' &&
        view.bits === reference.cipher.blockBits &&
        reference.cipher.gridByColumns),
  );
  const staged = familiesOf(views).flatMap((family) =>
    [family, family.toReversed()].flatMap((members) => {
      const points = sort(
        members.flatMap((view) => hits.get(view) ?? []),
        ({ cycle }) => cycle,
      );
      // A lone value must be at the start of a family that goes on from it.
      const lanes = points.length ? laneOf(reference, members, points) : [];
      return lanes.filter(
        ({ right }) => right.length > 1 || members.indexOf(at(right, 0).view) < members.length / 2,
      );
    }),
  );
  return [
    ...singles.flatMap((view) => laneOf(reference, [view], pointsOf(window, view))),
    ...staged,
  ];
}

export const lastEntryOf = ({ course }: Lane): Entry => entryOf(course, lastHit(course));

/** The entry that a right lane would show next. */
export const dueIn = ({ course }: Lane): Entry | undefined =>
  course.track.entries[lastHit(course).index + course.pace.index];

/** The last cycle in which a point's view keeps its value. */
export function heldUntil(window: Window, { view, cycle }: Point): number {
  const { cycles } = window.trace(view);
  return (cycles[bisectRight(cycles, cycle)] ?? window.to) - 1;
}

/** The cycles from one value of a lane to the next, if it has shown that. */
export function beatOf({ right, course }: Lane): number | undefined {
  const computed = right.filter((_, index) => !entryOf(course, at(course.hits, index)).given);
  const [before, last] = [computed.at(-2), computed.at(-1)];
  return before && last && last.cycle - before.cycle;
}

/** How many values a right lane would still show. */
export const remainingIn = ({ course }: Lane): number =>
  Math.floor((course.track.entries.length - 1 - lastHit(course).index) / course.pace.index);

/** What a lane shows where the rest of its track is due. `usualBeat` is that of the other lanes. */
export function sequelOf(lane: Lane, window: Window, usualBeat?: number): Point[] {
  const { members, right, course } = lane;
  const last = at(right, right.length - 1);
  const beat = beatOf(lane) ?? usualBeat;
  const due = Array.from({ length: remainingIn(lane) }, (_, index) => index + 1);

  if (members.length > 1) {
    const place = members.indexOf(last.view);
    const stride = right.length > 1 ? place - members.indexOf(at(right, right.length - 2).view) : 1;
    const next = members[place + stride];
    const delay =
      beat ?? (next ? (pointsOf(window, next, last.cycle)[0]?.cycle ?? Infinity) - last.cycle : 0);
    // A block that waits on the port may fill the first stage before the pipeline takes it.
    const start = beat && last.cycle === window.from ? heldUntil(window, last) : last.cycle;
    return due.flatMap((n) => {
      const [view, cycle] = [members[place + n * stride], start + n * delay];
      return view && cycle < window.to ? pointAt(window, view, cycle) : [];
    });
  }
  const changesEachTime = right.length > 1 && course.pace.seen === 1;
  if (changesEachTime || !beat)
    return pointsOf(window, last.view, last.cycle + 1).slice(0, due.length);
  const start = computedHits(course) ? last.cycle : heldUntil(window, last);
  return due.flatMap((n) =>
    start + n * beat < window.to ? pointAt(window, last.view, start + n * beat) : [],
  );
}

const kindRanks: View['kind'][] = ['shifted', 'slice', 'joined', 'whole'];

/** For each track of the model, the lane that is best by `merit`, and among equals the plainest. */
export const bestLanes = <T extends Lane>(lanes: T[], merit: (lane: T) => number): T[] =>
  groups(lanes, ({ course }) => course.track).map(
    ([, same]) =>
      greatest(
        same,
        (lane) =>
          10 * merit(lane) +
          kindRanks.indexOf(at(lane.members, 0).kind) -
          Number(lane.members.length > 1) / 2,
      ) as T,
  );

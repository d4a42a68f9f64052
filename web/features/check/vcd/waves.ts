// The user's signals beside the right values, as plain data for the page to draw.
import { max, min, pairs } from 'd3-array';
import { at, range } from '../../../lib/arrays';
import { titleOf } from '../blame/lists';
import { lastHit } from '../match/follow';
import type { Place } from '../match/series';
import type { Examination, Witness } from '../signals/examine';
import { heldUntil, type Point } from '../signals/lanes';
import { type Trace, type View, Window } from '../signals/signals';

/** What a signal should hold in cycles `from` up to `to`. */
export interface Due {
  from: number;
  to: number;
  value: bigint;
  step: number;
  title: string;
}

export interface DumpLane extends Pick<View, 'name' | 'bits'> {
  role: 'data' | 'key' | 'control';
  trace: Trace;
  due: Due[];
}

export interface DumpWaves {
  /** The first cycle, and the time of each. */
  from: number;
  places: Place[];
  /** The first wrong cycle, or else the first with a computed value. */
  cursor: number;
  lanes: DumpLane[];
}

const [mostWitnesses, mostCycles, spareCycles] = [4, 20_000, 3];

type Marked = Point & Pick<Due, 'step' | 'title'> & { right: bigint };

/** Of a pipeline, only the stages round the first wrong one, or else the first. */
function pointsIn(
  { right, wrong, course, members }: Witness,
  { reference }: Examination,
): Marked[] {
  const { track, hits, pace, order } = course;
  const points = [...right, ...wrong].map((point, number) => {
    const index =
      hits[number]?.index ?? lastHit(course).index + (number + 1 - hits.length) * pace.index;
    const { value, step } = at(track.entries, index);
    return {
      ...point,
      step,
      right: order.apply(value, track.bits),
      title: titleOf(reference, track, index),
    };
  });
  const first = wrong.length ? Math.max(0, right.length - 2) : 0;
  return members.length > 1 ? points.slice(first, first + 3) : points;
}

/** `result` is the port of the results with the value that it should have, and `strobe` its bit. */
export function wavesOf(
  examination: Examination,
  result?: Point,
  strobe?: View,
): DumpWaves | undefined {
  const { witnesses, reference } = examination;
  const { signals } = examination.window;
  const isStaged = witnesses.some(({ members }) => members.length > 1);
  const shown = witnesses.slice(0, isStaged ? 2 : mostWitnesses).map((witness) => ({
    role: witness.course.track.part === 'key' ? ('key' as const) : ('data' as const),
    points: pointsIn(witness, examination),
  }));
  if (result) {
    const step = at(reference.tracks, 0).entries.length - 2;
    const output = { ...result, step, right: at(reference.results, 0), title: 'the output' };
    // The port may also show the states on the way.
    const own = shown.find(({ points }) => points.at(-1)?.view === result.view);
    if (own) own.points = [...own.points.filter(({ cycle }) => cycle < result.cycle), output];
    else shown.push({ role: 'data', points: [output] });
  }
  const cycles = shown.flatMap(({ points }) => points.map(({ cycle }) => cycle));
  const cursor =
    witnesses[0]?.wrong[0]?.cycle ??
    (result && result.value !== reference.results[0] ? result.cycle : shown[0]?.points[0]?.cycle);
  if (cursor === undefined) return undefined;

  const from = Math.max(0, cursor - mostCycles / 2, (min(cycles) ?? 0) - spareCycles);
  const to = Math.min(signals.cycles, from + mostCycles, (max(cycles) ?? 0) + 1 + spareCycles);
  // A shift register needs the cycles before the first that is shown.
  const window = new Window(signals, Math.max(0, from - 64), to);
  const lanes = shown.flatMap(({ role, points }) =>
    [...new Set(points.map(({ view }) => view))].map((view): DumpLane => {
      const own = points.filter(
        (point) => point.view === view && point.cycle >= from && point.cycle < to,
      );
      // The last value is due for as long as the one before it, however long the signal stays.
      const [before, last] = [own.at(-2)?.cycle ?? -Infinity, own.at(-1)?.cycle ?? 0];
      const limits = [...pairs(own, (_, next) => next.cycle), Math.min(to, 2 * last - before)];
      const due = own.map(({ right: value, step, title, ...point }, index) => ({
        from: point.cycle,
        to: Math.min(at(limits, index), heldUntil(window, point) + 1),
        ...{ value, step, title },
      }));
      return { name: view.name, bits: view.bits, role, trace: window.trace(view), due };
    }),
  );
  const control = strobe
    ? [
        {
          name: strobe.name,
          bits: 1,
          role: 'control' as const,
          trace: window.trace(strobe),
          due: [],
        },
      ]
    : [];
  return {
    from,
    places: range(to - from).map((cycle) => signals.placeOf(from + cycle)),
    cursor,
    lanes: [...lanes, ...control],
  };
}

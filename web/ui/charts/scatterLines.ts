// The paths of a scatter chart, apart from its axes.
import { extent, groups, pairs, range, sort } from 'd3-array';
import { at } from '../../lib/arrays';
import { type Anchor, type Box, boxRound } from './labels';
import { multiples, type ValueAxis } from './logAxis';
import type { Mark, Place } from './plot';

export interface Lines {
  series: { series: string; colour: string; path: string }[];
  front: string;
  trails: string;
  origins: string;
  links: string;
  /** Round the pieces of the heavier lines, for labels to avoid. */
  obstacles: Box[];
}

const mostObstacles = 300;
/** Up to so many series are drawn heavy. More are faint, and labels may cross them. */
export const fewSeries = 4;

const through = (places: Place[]): string =>
  places.map(({ x, y }, index) => `${index ? 'L' : 'M'}${x.toFixed(1)},${y.toFixed(1)}`).join('');

/** A mark that has moved less than this covers its own trail. */
const shortestTrail = 8;
const ring = ({ x, y }: Place): string => `M${x - 2.5},${y}a2.5,2.5 0 1 0 5,0a2.5,2.5 0 1 0 -5,0`;

export function linesOf(marks: Mark[], front: Place[], project: (place: Place) => Place): Lines {
  const byId = new Map(marks.map((mark) => [mark.datum.id, mark]));
  const trails = marks.flatMap((mark): [Place, Place][] => {
    const start = mark.datum.from && project(mark.datum.from);
    return start && Math.hypot(start.x - mark.x, start.y - mark.y) >= shortestTrail
      ? [[start, mark]]
      : [];
  });
  const ties = marks.flatMap((mark): [Place, Place][] => {
    const twin = byId.get(mark.datum.twin ?? '');
    return twin ? [[twin, mark]] : [];
  });
  const longTies = ties.filter(([a, b]) => Math.hypot(a.x - b.x, a.y - b.y) >= shortestTrail);
  const corners = front.map(project).flatMap((place, index, all) => {
    const next = all[index + 1];
    return next ? [place, { x: next.x, y: place.y }] : place;
  });
  const chains = groups(marks, ({ datum }) => datum.series).flatMap(([series, members]) =>
    series ? { series, members: sort(members, ({ datum }) => datum.rank) } : [],
  );
  const heavy = chains.length <= fewSeries ? chains.flatMap(({ members }) => pairs(members)) : [];
  return {
    series: chains.map(({ series, members }) => ({
      series,
      colour: at(members, 0).datum.style.colour,
      path: through(members),
    })),
    front: through(corners),
    trails: trails.map(through).join(''),
    origins: trails.map(([start]) => ring(start)).join(''),
    links: ties.map(through).join(''),
    obstacles: [...pairs(corners), ...trails, ...heavy, ...longTies]
      .slice(0, mostObstacles)
      .map(([a, b]) => boxRound([a.x, a.y], [b.x, b.y])),
  };
}

const mostRatios = 7;
const pieces = 24;

/** Lines on which y / x is a round number, among those of `places`. They bend if only one axis is logarithmic. */
export function ratioLines(
  x: ValueAxis,
  y: ValueAxis,
  places: Place[],
  name: (ratio: number) => string,
): { path: string; anchors: Anchor[] } {
  // A linear axis starts at zero, where every ratio meets.
  const ends = ({ domain: [low, high] }: ValueAxis): [number, number] => [low || high / 30, high];
  const [[left, right], [bottom, top]] = [ends(x), ends(y)];
  const [least = 1, most = 1] = extent(
    places,
    (place) => (place.x && place.y / place.x) || undefined,
  );
  const [low, high] = [Math.max(bottom / right, least / 2), Math.min(top / left, most * 2)];
  const choices = [[1, 2, 5], [1, 3], [1]].map((each) => multiples(low, high, each));
  const ratios = choices.find(({ length }) => length <= mostRatios) ?? multiples(low, high, [1], 2);

  const lines = ratios.map((ratio) => {
    const [start, end] = [Math.max(left, bottom / ratio), Math.min(right, top / ratio)];
    const along = range(pieces + 1).map((piece) => {
      const across = start * (end / start) ** (piece / pieces);
      return { x: x.position(across), y: y.position(across * ratio) };
    });
    const anchor = { ...at(along, pieces - 1), radius: 0, labels: [name(ratio)] };
    return { path: through(along), anchor };
  });
  return {
    path: lines.map(({ path }) => path).join(''),
    anchors: lines.map(({ anchor }) => anchor),
  };
}

const cell = 3;

/** One dot for each small square that holds any of the places. */
export function crowdPath(places: Place[]): string {
  const taken = new Set(
    places.map(({ x, y }) => (Math.round(x / cell) << 16) | Math.round(y / cell)),
  );
  return [...taken]
    .map((key) => `M${(key >> 16) * cell - 1},${(key & 0xffff) * cell - 1}h2v2h-2z`)
    .join('');
}

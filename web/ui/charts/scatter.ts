// The geometry of a scatter chart, in pixels at a root font size of 16.
import { groups, least, max, sort } from 'd3-array';
import { type Anchor, type Box, type Label, placeLabels, textWidth } from './labels';
import { layOutLegend } from './legend';
import { linearAxis } from './linearAxis';
import { logAxis, type LogAxis, type ValueAxis, type Window } from './logAxis';
import type { Datum, Mark, Place, Plot, Spot } from './plot';
import { crowdPath, type Lines, linesOf, ratioLines } from './scatterLines';
import { markRadius, ringRadius } from './shapes';
import { noZoom, type Zoom } from './zoom';

export interface Scatter {
  frame: Box;
  x: LogAxis;
  y: LogAxis;
}

export interface ScatterLayout extends Scatter, Lines {
  x: ValueAxis;
  y: ValueAxis;
  marks: Mark[];
  /** In pixels. */
  crowd: Spot[];
  dots: { colour?: string; path: string }[];
  ratios: string;
  labels: Map<Mark | Anchor, Label>;
  legend: ReturnType<typeof layOutLegend>;
}

export const axisRoom = 40;
const margin = { top: 22, right: 2, besideTicks: 8 };
const tickGap = 16;
const tickSpacingY = 34;
/** Wide enough for a fingertip. */
const pointerReach = 26;

export function layOutScatter(
  plot: Plot,
  { width, height }: { width: number; height: number },
  zoom: Zoom = noZoom,
): ScatterLayout {
  const { data, xAxis, yAxis, crowd = [], front = [], ratio } = plot;
  const legend = layOutLegend(plot.legend ?? [], width);
  const bottom = height - axisRoom - legend.height;
  const right = width - margin.right;
  const places = [...data, ...data.flatMap(({ from }) => from ?? []), ...crowd];
  const axis = (key: 'x' | 'y', ends: Window, spacing: number, start: number): ValueAxis => {
    const make = plot[`${key}Axis`].linear ? linearAxis : logAxis;
    const values = places.map((place) => place[key]);
    return make(values, ends, spacing, [start, start + 1 / zoom.scale]);
  };

  const y = axis('y', [bottom, margin.top], tickSpacingY, 1 - zoom.top - 1 / zoom.scale);
  const left = Math.ceil(max(y.ticks.map(yAxis.format), textWidth) ?? 0) + margin.besideTicks;
  const widestX = max(axis('x', [left, right], 1, zoom.left).ticks.map(xAxis.format), textWidth);
  const x = axis('x', [left, right], (widestX ?? 0) + tickGap, zoom.left);

  const frame = { left, top: margin.top, right, bottom };
  const project = (place: Place): Place => ({ x: x.position(place.x), y: y.position(place.y) });
  const inView = (place: Place): boolean =>
    place.x >= left && place.x <= right && place.y >= margin.top && place.y <= bottom;
  const everyMark = data.map((datum) => ({
    ...project(datum),
    datum,
    radius: datum.style.flagged || datum.style.stem !== undefined ? ringRadius : markRadius,
    labels: datum.labels,
  }));
  const marks = everyMark.filter(inView);
  const dots = crowd.map((spot) => ({ ...spot, ...project(spot) })).filter(inView);
  const lines = linesOf(everyMark, front, project);
  const ratios = ratio && ratioLines(x, y, places, ratio);
  return {
    frame,
    x,
    y,
    marks,
    crowd: dots,
    dots: groups(dots, ({ colour }) => colour).map(([colour, spots]) => ({
      colour,
      path: crowdPath(spots),
    })),
    ratios: ratios?.path ?? '',
    labels: placeLabels([...marks, ...(ratios?.anchors ?? [])], frame, lines.obstacles),
    legend,
    ...lines,
  };
}

export function nearest<P extends Place>(
  places: P[],
  x: number,
  y: number,
  reach = pointerReach,
): P | undefined {
  const distance = (place: Place): number => Math.hypot(place.x - x, place.y - y);
  const found = least(places, distance);
  return found && distance(found) <= reach ? found : undefined;
}

/** The datum `steps` places on in the order of one axis. It stops at the ends. */
export function stepAlong(
  data: Datum[],
  from: string | undefined,
  axis: 'x' | 'y',
  steps: number,
): Datum | undefined {
  const ordered = sort(data, (datum) => datum[axis]);
  const index = ordered.findIndex(({ id }) => id === from) + steps;
  return ordered[Math.max(0, Math.min(index, ordered.length - 1))];
}

// A figure as plain strokes and words, from which every format is written.
import { groups, pairs, range } from 'd3-array';
import { at } from '../../../lib/arrays';
import {
  type Anchor,
  type Box,
  boxRound,
  distanceTo,
  type Label,
  labelSize,
  placeLabels,
  textWidth,
} from '../../../ui/charts/labels';
import { type LegendItem, legendRow, legendSample } from '../../../ui/charts/legend';
import { axisRoom, layOutScatter, type ScatterLayout } from '../../../ui/charts/scatter';
import { circleCorners, markCorners, type MarkStyle, ringRadius } from '../../../ui/charts/shapes';
import type { Figure } from './figure';
import { channels, seriesById } from './series';
import { widths } from './settings';

export type Corner = [x: number, y: number];

export interface Pen {
  /** As `#rrggbb`. Publishers refuse transparency, so faint colours are mixed with white. */
  colour: string;
  /** Filled if it has none. */
  width?: number;
  dash?: number[];
}

export interface Stroke extends Pen {
  paths: Corner[][];
  closed?: boolean;
}

export interface Words {
  text: string;
  /** Of the baseline. */
  x: number;
  y: number;
  align: 'start' | 'middle' | 'end';
  upright?: boolean;
}

export interface Drawing {
  /** In the chart's units, each of `scale` points. */
  box: Box;
  scale: number;
  layout: ScatterLayout;
  /** Between the marks, in the frame. */
  lines: Stroke[];
  /** White, so that no line runs through a label that found no place beside them. */
  backings: Stroke;
  leaders: Stroke;
  labels: Words[];
  /** Everything, from the bottom up. */
  strokes: Stroke[];
  words: Words[];
}

/** The light theme's, which a test holds to the style sheet. */
export const printColours: Record<string, string> = {
  'var(--ink)': '#18202b',
  'var(--muted)': '#566173',
  'var(--series-0)': '#1160c4',
  'var(--series-1)': '#8a4700',
  'var(--series-2)': '#007b5a',
  'var(--series-3)': '#bd3983',
  'var(--series-4)': '#422297',
  'var(--series-5)': '#6f7a00',
};

function printed(colour = '#000000', strength = 1): string {
  const mixed = channels(printColours[colour] ?? colour).map((one) => 255 - (255 - one) * strength);
  return `#${mixed.map((one) => Math.round(one).toString(16).padStart(2, '0')).join('')}`;
}

export const pens: Record<NonNullable<LegendItem['line']>, Pen> = {
  ratio: { colour: '#abb3be', width: 0.8, dash: [6, 4] },
  front: { colour: '#adcebb', width: 3 },
  trail: { colour: '#566173', width: 1, dash: [1.5, 2.5] },
  link: { colour: '#5d636b', width: 1 },
};

const titleRoom = 18;
const leading = 15;
/** From the middle of a line of text to its baseline. */
const drop = 0.35 * labelSize;

/** Around the origin. */
export function markStrokes(style: Partial<MarkStyle>, faded?: boolean): Stroke[] {
  const { shape, hollow, flagged } = style;
  const ring = { colour: '#18202b', width: 0.8, dash: [1.77, 1.77], closed: true };
  const pen = { colour: printed(style.colour, faded ? 0.3 : 1), width: hollow ? 1.3 : undefined };
  return [
    ...(flagged ? [{ ...ring, paths: [circleCorners(ringRadius)] }] : []),
    ...(shape ? [{ ...pen, closed: true, paths: markCorners({ ...style, shape }) }] : []),
  ];
}

const moved = (strokes: Stroke[], x: number, y: number): Stroke[] =>
  strokes.map((stroke) => ({
    ...stroke,
    paths: stroke.paths.map((path) => path.map(([across, down]) => [x + across, y + down])),
  }));

const cornersOf = ({ left, top, right, bottom }: Box): Corner[] => [
  [left, top],
  [right, top],
  [right, bottom],
  [left, bottom],
];

const between = ([x, y]: Corner, [toX, toY]: Corner, share: number): Corner => [
  x + (toX - x) * share,
  y + (toY - y) * share,
];

/** The part of a straight line that is in the frame. */
function clipped(from: Corner, to: Corner, { left, top, right, bottom }: Box): Corner[] {
  let [enter, leave] = [0, 1];
  for (const [start, end, low, high] of [
    [from[0], to[0], left, right],
    [from[1], to[1], top, bottom],
  ] as const) {
    if (start === end && (start < low || start > high)) return [];
    if (start === end) continue;
    const shares = [low, high].map((edge) => (edge - start) / (end - start));
    [enter, leave] = [Math.max(enter, Math.min(...shares)), Math.min(leave, Math.max(...shares))];
  }
  return enter < leave ? [between(from, to, enter), between(from, to, leave)] : [];
}

/** Reads an SVG path of straight lines, and keeps what is in the frame. */
function pathsIn(path: string, frame: Box): Corner[][] {
  const kept: Corner[][] = [];
  for (const part of path.split('M').filter(Boolean)) {
    const corners = part.split('L').map((corner) => corner.split(',').map(Number) as Corner);
    for (const [from, to] of pairs(corners)) {
      const [start, end] = clipped(from, to, frame);
      if (!start || !end) continue;
      const [x = NaN, y = NaN] = kept.at(-1)?.at(-1) ?? [];
      if (Math.hypot(x - start[0], y - start[1]) < 0.01) kept.at(-1)?.push(end);
      else kept.push([start, end]);
    }
  }
  return kept;
}

/** Short pieces, since the box round a long slanting line would also cover the room beside it. */
const obstaclesOf = (lines: Stroke[]): Box[] =>
  lines
    .flatMap(({ paths }) => paths.flatMap((path) => pairs(path)))
    .flatMap(([from, to]) => {
      const pieces = Math.ceil(Math.hypot(to[0] - from[0], to[1] - from[1]) / 5);
      return range(pieces).map((piece) =>
        boxRound(between(from, to, piece / pieces), between(from, to, (piece + 1) / pieces)),
      );
    });

/** Off its own mark's row and next to another in that row: paper has no pointer to settle whose it is. */
function misleads(label: Label, owner: Anchor, marks: Anchor[]): boolean {
  const inRow = ({ y }: Anchor): boolean => y >= label.top && y <= label.bottom;
  if (label.leader || label.align === 'middle' || inRow(owner)) return false;
  return marks.some((mark) => inRow(mark) && distanceTo(label, mark) < mark.radius + labelSize);
}

function wrapped(text: string, width: number): string[] {
  const rows: string[] = [];
  for (const word of text.match(/\S{1,28}/gu) ?? []) {
    const longer = `${rows.at(-1)} ${word}`;
    if (rows.length && textWidth(longer) <= width) rows[rows.length - 1] = longer;
    else rows.push(word);
  }
  return rows;
}

export function shortened(text: string, width: number): string {
  const letters = [...text];
  if (textWidth(text) <= width) return text;
  while (letters.length && textWidth(`${letters.join('')}…`) > width) letters.pop();
  return `${letters.join('')}…`;
}

export function drawingOf(figure: Figure): Drawing {
  const { settings, plot, zoom } = figure;
  const scale = settings.textSize / labelSize;
  const { points, wide } = widths[settings.width];
  const width = points / scale - titleRoom;
  const legend = plot.legend?.map((item) => ({
    ...item,
    text: shortened(item.text, width - legendSample),
  }));
  // The legend adds to the height, and takes nothing from the frame.
  const size = { width, height: width * (wide ? 0.5 : 0.78) };
  const layout = layOutScatter({ ...plot, legend: [] }, size, zoom);
  const { frame, x, y, marks } = layout;
  const { left, top, right, bottom } = frame;

  const line = (pen: Pen, path: string): Stroke => ({ ...pen, paths: pathsIn(path, frame) });
  const trails = line(pens.trail, layout.trails);
  const lines = [
    line(pens.ratio, layout.ratios),
    line(pens.front, layout.front),
    trails,
    ...layout.series.map(({ colour, path }) =>
      line({ colour: printed(colour, 0.6), width: 1 }, path),
    ),
    line(pens.link, layout.links),
  ].filter(({ paths }) => paths.length);
  const asides = [...layout.labels.keys()].filter((anchor) => !('datum' in anchor));
  const placed = [...placeLabels([...marks, ...asides], frame, obstaclesOf(lines))]
    .filter(([owner, label]) => !owner.radius || !misleads(label, owner, marks))
    .map(([, label]) => label);
  const labels = placed.map(({ text, x, bottom, align }) => ({ text, x, y: bottom - 2, align }));
  const backings = { colour: '#ffffff', closed: true, paths: placed.map(cornersOf) };
  const leaders = {
    ...pens.link,
    width: 0.6,
    paths: placed.flatMap(({ leader }) => (leader ? [leader] : [])),
  };

  const owners = seriesById(figure.series);
  const dots = groups(layout.crowd, ({ id }) => owners.get(id)).map(([series, spots]) => ({
    colour: printed(series?.look.colour, 0.6),
    closed: true,
    // One for each small square that holds any.
    paths: [...new Map(spots.map((spot) => [`${spot.x >> 1} ${spot.y >> 1}`, spot])).values()].map(
      ({ x, y }) => cornersOf({ left: x - 1, top: y - 1, right: x + 1, bottom: y + 1 }),
    ),
  }));

  let [across, row] = [0, bottom + axisRoom + legendRow / 2 + 2];
  const keys = (legend ?? []).map((item) => {
    const length = legendSample + textWidth(item.text);
    if (across && across + length > width + titleRoom) [across, row] = [0, row + legendRow - 2];
    const place = { ...item, x: across - titleRoom + 11, y: row };
    across += length + 6;
    return place;
  });
  const end = keys.length ? row + legendRow / 2 : bottom + axisRoom;
  const caption = settings.printCaption ? wrapped(figure.caption, width + titleRoom - 4) : [];
  const sample = (pen: Pen): Stroke => ({
    ...pen,
    paths: [
      [
        [-8, 0],
        [8, 0],
      ],
    ],
  });
  const grid = (colour: string, xs: number[], ys: number[]): Stroke => ({
    colour,
    width: 0.6,
    paths: [
      ...xs.map(x.position).map((place): Corner[] => [
        [place, top],
        [place, bottom],
      ]),
      ...ys.map(y.position).map((place): Corner[] => [
        [left, place],
        [right, place],
      ]),
    ],
  });

  const strokes = [
    grid('#e2e5ea', x.ticks, y.ticks),
    ...dots,
    ...lines,
    backings,
    leaders,
    { colour: '#000000', width: 0.8, closed: true, paths: [cornersOf(frame)] },
    ...marks.flatMap(({ datum, x, y }) => moved(markStrokes(datum.style, datum.faded), x, y)),
    ...keys.flatMap(({ mark = {}, line, x, y }) =>
      moved(line ? [sample(pens[line])] : markStrokes(mark), x, y),
    ),
  ];
  const words: Words[] = [
    ...labels,
    ...x.ticks.map((value): Words => {
      const text = plot.xAxis.format(value);
      const middle = Math.min(x.position(value), right - textWidth(text) / 2);
      return { text, x: middle, y: bottom + 16, align: 'middle' };
    }),
    ...y.ticks.map((value): Words => ({
      text: plot.yAxis.format(value),
      x: left - 5,
      y: y.position(value) + drop,
      align: 'end',
    })),
    {
      text: shortened(plot.xAxis.title, right - left),
      x: (left + right) / 2,
      y: bottom + 33,
      align: 'middle',
    },
    {
      text: shortened(plot.yAxis.title, bottom - top),
      x: labelSize - titleRoom,
      y: (top + bottom) / 2,
      align: 'middle',
      upright: true,
    },
    ...keys.map(({ text, x, y }): Words => ({ text, x: x + 12, y: y + drop, align: 'start' })),
    ...caption.map((text, index): Words => ({
      text,
      x: 2 - titleRoom,
      y: end + (index + 1) * leading,
      align: 'start',
    })),
  ];
  const last = caption.length ? at(words, words.length - 1).y + 5 : end;
  return {
    box: { left: -titleRoom, top: top - 8, right: width, bottom: last },
    ...{ scale, layout, lines, backings, leaders, labels },
    strokes: strokes.filter(({ paths }) => paths.length),
    words: words.filter(({ text }) => text),
  };
}

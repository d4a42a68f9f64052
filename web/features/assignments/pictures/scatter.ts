// Draws the site's layout of a scatter chart as text, for where there is no React.
import { groups } from 'd3-array';
import { type Attributes, type Content, element } from '../../../lib/markup';
import { textWidth } from '../../../ui/charts/labels';
import { legendRow, legendSample } from '../../../ui/charts/legend';
import type { Plot } from '../../../ui/charts/plot';
import { axisRoom, type ScatterLayout } from '../../../ui/charts/scatter';
import { markPath, type MarkStyle, ringRadius } from '../../../ui/charts/shapes';
import { paint, pathOf } from './paint';

const line = (d: string, look: Attributes): Content =>
  element('path', { d, fill: 'none', ...look });

const dashed = { stroke: paint('line-strong'), opacity: 0.7, 'stroke-dasharray': '6 4' };

/** A flagged mark lies on a disc, so that it stands out in a crowd. */
function drawMark(style: Partial<MarkStyle>, x: number, y: number, tip?: string): Content {
  const { shape = 'circle', hollow, colour, flagged } = style;
  const look = hollow
    ? { 'fill-opacity': 0.14, stroke: colour }
    : { stroke: paint('surface'), 'paint-order': 'stroke' };
  const disc = { cx: x, cy: y, r: ringRadius, fill: paint('surface') };
  const path = { d: markPath({ shape, hollow }, x, y), fill: colour, 'stroke-width': 1.3, ...look };
  return [
    flagged && element('circle', disc),
    element('path', path, tip && element('title', {}, tip)),
  ];
}

/** Those without a description are many, and are drawn as one path below the others. */
function drawMarks({ marks }: ScatterLayout): Content {
  const plain = marks.filter(({ datum }) => !datum.description);
  return [
    groups(plain, ({ datum }) => datum.style).map(([style, alike]) => {
      const d = alike.map(({ x, y }) => markPath(style, x, y)).join('');
      return element('path', {
        d,
        fill: style.colour,
        opacity: 0.7,
      });
    }),
    marks.map(
      ({ x, y, datum }) => datum.description && drawMark(datum.style, x, y, datum.description),
    ),
  ];
}

function drawAxes({ xAxis, yAxis }: Plot, { frame, x, y }: ScatterLayout): Content {
  const { left, top, right, bottom } = frame;
  const grid = (across: number[], up: number[]): string =>
    [
      ...across.map((value) => pathOf`M${x.position(value)},${top}V${bottom}`),
      ...up.map((value) => pathOf`M${left},${y.position(value)}H${right}`),
    ].join('');
  const title = { fill: paint('ink'), 'font-weight': 500 };
  return [
    line(grid(x.grid, y.grid), { stroke: paint('line'), opacity: 0.3 }),
    line(grid(x.ticks, y.ticks), { stroke: paint('line'), opacity: 0.8 }),
    line(pathOf`M${left},${top}V${bottom}H${right}`, { stroke: paint('line-strong') }),
    x.ticks.map((value) => {
      const text = xAxis.format(value);
      const middle = Math.min(x.position(value), right - textWidth(text) / 2);
      return element('text', { x: middle, y: bottom + 16, 'text-anchor': 'middle' }, text);
    }),
    y.ticks.map((value) => {
      const place = { x: left - 6, y: y.position(value) + 4, 'text-anchor': 'end' };
      return element('text', place, yAxis.format(value));
    }),
    element('text', { x: right, y: bottom + 35, 'text-anchor': 'end', ...title }, xAxis.title),
    element('text', { y: top - 10, ...title }, yAxis.title),
  ];
}

function drawLegend({ legend, frame }: ScatterLayout): Content {
  return legend.items.map(({ text, mark, x, y: row }) => {
    const y = frame.bottom + axisRoom + legendRow / 2 + row;
    return [
      mark ? drawMark(mark, x + 10, y) : line(pathOf`M${x + 2},${y}h16`, dashed),
      element('text', { x: x + legendSample, y: y + 4 }, text),
    ];
  });
}

/** Each lies on a patch of the background, so that no line runs through it. */
function drawLabels({ labels }: ScatterLayout): Content {
  return [...labels].map(([owner, { text, x, left, top, right, bottom, align, leader }]) => {
    const patch = { x: left - 1, y: top - 1, width: right - left + 2, height: bottom - top + 2 };
    const fill = paint('datum' in owner ? 'ink' : 'muted');
    return [
      element('rect', { ...patch, fill: paint('surface') }),
      leader &&
        line(pathOf`M${leader[0][0]},${leader[0][1]}L${leader[1][0]},${leader[1][1]}`, {
          stroke: paint('muted'),
        }),
      element('text', { x, y: bottom - 2, 'text-anchor': align, fill }, text),
    ];
  });
}

export const drawScatter = (plot: Plot, layout: ScatterLayout): Content =>
  element(
    'g',
    { fill: paint('muted') },
    drawAxes(plot, layout),
    line(layout.ratios, dashed),
    drawLabels(layout),
    drawMarks(layout),
    drawLegend(layout),
  );

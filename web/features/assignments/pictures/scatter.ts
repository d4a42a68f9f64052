// Draws the site's layout of a scatter chart as text, for where there is no React.
import { type Attributes, type Content, element } from '../../../lib/markup';
import { textWidth } from '../../../ui/charts/labels';
import { legendRow, legendSample } from '../../../ui/charts/legend';
import type { Plot } from '../../../ui/charts/plot';
import { axisRoom, type ScatterLayout } from '../../../ui/charts/scatter';
import { markPath, type MarkStyle } from '../../../ui/charts/shapes';
import { halo, paint, pathOf } from './paint';

const line = (d: string, look: Attributes): Content =>
  element('path', { d, fill: 'none', ...look });

const dashed = { stroke: paint('line-strong'), opacity: 0.7, 'stroke-dasharray': '6 4' };

function drawMark(style: Partial<MarkStyle>, x: number, y: number, tip?: string): Content {
  const { shape = 'circle', hollow, colour } = style;
  const look = hollow
    ? { 'fill-opacity': 0.14, stroke: colour, 'stroke-width': 1.3 }
    : { ...halo, 'stroke-width': 1.3 };
  const d = markPath({ shape, hollow }, x, y);
  return element('path', { d, fill: colour, ...look }, tip && element('title', {}, tip));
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

export function drawScatter(plot: Plot, layout: ScatterLayout): Content {
  const labels = [...layout.labels].map(([owner, { text, x, bottom, align, leader }]) => {
    const fill = paint('datum' in owner ? 'ink' : 'muted');
    return [
      leader && line(`M${leader.join('L')}`, { stroke: paint('muted') }),
      element('text', { x, y: bottom - 2, 'text-anchor': align, fill, ...halo }, text),
    ];
  });
  return element(
    'g',
    { fill: paint('muted') },
    drawAxes(plot, layout),
    line(layout.ratios, dashed),
    layout.marks.map(({ x, y, datum }) => drawMark(datum.style, x, y, datum.description)),
    labels,
    drawLegend(layout),
  );
}

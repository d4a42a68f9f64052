// The figure as a pgfplots axis. Its points are in the data's own units, to be edited.
import { groups, max } from 'd3-array';
import { labelSize, textWidth } from '../../../ui/charts/labels';
import { legendSample } from '../../../ui/charts/legend';
import type { Place } from '../../../ui/charts/plot';
import {
  type Corner,
  type Drawing,
  markStrokes,
  type Pen,
  pens,
  shortened,
  type Stroke,
} from './drawing';
import type { Figure } from './figure';
import { channels, seriesById } from './series';
import { citingCaption, latex } from './latexText';
import { widths } from './settings';

/** With more, TeX runs out of memory. */
const mostPoints = 2000;
/** Computer Modern at these sizes is wider than the font for which the labels were placed. */
const labelScale = 0.88;
const anchors = { start: 'base west', middle: 'base', end: 'base east' };

const number = (value: number): string => String(Number(value.toPrecision(7)));
const coordinates = (places: Place[]): string =>
  places.map(({ x, y }) => `(${number(x)},${number(y)})`).join(' ');

function colourOf(colour: string): string {
  const [red, green, blue] = channels(colour);
  return `color={rgb,255:red,${red};green,${green};blue,${blue}}`;
}

export function pgfplotsOf(figure: Figure, drawing: Drawing): string {
  const { plot, settings } = figure;
  const { layout, scale, box } = drawing;
  const { left, top, right, bottom } = layout.frame;
  if (layout.marks.length + layout.crowd.length > mostPoints)
    throw new Error(
      `pgfplots takes ${mostPoints.toLocaleString('en')} points. Filter the chart, or save PDF.`,
    );
  const length = (units: number): string => `${(units * scale).toFixed(2)}bp`;
  const inFrame = ([x, y]: Corner): string =>
    `(rel axis cs:${((x - left) / (right - left)).toFixed(4)},${((bottom - y) / (bottom - top)).toFixed(4)})`;
  const inMark = ([x, y]: Corner): string => `(${length(x)},${length(-y)})`;
  const penOf = ({ colour, width, dash: [on, off = 0] = [] }: Pen): string =>
    [
      colourOf(colour),
      ...(width ? [`line width=${length(width)}`] : []),
      on ? `dash pattern=on ${length(on)} off ${length(off)}` : 'solid',
    ].join(', ');
  function pathOf(stroke: Stroke, place: (corner: Corner) => string): string {
    const paths = stroke.paths.map(
      (path) => path.map(place).join(' -- ') + (stroke.closed ? ' -- cycle' : ''),
    );
    return `\\${stroke.width ? 'draw' : 'fill'}[${penOf(stroke)}] ${paths.join('\n    ')};`;
  }

  const declared = new Map<string, string>();
  function markOf(strokes: Stroke[]): string {
    const body = strokes.map((stroke) => pathOf(stroke, inMark)).join(' ');
    declared.set(body, declared.get(body) ?? `roundscope${declared.size}`);
    return `only marks, mark=${declared.get(body)}`;
  }

  const owners = seriesById(figure.series);
  const inView = new Set(layout.crowd.map(({ id }) => id));
  const dots = groups(plot.crowd?.filter(({ id }) => inView.has(id)) ?? [], ({ id }) =>
    owners.get(id),
  ).map(
    ([series, spots]) =>
      `\\addplot[only marks, mark=*, mark size=0.4bp, ${colourOf(series?.look.colour ?? '#000000')}, forget plot] coordinates {${coordinates(spots)}};`,
  );
  const marks = groups(
    layout.marks.map(({ datum }) => datum),
    ({ style, faded }) => markOf(markStrokes(style, faded)),
  ).map(([mark, data]) => `\\addplot[${mark}, forget plot] coordinates {${coordinates(data)}};`);

  const room = box.right - box.left - 2 * legendSample;
  const items = (plot.legend ?? []).map((item) => ({ ...item, text: shortened(item.text, room) }));
  const legend = items.map(({ text, mark = {}, line }) => {
    const image = line ? penOf(pens[line]) : markOf(markStrokes(mark));
    return `\\addlegendimage{${image}}\\addlegendentry{{${latex(text)}}}`;
  });
  const widest = 1.6 * legendSample + (max(items, ({ text }) => textWidth(text)) ?? 0);

  const axis = (key: 'x' | 'y'): string[] => {
    const [{ title, format, linear }, { ticks, domain }] = [plot[`${key}Axis`], layout[key]];
    return [
      `${key}mode=${linear ? 'normal' : 'log'}, ${key}min=${number(domain[0])}, ${key}max=${number(domain[1])}`,
      `${key}label={${latex(title)}}, ${key}tick={${ticks.map(number).join(',')}}`,
      `${key}ticklabels={${ticks.map((tick) => `{${latex(format(tick))}}`).join(',')}}`,
    ];
  };
  const options = [
    `scale only axis, width=${length(right - left - labelSize)}, height=${length(bottom - top)}`,
    ...axis('x'),
    ...axis('y'),
    'scaled ticks=false, grid=major, grid style={black!10}, tick style={draw=none}',
    `legend columns=${Math.max(1, Math.floor((box.right - box.left) / widest))}, legend cell align=left`,
    `legend style={draw=none, fill=none, anchor=north east, inner xsep=0pt, /tikz/every even column/.append style={column sep=3pt}, at={(1,0)}, yshift=-${length(42)}}`,
  ];
  const body = [
    ...[...drawing.lines, drawing.backings, drawing.leaders]
      .filter(({ paths }) => paths.length)
      .map((stroke) => pathOf(stroke, inFrame)),
    ...dots,
    ...marks,
    ...drawing.labels.map(
      ({ text, x, y, align }) =>
        `\\node[anchor=${anchors[align]}, inner sep=0pt, scale=${labelScale}] at ${inFrame([x, y])} {${latex(text)}};`,
    ),
    ...legend,
  ];
  const float = widths[settings.width].wide ? 'figure*' : 'figure';
  return [
    '% Needs \\usepackage{pgfplots} and \\pgfplotsset{compat=1.16}.',
    `\\begin{${float}}`,
    '\\centering',
    `\\begin{tikzpicture}[trim axis right, font=\\fontsize{${settings.textSize}}{${settings.textSize + 1}}\\selectfont]`,
    ...[...declared].map(([paths, name]) => `\\pgfdeclareplotmark{${name}}{${paths}}`),
    `\\begin{axis}[\n  ${options.join(',\n  ')}]`,
    ...body.map((line) => `  ${line}`),
    '\\end{axis}',
    '\\end{tikzpicture}',
    `\\caption{${citingCaption(figure, figure.caption)}}`,
    `\\end{${float}}`,
    '',
  ].join('\n');
}

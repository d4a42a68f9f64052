// A chart as a paper needs it: in the third person, and with the user's results in named series.
import { groups } from 'd3-array';
import { at } from '../../../lib/arrays';
import type { CompareData } from '../../../results/data';
import type { Row } from '../../../results/published/schemas';
import type { LegendItem } from '../../../ui/charts/legend';
import type { Plot } from '../../../ui/charts/plot';
import { shapeNames } from '../../../ui/charts/shapes';
import type { Zoom } from '../../../ui/charts/zoom';
import type { Entry } from '../entries/entry';
import type { AreaUnit, Quantity } from '../entries/quantities';
import { creditLines, originLines } from '../exports';
import { yourLook } from '../looks';
import type { Look, Settings } from './settings';

/** The chart that is on show. */
export interface Subject {
  plot: Plot;
  drawn: Entry[];
  heading: string;
  x: Quantity;
  y: Quantity;
  unit: AreaUnit;
  zoom?: Zoom;
  data: CompareData;
}

export interface Series {
  name: string;
  look: Look;
  members: Entry[];
}

export interface Figure extends Subject {
  settings: Settings;
  series: Series[];
  caption: string;
  tableCaption: string;
  sources: Row<'sources'>[];
  /** What can be edited, as it reads unedited. */
  wording: { caption: string; tableCaption: string; legend: LegendItem[]; axes: string[] };
}

/** Nothing tells the author's results from a rival's, so up to so many each start as a series. */
const mostApart = 8;
const addedResults = 'Added results';
const palette = ['#d01f6b', '#000000', '#e07b00', '#0096b4', '#7a3fd1', '#4d8f00', '#a01010'];

/** On one line, and without the characters that no file format can show. */
export const tidy = (text: string): string =>
  text
    .normalize()
    .replace(/[\p{Cs}\ufffe\uffff\u00ad\u200b\u202a-\u202e\ufeff]/gu, '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();

/** In a paper "ours" would mean its authors'. */
const impersonal = (text: string): string =>
  text
    .replace(/ of yours\b/g, ' of the added results')
    .replace(/\bours\b|^Ours\b/g, 'RoundScope')
    .replace(/\bour\b|(?<=^|\. )Our\b/g, 'RoundScope’s');

function seriesOf({ drawn, plot }: Subject, settings: Settings): Series[] {
  const own = drawn.filter(({ source }) => source === 'yours');
  const [chosen, looks] = [new Map(settings.series), new Map(settings.looks)];
  const apart = new Set(own.map(({ name }) => name)).size <= mostApart;
  const nameOf = ({ name }: Entry): string =>
    tidy(chosen.get(name) ?? '') || (apart && tidy(name)) || addedResults;
  const taken = new Set(plot.data.map(({ style }) => style.shape));
  const others = shapeNames.filter((shape) => shape !== yourLook.shape);
  // Shapes that mean nothing else come first, so that series also differ in grey print.
  const shapes = [
    yourLook.shape,
    ...others.filter((shape) => !taken.has(shape)),
    ...others.filter((shape) => taken.has(shape)),
  ];
  return groups(own, nameOf).map(([name, members], index) => ({
    name,
    members,
    look: looks.get(name) ?? {
      shape: at(shapes, index % shapes.length),
      colour: at(palette, index % palette.length),
      hollow: false,
    },
  }));
}

export const seriesById = (series: Series[]): Map<string, Series> =>
  new Map(series.flatMap((one) => one.members.map(({ id }) => [id, one] as const)));

export function figureOf(subject: Subject, settings: Settings): Figure {
  const { plot, drawn, heading, x, y, data } = subject;
  const series = seriesOf(subject, settings);
  const owners = seriesById(series);
  const words = new Map(settings.words);
  const worded = (text: string): string => tidy(words.get(text) ?? text);
  const wording = {
    caption: [impersonal(heading), ...creditLines(drawn, [x, y])].join(' '),
    tableCaption: [impersonal(heading), ...originLines(drawn)]
      .join(' ')
      .replace(' against ', ' and '),
    legend: (plot.legend ?? [])
      .filter(({ mark }) => mark !== yourLook)
      .map((item) => ({ ...item, text: impersonal(item.text) })),
    axes: [plot.xAxis.title, plot.yAxis.title],
  };
  const legend = [
    ...series.map(({ name, look }) => ({ text: name, mark: look })),
    ...wording.legend.map((item) => ({ ...item, text: worded(item.text) })),
  ];
  const papers = new Set(drawn.map(({ paper }) => paper));
  return {
    ...subject,
    settings,
    series,
    wording,
    caption: worded(wording.caption),
    tableCaption: worded(wording.tableCaption),
    sources: data.tables.sources.filter(({ id }) => papers.has(id)),
    plot: {
      ...plot,
      xAxis: { ...plot.xAxis, title: worded(plot.xAxis.title) },
      yAxis: { ...plot.yAxis, title: worded(plot.yAxis.title) },
      legend: legend.filter(({ text }) => text),
      data: plot.data.map((datum) => ({
        ...datum,
        labels: settings.labels ? datum.labels.map(tidy) : [],
        style: { ...datum.style, ...owners.get(datum.id)?.look },
      })),
    },
  };
}

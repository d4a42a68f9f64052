// A chart as a paper needs it: in the third person, and with the user's results in named series.
import type { CompareData } from '../../../results/data';
import type { Row } from '../../../results/published/schemas';
import type { LegendItem } from '../../../ui/charts/legend';
import type { Plot } from '../../../ui/charts/plot';
import type { Zoom } from '../../../ui/charts/zoom';
import type { Entry } from '../entries/entry';
import type { AreaUnit, Quantity } from '../entries/quantities';
import { creditLines, originLines } from '../exports';
import { yourLook } from '../looks';
import { type Series, seriesById, tidy } from './series';
import type { Settings } from './settings';

/** The chart that is on show. */
export interface Subject {
  plot: Plot;
  drawn: Entry[];
  /** Of the user's results among those. */
  series: Series[];
  heading: string;
  x: Quantity;
  y: Quantity;
  unit: AreaUnit;
  zoom?: Zoom;
  data: CompareData;
}

export interface Figure extends Subject {
  settings: Settings;
  caption: string;
  tableCaption: string;
  sources: Row<'sources'>[];
  /** What can be edited, as it reads unedited. */
  wording: { caption: string; tableCaption: string; legend: LegendItem[]; axes: string[] };
}

/** With more marks than this, those of the papers and of RoundScope are drawn smaller. */
const mostLargeMarks = 100;
const crowdedScale = 0.55;

/** In a paper "ours" would mean its authors'. */
const impersonal = (text: string): string =>
  text
    .replace(/, but ([\d,]+) of yours as entered/g, (_, number: string) =>
      number === '1'
        ? '; one added result is as reported'
        : `; ${number} added results are as reported`,
    )
    .replace(/\bours\b|^Ours\b/g, 'RoundScope')
    .replace(/\bour\b|(?<=^|\. )Our\b/g, 'RoundScope’s');

export function figureOf(subject: Subject, settings: Settings): Figure {
  const { plot, drawn, series, heading, x, y, data } = subject;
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
  const shrink = plot.data.length > mostLargeMarks ? crowdedScale : 1;
  const papers = new Set(drawn.map(({ paper }) => paper));
  return {
    ...subject,
    settings,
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
        style: {
          ...datum.style,
          ...(owners.get(datum.id)?.look ?? { scale: shrink * (datum.style.scale ?? 1) }),
        },
      })),
    },
  };
}

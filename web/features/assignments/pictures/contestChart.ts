// The contest as SVG: area against throughput, with lines of equal score.
import { greatest } from 'd3-array';
import { format } from 'd3-format';
import { type Content, element, type Markup } from '../../../lib/markup';
import { count } from '../../../lib/text';
import type { Datum, Plot } from '../../../ui/charts/plot';
import { layOutScatter } from '../../../ui/charts/scatter';
import type { MarkStyle } from '../../../ui/charts/shapes';
import { type CataloguePoint, scoreText, scoreUnit, type Standing } from '../contest';

import { paint, picture } from './paint';
import { drawScatter } from './scatter';

export interface Entrant extends Standing {
  /** Short, such as a rank. It is shown if there is room. */
  label?: string;
}

export interface ContestChart {
  catalogue: CataloguePoint[];
  /** The class, without the one that is highlighted. */
  entrants?: Entrant[];
  highlighted?: Entrant;
  /** In pixels at a root font size of 16. */
  width?: number;
}

const styles = {
  catalogue: { shape: 'square', colour: paint('muted'), hollow: true },
  entrant: { shape: 'circle', colour: paint('data') },
  highlighted: { shape: 'saltire', colour: paint('cursor'), flagged: true },
} satisfies Record<string, MarkStyle>;

const [tick, whole] = [format(',~r'), format(',d')];
const ownLabel = 'Your core';

const describe = ({ throughputPerArea, areaUm2, throughput }: Standing): string =>
  `${scoreText(throughputPerArea)}, with ${whole(areaUm2)} µm² and ${whole(throughput)} Mbit/s`;

/** One without a name has no tip either, so that a large class makes a small picture. */
function datumOf(standing: Standing, style: MarkStyle, ...names: (string | undefined)[]): Datum {
  const [x, y] = [standing.areaUm2, standing.throughput];
  const labels = names.flatMap((name) => name ?? []);
  const description = labels.length ? `${labels.at(-1)}: ${describe(standing)}` : '';
  return { id: `${x} ${y}`, x, y, style, description, labels };
}

export function contestPlot({ catalogue, entrants = [], highlighted }: ContestChart): Plot {
  const own = highlighted?.label ?? ownLabel;
  const data = [
    ...catalogue.map((point) =>
      datumOf(point, styles.catalogue, point.id.replace(/^.*?-/, ''), point.title),
    ),
    ...entrants.map((each) => datumOf(each, styles.entrant, each.label)),
    ...(highlighted ? [datumOf(highlighted, styles.highlighted, own)] : []),
  ];
  // Marks on one spot would crowd out each other's labels, so only the topmost has one.
  const topmost = new Map(data.map((datum) => [datum.id, datum]));
  return {
    data: data.map((datum) => (topmost.get(datum.id) === datum ? datum : { ...datum, labels: [] })),
    xAxis: { title: 'Area at 130 nm in µm² (synthesised)', format: tick },
    yAxis: { title: 'Throughput in Mbit/s (derived)', format: tick },
    ratio: (ratio) => tick(1e6 * ratio),
    legend: [
      ...(highlighted ? [{ text: own, mark: styles.highlighted }] : []),
      ...(entrants.length ? [{ text: 'The class', mark: styles.entrant }] : []),
      ...(catalogue.length ? [{ text: 'The catalogue', mark: styles.catalogue }] : []),
      { text: `Equal ${scoreUnit} (derived)`, line: 'ratio' },
    ],
  };
}

function chartText({ catalogue, entrants = [], highlighted }: ContestChart): string {
  const group = (name: string, all: Standing[]): string[] => {
    const best = greatest(all, (each) => each.throughputPerArea);
    return best
      ? [`${name} has ${count(all.length, 'core')} here. The best scores ${describe(best)}.`]
      : [];
  };
  return [
    'Higher and further left is better.',
    ...(highlighted ? [`${highlighted.label ?? ownLabel} scores ${describe(highlighted)}.`] : []),
    ...group(highlighted ? 'The rest of the class' : 'The class', entrants),
    ...group('The catalogue', catalogue),
  ].join(' ');
}

export function contestPicture(chart: ContestChart): Markup {
  const width = Math.max(300, Math.floor(chart.width ?? 640));
  const size = { width, height: Math.max(380, Math.round(0.66 * width)) };
  const plot = contestPlot(chart);
  const layout = layOutScatter(plot, size);
  const { left, right, top, bottom } = layout.frame;
  const middle = { x: (left + right) / 2, y: (top + bottom) / 2, 'text-anchor': 'middle' };
  const empty: Content = element(
    'text',
    { ...middle, fill: paint('muted') },
    'No core has a score.',
  );
  return picture(
    { ...size, name: 'Throughput against area', description: chartText(chart) },
    plot.data.length ? drawScatter(plot, layout) : empty,
  );
}

export const contestChartSvg = (chart: ContestChart): string => contestPicture(chart).markup;

// The user's results in named series, which look the same on the chart and in a figure.
import { groups } from 'd3-array';
import { at } from '../../../lib/arrays';
import type { Plot } from '../../../ui/charts/plot';
import { type MarkStyle, shapeNames } from '../../../ui/charts/shapes';
import { type Entry, shortLabel } from '../entries/entry';
import { familyShapes, yourLook } from '../looks';
import type { Look, Settings } from './settings';

export interface Series {
  name: string;
  /** The user gave it that name. */
  isNamed: boolean;
  look: Look;
  members: Entry[];
}

/** Nothing tells the author's results from a rival's, so up to so many each start as a series. */
const mostApart = 8;
const addedResults = 'Added results';
const palette = ['#d01f6b', '#000000', '#e07b00', '#0096b4', '#7a3fd1', '#4d8f00', '#a01010'];

/** More would leave the chart on screen no room. */
const mostInLegend = 12;

/** On one line, and without the characters that no file format can show. */
export const tidy = (text: string): string =>
  text
    .normalize()
    .replace(/[\p{Cs}\ufffe\uffff\u00ad\u200b\u202a-\u202e\ufeff]/gu, '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();

export function seriesOf(entries: Entry[], settings: Pick<Settings, 'series' | 'looks'>): Series[] {
  const own = entries.filter(({ source }) => source === 'yours');
  const chosen = new Map(settings.series.map(([result, name]) => [result, tidy(name)]));
  const [looks, named] = [new Map(settings.looks), new Set(chosen.values())];
  const apart = new Set(own.map(({ name }) => name)).size <= mostApart;
  const nameOf = ({ name }: Entry): string =>
    chosen.get(name) || (apart && tidy(name)) || addedResults;
  const taken = new Set(
    entries.filter(({ source }) => source !== 'yours').map(({ family }) => familyShapes[family]),
  );
  const others = shapeNames.filter((shape) => shape !== yourLook.shape);
  // Shapes that mean nothing else come first, so that series also differ in grey print.
  const shapes = [
    yourLook.shape,
    ...others.filter((shape) => !taken.has(shape)),
    ...others.filter((shape) => taken.has(shape)),
  ];
  return groups(own, nameOf).map(([name, members], index) => ({
    name,
    isNamed: named.has(name),
    members,
    look: looks.get(name) ?? {
      shape: at(shapes, index % shapes.length),
      colour: at(palette, index % palette.length),
      hollow: false,
    },
  }));
}

/** Each series with only these of its members. */
export function seriesAmong(series: Series[], entries: Entry[]): Series[] {
  const kept = new Set(entries);
  return series
    .map((one) => ({ ...one, members: one.members.filter((member) => kept.has(member)) }))
    .filter(({ members }) => members.length);
}

export const seriesById = (series: Series[]): Map<string, Series> =>
  new Map(series.flatMap((one) => one.members.map(({ id }) => [id, one] as const)));

export const channels = (colour: string): number[] =>
  [1, 3, 5].map((start) => parseInt(colour.slice(start, start + 2), 16));

/** Of 255. A colour is chosen for white paper, and the dark theme needs this much. */
const leastBrightness = 170;

export function onScreen({ colour, ...look }: Look): MarkStyle {
  const [red = 0, green = 0, blue = 0] = channels(colour);
  const brightness = 0.3 * red + 0.59 * green + 0.11 * blue;
  if (brightness >= leastBrightness) return { ...look, colour };
  const white = Math.ceil((100 * (leastBrightness - brightness)) / (255 - brightness));
  return {
    ...look,
    colour: `light-dark(${colour}, color-mix(in srgb, ${colour}, white ${white}%))`,
  };
}

/** By the ids of the results. */
export const looksOnScreen = (series: Series[]): Map<string, MarkStyle> =>
  new Map(
    series.flatMap(({ look, members }) => {
      const style = onScreen(look);
      return members.map(({ id }) => [id, style] as const);
    }),
  );

/** The chart on screen, with the marks of these series in place of the one for all of the user's. */
export function withSeries(plot: Plot, series: Series[]): Plot {
  if (!series.length) return plot;
  const looks = looksOnScreen(series);
  const legend = plot.legend?.flatMap((item) => {
    if (item.mark !== yourLook) return item;
    const listed = series.slice(0, mostInLegend).map(({ name, isNamed, look }) => ({
      text: series.length > 1 || isNamed ? shortLabel(name) : item.text,
      mark: onScreen(look),
    }));
    const rest = series.length - listed.length;
    return rest ? [...listed, { text: `and ${rest} more series` }] : listed;
  });
  return {
    ...plot,
    legend,
    data: plot.data.map((datum) => ({
      ...datum,
      style: { ...datum.style, ...looks.get(datum.id) },
    })),
    crowd: plot.crowd?.map((spot) => ({ ...spot, colour: looks.get(spot.id)?.colour })),
  };
}

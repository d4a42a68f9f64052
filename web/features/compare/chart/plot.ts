// From entries to what a chart draws.
import { sort } from 'd3-array';
import { at } from '../../../lib/arrays';
import { architectures, cipherFamilies } from '../../../results/published/point';
import type { LegendItem } from '../../../ui/charts/legend';
import type { AxisSpec, Datum, Place, Plot, Spot } from '../../../ui/charts/plot';
import { type Entry, entryTitle, midSentence, valueText, warningKinds } from '../entries/entry';
import { keyTag } from '../entries/keyWords';
import {
  type AreaUnit,
  areaUnits,
  formatQuantity,
  type Quantity,
  quantitySpecs,
} from '../entries/quantities';
import { formatCount } from '../entries/units';
import { cipherLooks, familyShapes, lookOf, twinScale, yourLook } from '../looks';
import type { View } from '../view';

export interface PlotSettings extends Pick<View, 'x' | 'y' | 'linear' | 'show'> {
  unit: AreaUnit;
  /** Zoomed in so far that every point may have a label. */
  close?: boolean;
}

/** With more of the user's points than this, those off the front become dots. */
const mostOwnMarks = 200;
/** With more of our marks than this, those in a family get a label only on the front. */
const mostLabelled = 60;

/** Up to so many designs of one cipher go by their full names, which leaves shapes nothing to explain. */
const mostNamedInFull = 8;
/** Up to so many twins, their origins are drawn larger. With more, the twins are drawn smaller. */
const mostRoomyTwins = 30;

function isPlain(entries: Entry[]): boolean {
  const papers = entries.filter(({ source }) => source === 'published');
  const ciphers = new Set(papers.map(({ variant }) => variant));
  const ours = entries.some(({ source }) => source === 'ours');
  return !ours && ciphers.size === 1 && papers.length <= mostNamedInFull;
}

function axisOf(axis: 'x' | 'y', settings: PlotSettings): AxisSpec {
  const { [axis]: quantity, unit } = settings;
  const linear = settings.linear.includes(axis);
  const { name, counted } = quantitySpecs[quantity];
  return {
    title: `${name}${quantity === 'area' ? ` in ${areaUnits[unit].many}` : ''}${linear ? '' : ' (log scale)'}`,
    format: counted ? formatCount : (value) => formatQuantity(value, quantity, unit),
    linear,
  };
}

/** Nothing if a value is missing, or is zero on a logarithmic axis. */
function placeOf(
  values: Entry['values'] | undefined,
  { x, y, linear }: PlotSettings,
): Place | undefined {
  const [across = -1, up = -1] = [values?.[x]?.value, values?.[y]?.value];
  const fits = (value: number, axis: 'x' | 'y'): boolean =>
    value > 0 || (!value && linear.includes(axis));
  return fits(across, 'x') && fits(up, 'y') ? { x: across, y: up } : undefined;
}

export function coordinates(entry: Entry, shown: Quantity[], unit: AreaUnit): string {
  const named = (quantity: Quantity): string => {
    const { name, unit: unitOf } = quantitySpecs[quantity];
    const text = valueText(entry, quantity, unit);
    return unitOf(unit) ? text : `${text} ${name.toLowerCase()}`;
  };
  return shown.map(named).join(', ');
}

const sourceWords = {
  published: 'published',
  live: 'live twin, derived',
  ours: 'ours',
  yours: 'your result',
};

function legendOf(entries: Entry[], data: Datum[], plot: Partial<Plot>): LegendItem[] {
  const has = <K extends keyof Entry>(key: K, value: Entry[K]): boolean =>
    entries.some((entry) => entry[key] === value && entry.source !== 'yours');
  const hollow = !has('source', 'ours');
  const grey = 'var(--muted)';
  const items: (LegendItem | false | undefined)[] = [
    ...cipherFamilies.map(
      (text) =>
        has('cipher', text) && {
          text,
          mark: { shape: 'circle' as const, hollow, ...cipherLooks[text] },
        },
    ),
    ...architectures.map(
      (text) =>
        !isPlain(entries) &&
        has('family', text) && { text, mark: { shape: familyShapes[text], colour: grey, hollow } },
    ),
    has('source', 'published') && {
      text: 'Hollow: published',
      mark: { shape: 'circle', colour: grey, hollow: true },
    },
    has('source', 'live') && {
      text: 'Small: live twin (derived)',
      mark: { shape: 'circle', colour: grey, scale: twinScale },
    },
    has('source', 'ours') && { text: 'Solid: ours', mark: { shape: 'circle', colour: grey } },
    (Boolean(plot.crowd?.length) || entries.some(({ source }) => source === 'yours')) && {
      text: plot.crowd?.length ? 'Yours, also as dots' : 'Yours',
      mark: yourLook,
    },
    data.some(({ style }) => style.flagged) && { text: 'Read with care', mark: { flagged: true } },
    data.some(({ twin }) => twin) && { text: 'Same design', line: 'link' },
    data.some(({ from }) => from) && { text: 'From a steady stream', line: 'trail' },
    plot.front && { text: 'Pareto front', line: 'front' },
    plot.ratio && { text: 'Equal efficiency', line: 'ratio' },
  ];
  return items.flatMap((item) => item || []);
}

/** `selected` gets a mark of its own, even in a crowd. */
export function plotOf(
  entries: Entry[],
  front: Entry[],
  settings: PlotSettings,
  selected?: string,
): Plot {
  const { x, y, unit, show } = settings;
  const onFront = new Set(front.length <= mostOwnMarks ? front : []);
  const crowded = entries.filter(({ source }) => source === 'yours').length > mostOwnMarks;
  const crowd: Spot[] = [];
  const marked = new Map<Entry, Place>();
  for (const entry of entries) {
    const place = placeOf(entry.values, settings);
    if (!place) continue;
    const dot = crowded && entry.source === 'yours' && !onFront.has(entry) && entry.id !== selected;
    if (dot) crowd.push({ id: entry.id, x: place.x, y: place.y });
    else marked.set(entry, place);
  }

  const drawn = [...marked.keys()];
  const ids = new Set(drawn.map(({ id }) => id));
  const twinOf = ({ twin }: Entry): string | undefined =>
    twin && ids.has(twin) ? twin : undefined;
  const ours = drawn.filter(({ source }) => source === 'ours');
  const few = settings.close || ours.length <= mostLabelled;
  const varies = (part: (entry: Entry) => unknown): boolean => new Set(ours.map(part)).size > 1;
  const [ciphers, sizes] = [varies(({ cipher }) => cipher), varies((entry) => entry.sizes[0])];
  const architectureVaries = varies(({ labels }) => labels[0]);
  const plain = isPlain(drawn);
  const twinned = new Set(drawn.flatMap((one) => (one.source === 'live' && twinOf(one)) || []));
  const roomy = twinned.size <= mostRoomyTwins;
  const sizeOf = ({ id, source }: Entry): Pick<Datum['style'], 'scale'> => {
    if (roomy) return twinned.has(id) ? { scale: 1.3 } : {};
    return source === 'live' ? { scale: 0.5 } : {};
  };
  const hasLeft = ({ values, twin }: Entry): boolean => {
    const origin = drawn.find(({ id }) => id === twin);
    const ratio = (values[y]?.value ?? NaN) / (origin?.values[y]?.value ?? NaN);
    return ratio < 0.5 || ratio > 2;
  };
  const labelsOf = (entry: Entry): string[] => {
    const { source, labels } = entry;
    if (source === 'live' && twinOf(entry)) return plain && hasLeft(entry) ? ['Live twin'] : [];
    if (source === 'published' && plain) {
      const inFull = entry.name.replace(/^./, (first) => first.toUpperCase());
      return [...labels.filter(({ length }) => length < inFull.length), inFull];
    }
    if (source !== 'ours') return labels;
    if (twinOf(entry) || (entry.sweep && !few && !onFront.has(entry))) return [];
    const architecture = at(labels, 0);
    const owner = ciphers ? (sizes ? entry.variant : entry.cipher) : sizes && entry.sizes[0];
    if (owner && !architectureVaries) return [owner];
    // The colour shows the cipher already, but nothing else shows the size.
    return owner
      ? [sizes ? owner : architecture, `${owner}, ${midSentence(architecture)}`]
      : labels;
  };

  // The user's own are drawn last, so that none of ours covers them.
  const data = sort(marked, ([{ source }]) => source === 'yours').map(([entry, place]): Datum => {
    const kinds = warningKinds(entry, [x, y]);
    const words = [
      entry.design?.built ? 'your core' : sourceWords[entry.source],
      kinds,
      keyTag(entry.key),
      entry.pending && 'not run yet',
    ];
    return {
      id: entry.id,
      ...place,
      labels: labelsOf(entry),
      series:
        show.includes('families') && entry.sweep ? `${entry.source} ${entry.sweep}` : undefined,
      rank: (entry.steady ?? entry.values).cycles?.value,
      // A twin's tie leads back to where it started.
      from: entry.source === 'live' && twinOf(entry) ? undefined : placeOf(entry.steady, settings),
      twin: twinOf(entry),
      faded: entry.pending,
      description: `${entryTitle(entry)}: ${[coordinates(entry, [y, x], unit), ...words].filter(Boolean).join(', ')}`,
      style: { ...lookOf(entry), ...sizeOf(entry), flagged: kinds !== '' },
    };
  });
  const steps = front.flatMap(({ values }) => placeOf(values, settings) ?? []);
  const extras: Partial<Plot> = {
    crowd,
    front: show.includes('pareto') && steps.length > 1 ? steps : undefined,
    ratio:
      show.includes('efficiency') && x === 'area' && y === 'throughput'
        ? (ratio) => formatQuantity(ratio, 'efficiency', unit)
        : undefined,
  };
  const legend = legendOf(drawn, data, extras);
  return { data, xAxis: axisOf('x', settings), yAxis: axisOf('y', settings), legend, ...extras };
}

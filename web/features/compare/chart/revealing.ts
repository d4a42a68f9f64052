// What it takes to bring one of the user's results onto a chart.
import { noZoom } from '../../../ui/charts/zoom';
import type { Conditions } from '../entries/entry';
import { facetIds, filterEntries, type Filters } from '../entries/filters';
import type { Platform } from '../entries/platforms';
import { areaUnits, quantities, type Quantity, quantitySpecs } from '../entries/quantities';
import { yourEntries } from '../entries/yourEntries';
import type { OwnPoint } from '../own/point';
import type { View } from '../view';

export interface Revealing {
  changes: Partial<View>;
  /** Those changes in words. */
  steps: string[];
}

/** It is selected in any case, so one with a single figure shows its card. */
export function revealing(
  point: OwnPoint,
  platform: Platform,
  { x, y, filters, unit, clock }: Conditions & Pick<View, 'x' | 'y' | 'filters'>,
): Revealing {
  const ways = [unit, ...platform.units].flatMap((each) =>
    yourEntries([point], platform, { unit: each, clock }).map((entry) => ({ entry, unit: each })),
  );
  const way = ways.find(({ entry }) => entry.values.area) ?? ways[0];
  if (!way) return { changes: {}, steps: [] };
  const { entry } = way;

  const open = Object.fromEntries(facetIds.map((id) => [id, [] as string[]])) as Filters;
  const barring = facetIds.filter(
    (id) => !filterEntries([entry], { ...open, [id]: filters[id] }).length,
  );
  const has = (quantity: Quantity): boolean => Boolean(entry.values[quantity]?.value);
  const spare = quantities.filter((one) => one !== x && one !== y && has(one));
  const [across, up] = [x, y].map((axis) => (has(axis) ? axis : spare.shift()));
  const axes = across && up && (across !== x || up !== y) ? { x: across, y: up } : undefined;
  const nameOf = (quantity: Quantity): string => quantitySpecs[quantity].name.toLowerCase();
  return {
    changes: {
      technology: platform.id,
      filters: { ...filters, ...Object.fromEntries(barring.map((id) => [id, []])) },
      ...(way.unit !== unit && { unit: way.unit }),
      ...axes,
      zoom: noZoom,
      point: point.id,
    },
    steps: [
      barring.length > 0 && `without the filter on ${barring.join(' and ')}`,
      way.unit !== unit && `in ${areaUnits[way.unit].many}`,
      axes && `as ${nameOf(axes.y)} against ${nameOf(axes.x)}`,
      !(across && up) && 'beside the chart, as it has only one figure',
    ].flatMap((step) => step || []),
  };
}

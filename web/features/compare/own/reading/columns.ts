// What a heading means, and in which units its figures may come.
import type { OwnMetric } from '../metrics';

const textFields = ['name', 'technology', 'cipher', 'note'] as const;
export type TextField = (typeof textFields)[number];

/** `area` is any of the four kinds: its unit or its technology says which. */
export type Measure = OwnMetric | 'area';

export interface Column {
  heading: string;
  field: TextField | Measure;
  /** What the heading has after the name of the field. */
  unit: string;
}

/** "Area [µm²]" becomes "areaum2". A slash stays, so that a ratio is not taken for its first part. */
const squashed = (text: string): string =>
  text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/μ/g, 'u')
    .replace(/(?<![a-z])per(?![a-z])/g, '/')
    .replace(/(?<=[\s([])in\b/g, '')
    .replace(/[^\p{L}\d/%\ufffd]/gu, '');

const headings: [Column['field'], RegExp][] = [
  ['name', /^(?:name|design|designname|label|implementation)$/],
  ['technology', /^(?:technology|tech|device|fpga|platform|process|flow|target)$/],
  ['cipher', /^(?:cipher|algorithm)$/],
  ['note', /^(?:notes?|comments?|remarks?)$/],
  ['flipFlops', /^(?:area)?(?:flipflops?|ffs?|(?:slice)?registers)$/],
  ['area', /^(?=(ges?|kge|gates|gateequivalents|slices?|(?:slice)?luts?)$)/],
  ['area', /^area(.*)$/],
  ['throughput', /^(?:throughput|tp)(.*)$/],
  ['clock', /^(?:max(?:imum)?)?(?:clock(?:frequency|rate)?(?!cycles)|frequency|freq|fmax)(.*)$/],
  ['cyclesPerBlock', /^(?:clock)?cycles\/?block$/],
  ['latency', /^latency(.*)$/],
  ['power', /^(?:total)?power(.*)$/],
  ['energyPerBit', /^energy(?:\/?bit)?(.*)$/],
];

type Units = Record<string, [metric: OwnMetric, powerOfTen: number]>;

const unitsOf = (metric: OwnMetric, power: number, ...names: string[]): Units =>
  Object.fromEntries(names.map((name) => [name, [metric, power]]));

/** Each suffix with each prefix, given as its power of ten in the unit of the metric. */
const prefixed = (metric: OwnMetric, prefixes: object, ...suffixes: string[]): Units =>
  Object.fromEntries(
    Object.entries(prefixes).flatMap(([prefix, power]) =>
      suffixes.map((suffix) => [prefix + suffix, [metric, power]]),
    ),
  );

const mega = { '': -6, k: -3, m: 0, g: 3 };

const units = new Map(
  Object.entries<Units[string]>({
    ...prefixed('gates', { '': 0, k: 3 }, 'ge', 'ges', 'gates', 'gateequivalents'),
    ...unitsOf('slices', 0, 'slice', 'slices'),
    ...unitsOf('luts', 0, 'lut', 'luts', 'slicelut', 'sliceluts'),
    ...prefixed('cellArea', { u: 0, m: 6 }, 'm2'),
    ...unitsOf('flipFlops', 0, 'ff', 'ffs', 'flipflops'),
    ...prefixed('throughput', mega, 'bps', 'bit/s', 'bits/s', 'b/s'),
    ...prefixed('clock', mega, 'hz'),
    ...unitsOf('latency', 0, 'cycle', 'cycles', 'clockcycles'),
    ...prefixed('power', { '': 3, m: 0, u: -3, n: -6 }, 'w'),
    ...prefixed('energyPerBit', { u: 3, n: 0, p: -3, f: -6 }, 'j/bit', 'j/b'),
  }),
);

/** MB/s counts bytes and Mb/s bits. In capitals throughout, nobody can tell. */
const inBytes = /B(\/s|ps|\/S)|J\/B\b/;

/** Nothing if the unit is unknown, or measures something else. */
export function unitFor(measure: Measure, unit: string): Units[string] | undefined {
  if (inBytes.test(unit)) return undefined;
  const key = squashed(unit);
  if (measure === 'cyclesPerBlock') return /^cycles?$/.test(key) ? [measure, 0] : undefined;
  const found =
    units.get(key) ?? (measure === 'energyPerBit' ? units.get(`${key}/bit`) : undefined);
  const isArea = found && ['gates', 'slices', 'luts', 'cellArea'].includes(found[0]);
  return found?.[0] === measure || (measure === 'area' && isArea) ? found : undefined;
}

export const isText = (field: Column['field']): field is TextField =>
  textFields.includes(field as TextField);

/** A bare "nJ" is for a block, unless the heading speaks of bits. */
const isPerBlock = (field: Measure, heading: string): boolean =>
  field === 'energyPerBit' && !squashed(heading).includes('/b');

/** The column with a unit that stands below its heading. Nothing if the two do not agree. */
export function withUnit(column: Column & { field: Measure }, cell: string): Column | undefined {
  const { field, heading } = column;
  const unit = `(${cell.slice(0, 100)})`;
  const found = unitFor(field, unit);
  const stated = column.unit ? unitFor(field, column.unit) : found;
  if (!found || found[1] !== stated?.[1] || isPerBlock(field, heading + unit)) return undefined;
  return { heading, field: found[0], unit };
}

/** Nothing for a heading that we do not know, or whose unit we do not. */
function columnOf(heading: string): Column | undefined {
  if (!/\p{L}/u.test(heading)) return undefined;
  const key = squashed(heading.slice(0, 100));
  for (const [field, pattern] of headings) {
    const match = pattern.exec(key);
    if (!match) continue;
    const unit = match[1] ?? '';
    if (isText(field) || !unit) return { heading, field, unit };
    if (inBytes.test(heading) || isPerBlock(field, key)) return undefined;
    const metric = unitFor(field, unit)?.[0];
    return metric && { heading, field: metric, unit };
  }
  return undefined;
}

/** Of two columns for one text, as "Device" and "Technology", the one with our own word counts. */
export function columnsOf(cells: string[]): (Column | undefined)[] {
  const columns = cells.map(columnOf);
  const chosen = textFields.map((field) => {
    const rivals = columns.filter((column) => column?.field === field);
    return rivals.find((column) => column?.heading.toLowerCase() === field) ?? rivals[0];
  });
  return columns.map((one) =>
    one && isText(one.field) && !chosen.includes(one) ? undefined : one,
  );
}

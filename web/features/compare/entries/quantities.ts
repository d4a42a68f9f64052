import { formatCount, formatSeconds, formatSi } from './units';

export const areaUnits = {
  gates: { one: 'GE', many: 'GE' },
  slices: { one: 'slice', many: 'slices' },
  luts: { one: 'LUT', many: 'LUTs' },
  um2: { one: 'µm²', many: 'µm²' },
};

export type AreaUnit = keyof typeof areaUnits;

interface QuantitySpec {
  name: string;
  better: 'more' | 'less';
  /** Values are in this unit, without a prefix. */
  unit: (area: AreaUnit) => string;
  /** Written out in full, not with a prefix. */
  counted?: boolean;
}

const specs = {
  area: { name: 'Area', better: 'less', unit: (area) => areaUnits[area].many, counted: true },
  throughput: { name: 'Throughput', better: 'more', unit: () => 'bps' },
  efficiency: {
    name: 'Throughput per area',
    better: 'more',
    unit: (area) => `bps/${areaUnits[area].one}`,
  },
  latency: { name: 'Latency', better: 'less', unit: () => 's' },
  time: { name: 'Time for the message', better: 'less', unit: () => 's' },
  clock: { name: 'Own clock', better: 'more', unit: () => 'Hz' },
  cycles: { name: 'Cycles per block', better: 'less', unit: () => '', counted: true },
  flipflops: { name: 'Flip-flops', better: 'less', unit: () => '', counted: true },
  power: { name: 'Power', better: 'less', unit: () => 'W' },
  energy: { name: 'Energy per bit', better: 'less', unit: () => 'J/bit' },
  joules: { name: 'Energy for the message', better: 'less', unit: () => 'J' },
} satisfies Record<string, QuantitySpec>;

/** What an axis or a column can show. */
export type Quantity = keyof typeof specs;
export const quantitySpecs: Record<Quantity, QuantitySpec> = specs;
export const quantities = Object.keys(specs) as Quantity[];

/** Those that follow the clock; that a workload changes; and that hold only at the clock of their source. */
export const clocked: Quantity[] = ['throughput', 'efficiency', 'latency', 'time'];
export const worked: Quantity[] = [
  'throughput',
  'efficiency',
  'time',
  'cycles',
  'energy',
  'joules',
];
export const powered: Quantity[] = ['power', 'energy'];

export function formatQuantity(value: number, quantity: Quantity, area: AreaUnit): string {
  const { unit, counted } = quantitySpecs[quantity];
  if (counted)
    return `${formatCount(value >= 1e4 ? Math.round(value) : value)} ${unit(area)}`.trim();
  return unit(area) === 's' ? formatSeconds(value) : formatSi(value, unit(area));
}

/** Turns a value into one of which less is always better. */
export const cost = (value: number, quantity: Quantity): number =>
  quantitySpecs[quantity].better === 'less' ? value : -value;

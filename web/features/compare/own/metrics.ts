// The figures that a result may have.

interface MetricSpec {
  name: string;
  /** The unit in which it is kept. */
  unit: string;
  /** Counted, so never a fraction. */
  whole?: boolean;
}

/** These keys are stored in users' browsers: add to them, but never rename one. */
const specs = {
  gates: { name: 'Area', unit: 'GE' },
  slices: { name: 'Area', unit: 'slices', whole: true },
  luts: { name: 'Area', unit: 'LUTs', whole: true },
  cellArea: { name: 'Area', unit: 'µm²' },
  flipFlops: { name: 'Flip-flops', unit: '', whole: true },
  throughput: { name: 'Throughput', unit: 'Mbps' },
  clock: { name: 'Clock', unit: 'MHz' },
  cyclesPerBlock: { name: 'Cycles per block', unit: '' },
  latency: { name: 'Latency', unit: 'cycles', whole: true },
  power: { name: 'Power', unit: 'mW' },
  energyPerBit: { name: 'Energy', unit: 'nJ/bit' },
} satisfies Record<string, MetricSpec>;

export type OwnMetric = keyof typeof specs;
export const ownMetricSpecs: Record<OwnMetric, MetricSpec> = specs;
export const ownMetrics = Object.keys(specs) as OwnMetric[];
export const areaMetrics = ownMetrics.filter((metric) => specs[metric].name === 'Area');

export function metricHeading(metric: OwnMetric): string {
  const { name, unit } = specs[metric];
  return unit ? `${name} (${unit})` : name;
}

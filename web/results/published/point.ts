import type { PaperId } from '../../designs/design';
import { paperNames } from '../../designs/papers';
import { inWords } from '../../lib/text';
import { type TableName, tableSpecs } from './schemas';

/** In the order of display. Each unit of area is a metric of its own, so none can be mixed up. */
export const metricSpecs = {
  throughput: { name: 'Throughput', unit: 'Mbps' },
  gates: { name: 'Area', unit: 'GE' },
  slices: { name: 'Area', unit: 'slices' },
  luts: { name: 'Area', unit: 'LUTs' },
  flipFlops: { name: 'Flip-flops', unit: '' },
  clock: { name: 'Clock', unit: 'MHz' },
  cyclesPerBlock: { name: 'Cycles per block', unit: '' },
  latency: { name: 'Latency', unit: 'cycles' },
  power: { name: 'Power', unit: 'mW' },
  energyPerBlock: { name: 'Energy at 13.56 MHz', unit: 'µJ/block' },
  energyPerBit: { name: 'Energy', unit: 'nJ/bit' },
};

export type Metric = keyof typeof metricSpecs;

export interface Figure {
  /** In the unit of its metric. */
  value: number;
  /** With the digits and the unit of its source. */
  text: string;
  origin: 'published' | 'simulated' | 'synthesised' | 'derived';
  /** The table within the point's paper, the tool, or the formula with its inputs. */
  source: string;
}

export interface Caveat {
  /** All but a note put a mark on the point. */
  kind: 'provisional' | 'doubtful' | 'not comparable' | 'note';
  /** The figures it is about; all of them if absent. */
  metrics?: Metric[];
  /** An inference, which neither arithmetic nor a simulation has confirmed. */
  suspected?: boolean;
  text: string;
}

export const cipherFamilies = [
  'SIMON',
  'SPECK',
  'RECTANGLE',
  'AES',
  'PRESENT',
  'LED',
  'TWINE',
  'GIFT',
  'Ascon',
] as const;

export const architectures = [
  'Serial',
  'Iterative',
  'Unrolled',
  'Partial pipeline',
  'Full pipeline',
  'Key-agile pipeline',
  'Software',
  'Other',
] as const;

export type CipherFamily = (typeof cipherFamilies)[number];
export type Architecture = (typeof architectures)[number];

/** One design on one technology, with the figures of all the tables that describe it. */
export interface Point {
  /** Unique within its technology: the id of its design, where it has one. */
  id: string;
  technology: string;
  designIds: string[];
  paper: PaperId;
  cipher: CipherFamily;
  /** The cipher with its size: "SIMON 64/128". */
  variant: string;
  architecture: Architecture;
  /** The design, in words. */
  name: string;
  /** Names for a chart, shortest first. None for a point that its sweep explains. */
  labels: string[];
  /** Shared by points that differ only in how much they do in a cycle. */
  sweep?: string;
  metrics: Partial<Record<Metric, Figure>>;
  caveats: Caveat[];
}

/** Cells as figures. `thousandths` names the unit of a cell in kbps or kHz. Blanks are left out. */
export function published(
  table: TableName,
  cells: Partial<Record<Metric, string>>,
  thousandths?: string,
): Point['metrics'] {
  const figures = Object.entries(cells)
    .filter(([, cell]) => cell)
    .map(([metric, cell]): [string, Figure] => [
      metric,
      {
        value: Number(cell) / (thousandths ? 1000 : 1),
        text: `${cell} ${thousandths ?? metricSpecs[metric as Metric].unit}`.trim(),
        origin: 'published',
        source: tableSpecs[table].place,
      },
    ]);
  return Object.fromEntries(figures);
}

/** The paper, and the tables that these figures of a point are from. */
export function citation(point: Point, shown: Metric[]): string {
  const places = new Set(shown.flatMap((metric) => point.metrics[metric]?.source ?? []));
  return `${paperNames[point.paper]}, ${inWords([...places].sort())}`;
}

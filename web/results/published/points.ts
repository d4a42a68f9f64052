// Joins the tables of each paper into points.
import { at } from '../../lib/arrays';
import {
  provisional,
  quoted,
  shrivastavaCaveats,
  softwareCaveats,
  wetzelsCaveats,
} from './caveats';
import { designIdsOf, diehlStudy } from './designIds';
import { type Architecture, type Point, published } from './point';
import type { Row, TableName, Tables } from './schemas';
import { matchingRow } from './tables';
import { deviceId, fastAsic, smallAsic } from './technologies';

type Naming = [architecture: Architecture, name: string, ...labels: string[]];

function identity<N extends TableName>(table: N, row: Row<N>): Pick<Point, 'id' | 'designIds'> {
  const designIds = designIdsOf(table, row);
  return { id: at(designIds, 0), designIds };
}

function named(
  row: Pick<Point, 'cipher'> & { block_bits: string; key_bits: string },
  [architecture, name, ...labels]: Naming,
): Pick<Point, 'cipher' | 'variant' | 'architecture' | 'name' | 'labels'> {
  const variant = `${row.cipher} ${row.block_bits}/${row.key_bits}`;
  return { cipher: row.cipher, variant, architecture, name, labels };
}

const perCycle = (count: string, thing: string): string =>
  `${count} ${thing}${count === '1' ? '' : 's'} per cycle`;

function beaulieuSmall(row: Row<'beaulieu-table1'>): Point {
  const table = 'beaulieu-table1';
  const size = `${row.block_bits}/${row.key_bits}`;
  const namings: Record<typeof row.family, Naming> = {
    serial: [
      'Serial',
      perCycle(row.bits_per_cycle, 'bit'),
      ...(row.bits_per_cycle === '1' ? [size] : []),
    ],
    iterated: ['Iterative', perCycle('1', 'round')],
    'multi-round': ['Unrolled', perCycle(row.rounds_per_cycle, 'round'), size],
  };
  return {
    ...identity(table, row),
    ...named(row, namings[row.family]),
    paper: 'beaulieu-2014',
    technology: smallAsic,
    sweep: `${row.cipher} ${size}`,
    metrics: {
      ...published(table, { gates: row.area_ge }),
      ...published(table, { throughput: row.throughput_kbps }, 'kbps'),
      ...published(table, { clock: row.clock_khz }, 'kHz'),
    },
    caveats: [],
  };
}

function beaulieuFast(row: Row<'beaulieu-table2'>): Point {
  const size = `${row.block_bits}/${row.key_bits}`;
  const stages = `${row.pipeline_stages} stages${row.rounds_per_cycle === '1' ? '' : ` of ${row.rounds_per_cycle} rounds`}`;
  const namings: Record<typeof row.family, Naming> = {
    it: ['Iterative', perCycle('1', 'round'), size],
    pp: ['Partial pipeline', `partial pipeline, ${stages}`, size],
    kap: ['Key-agile pipeline', `key-agile pipeline, ${stages}`, size],
    nkap: ['Full pipeline', `pipeline with stored keys, ${stages}`, size],
  };
  return {
    ...identity('beaulieu-table2', row),
    ...named(row, namings[row.family]),
    paper: 'beaulieu-2014',
    technology: fastAsic,
    metrics: published('beaulieu-table2', {
      gates: row.area_ge,
      throughput: row.throughput_mbps,
      clock: row.clock_mhz,
      cyclesPerBlock: row.cycles_between_outputs,
    }),
    caveats: [],
  };
}

const wetzelsNamings: Record<Row<'wetzels-table1'>['design'], Naming> = {
  'round-function': ['Other', 'round function alone', 'One round', 'One round alone'],
  'iterative-integrated-cache': ['Iterative', 'iterative, cached keys', 'Cache', 'Cached keys'],
  'iterative-integrated-ram': [
    'Iterative',
    'iterative, keys through RAM',
    'RAM',
    'Keys through RAM',
  ],
  'iterative-separate-ram': [
    'Iterative',
    'iterative, separate key expansion',
    'Separate',
    'Separate expansion',
  ],
  'full-unroll': ['Unrolled', 'fully unrolled', 'Unrolled', 'Fully unrolled'],
  'outer-pipeline': ['Full pipeline', 'outer-round pipeline', 'Outer', 'Outer-round pipeline'],
  'mixed-pipeline': ['Full pipeline', 'mixed pipeline', 'Mixed', 'Mixed pipeline'],
};

function wetzels(tables: Tables, row: Row<'wetzels-table1'>): Point {
  const speed = matchingRow(tables, 'wetzels-table2', { design: row.design });
  return {
    ...identity('wetzels-table1', row),
    ...named(row, wetzelsNamings[row.design]),
    paper: 'wetzels-2016',
    technology: deviceId(row.device),
    metrics: {
      ...published('wetzels-table1', {
        slices: row.area_slices,
        luts: row.area_luts,
        flipFlops: row.area_slice_registers,
      }),
      ...published('wetzels-table2', { throughput: speed.throughput_mbps }),
    },
    caveats: [...(row.provisional === 'yes' ? [provisional] : []), ...wetzelsCaveats(speed)],
  };
}

const rectangleNamings: Record<Row<'shrivastava-table2'>['config'], [Architecture, string]> = {
  A1: ['Iterative', '8-bit ports'],
  A2: ['Iterative', '8-bit ports'],
  A3: ['Serial', '16-bit datapath'],
  A4: ['Serial', '16-bit datapath'],
  A5: ['Iterative', 'state in RAM'],
  A6: ['Iterative', 'S-boxes in RAM'],
  A7: ['Unrolled', 'fixed key'],
  A8: ['Iterative', 'parallel ports'],
};

function shrivastava(row: Row<'shrivastava-table2'>): Point {
  const [architecture, words] = rectangleNamings[row.config];
  return {
    ...identity('shrivastava-table2', row),
    ...named(row, [
      architecture,
      `${words} (${row.config})`,
      row.config,
      `${row.config}: ${words}`,
    ]),
    variant: `${row.cipher}-${row.key_bits}`,
    paper: 'shrivastava-2019',
    technology: deviceId(row.device),
    metrics: published('shrivastava-table2', {
      throughput: row.throughput_at_fmax_mbps,
      slices: row.area_slices,
      luts: row.area_luts,
      flipFlops: row.area_flip_flops,
      clock: row.fmax_mhz,
      cyclesPerBlock: row.latency_cycles,
      latency: row.latency_cycles,
      power: row.total_power_mw,
      energyPerBlock: row.energy_per_block_at_13_56mhz_uj,
    }),
    caveats: shrivastavaCaveats(row),
  };
}

function diehlRow(
  row: Row<'diehl-table2'> | Row<'diehl-table5'>,
): Pick<Point, 'paper' | 'technology' | 'cipher' | 'variant' | 'labels'> {
  const { cipher, variant_as_printed: variant } = row;
  return {
    paper: 'diehl-2017',
    technology: deviceId(row.device),
    cipher,
    variant,
    labels: [cipher, variant],
  };
}

function diehlMetrics(
  tables: Tables,
  table: 'diehl-table2' | 'diehl-table4',
  row: Row<typeof table>,
): Point['metrics'] {
  const { cipher, implementation, throughput_mbps, area_luts, clock_mhz } = row;
  const power = matchingRow(tables, 'diehl-table7', { cipher, implementation });
  return {
    ...published(table, { throughput: throughput_mbps, luts: area_luts, clock: clock_mhz }),
    ...published('diehl-table7', { power: power.power_mw, energyPerBit: power.energy_nj_per_bit }),
  };
}

function diehlHardware(tables: Tables, row: Row<'diehl-table2'>): Point {
  const { cipher } = row;
  const core = matchingRow(tables, 'diehl-table1', { cipher });
  const { area_slices } = matchingRow(tables, 'diehl-table5', { cipher, study: diehlStudy });
  return {
    ...identity('diehl-table2', row),
    ...diehlRow(row),
    architecture: Number(core.datapath_bits) < Number(core.block_bits) ? 'Serial' : 'Iterative',
    name: `hardware, ${core.datapath_bits}-bit datapath`,
    metrics: {
      ...diehlMetrics(tables, 'diehl-table2', row),
      ...published('diehl-table5', { slices: area_slices }),
      ...published('diehl-table1', {
        cyclesPerBlock: core.cycles_per_block,
        latency: core.latency_cycles,
      }),
    },
    caveats: [],
  };
}

function diehlSoftware(tables: Tables, row: Row<'diehl-table4'>): Point {
  // Table III has other counts, but the throughputs follow from those of Table VI.
  const program = matchingRow(tables, 'diehl-table6', { cipher: row.cipher, study: diehlStudy });
  return {
    ...identity('diehl-table4', row),
    ...diehlRow(row),
    architecture: 'Software',
    name: 'software on an 8-bit soft core',
    metrics: {
      ...diehlMetrics(tables, 'diehl-table4', row),
      ...published('diehl-table6', { cyclesPerBlock: program.cycles_per_block }),
    },
    caveats: softwareCaveats[row.cipher] ?? [],
  };
}

const diehlQuoted = (row: Row<'diehl-table5'>): Point => ({
  ...diehlRow(row),
  id: `${row.cipher.toLowerCase()}-quoted`,
  designIds: [],
  architecture: 'Other',
  name: `by ${row.study}`,
  metrics: published('diehl-table5', { throughput: row.throughput_mbps, slices: row.area_slices }),
  caveats: [quoted(row.study)],
});

const wijesinghe = (row: Row<'wijesinghe-abstract'>): Point => ({
  ...identity('wijesinghe-abstract', row),
  ...named(row, [row.rounds_per_cycle === '1' ? 'Iterative' : 'Unrolled', row.design]),
  paper: 'wijesinghe-2025',
  technology: deviceId(row.device),
  metrics: published('wijesinghe-abstract', { throughput: row.throughput_mbps }),
  caveats: [],
});

export const publishedPoints = (tables: Tables): Point[] => [
  ...tables['wijesinghe-abstract'].map(wijesinghe),
  ...tables['wetzels-table1'].map((row) => wetzels(tables, row)),
  ...tables['beaulieu-table1'].map(beaulieuSmall),
  ...tables['beaulieu-table2'].map(beaulieuFast),
  ...tables['shrivastava-table2'].map(shrivastava),
  ...tables['diehl-table2'].map((row) => diehlHardware(tables, row)),
  ...tables['diehl-table4'].map((row) => diehlSoftware(tables, row)),
  ...tables['diehl-table5'].filter(({ study }) => study !== diehlStudy).map(diehlQuoted),
];

/** One point for each technology on which the design was published. */
export const pointsOfDesign = (points: Point[], designId: string): Point[] =>
  points.filter(({ designIds }) => designIds.includes(designId));

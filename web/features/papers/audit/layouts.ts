// How each table is shown: its printed columns in the paper's order, and ours beside them.
import { deviceId, fastAsic, smallAsic } from '../../../results/published/technologies';
import { diehlLayouts } from './diehlLayouts';
import type { Layouts } from './layout';

const sized = (row: Record<'cipher' | 'block_bits' | 'key_bits', string>): string =>
  `${row.cipher} ${row.block_bits}/${row.key_bits}`;

const wetzels = {
  subject: 'Architecture',
  label: (row: { design_as_printed: string; provisional: string }): string =>
    row.design_as_printed + (row.provisional === 'yes' ? ' †' : ''),
};
const wetzelsKey =
  '* Keys expand beside the rounds and come from a cache. ** The same, through RAM. *** Keys expand first, into RAM. † Provisional, say the authors.';

const prose = {
  section: 'Section',
  area_ge: 'Area (GE)',
  throughput_mbps: 'Throughput (Mbps)',
  throughput_gbps: 'Throughput (Gbps)',
  efficiency_kbps_per_ge: 'Efficiency (kbps/GE)',
};

export const layouts: Layouts = {
  'wijesinghe-abstract': {
    title: 'Throughput on Artix-7',
    note: 'These are all the figures that the abstract has. It gives no clock and no cycle count, so the clock that a throughput implies rests on our count: Mbps × cycles / bits. Our LUTs are for Spartan-6, and an ECP5 clock compares only with another.',
    subject: 'Design',
    label: (row) => row.design,
    printed: { throughput_mbps: 'Throughput in a stream (Mbps)' },
    ours: ['cycles', 'latency', 'keySetup', 'luts', 'flipFlops', 'ecp5Clock', 'neededClock'],
    claims: (row) => ({ mbps: Number(row.throughput_mbps) || undefined }),
  },
  'wetzels-table1': {
    ...wetzels,
    title: 'Area on Spartan-6',
    note: `${wetzelsKey} No open tool packs Spartan-6 slices, so we compare LUTs.`,
    printed: { area_slices: 'Slices', area_slice_registers: 'Slice registers', area_luts: 'LUTs' },
    ours: ['luts', 'flipFlops', 'blockRams'],
    claims: (row) => ({ technology: deviceId(row.device) }),
  },
  'wetzels-table2': {
    ...wetzels,
    title: 'Throughput',
    note: 'The paper prints no clock, so these rates cannot be recomputed. Its formulas count 44 cycles for an iterative block, and 1 for the others. An ECP5 clock compares only with another. Where the key schedule has no registers, we also give the clock for a key that has settled.',
    printed: { throughput_formula: 'Formula', throughput_mbps: 'Throughput (Mbps)' },
    ours: ['cycles', 'latency', 'ecp5Clock', 'settledClock', 'paperClock', 'rescaledRate'],
    claims: (row) => ({ mbps: Number(row.throughput_mbps) }),
  },
  'wetzels-table3': {
    ...wetzels,
    title: 'Throughput per area',
    printed: {
      throughput_mbps: 'Throughput (Mbps)',
      area_slices: 'Slices',
      throughput_per_area_mbps_per_slice: 'Mbps per slice',
    },
    ours: ['cycles', 'luts'],
  },
  'wetzels-figure1': {
    title: 'The sizes of SIMON',
    subject: 'Block and key',
    label: sized,
    printed: {
      word_bits: 'Word size n',
      key_words: 'Key words m',
      constant_sequence: 'Constant sequence',
      rounds: 'Rounds T',
    },
  },
  'beaulieu-table1': {
    title: 'Small designs at 100 kHz',
    note: 'The paper sets SIMON and SPECK side by side; here each has its own row. 3n to 6n mean that many rounds in a cycle. It prints no cycle counts, so we check the throughputs with those that fit the table: n(T + w)/b for serial SIMON, n(2T + w)/b for serial SPECK, T + w iterated, and ⌈T/r⌉ + 1 for r rounds in a cycle.',
    subject: 'Design',
    label: (row) =>
      `${sized(row)}, ${row.family}${row.family === 'serial' ? `, b = ${row.bits_per_cycle}` : ''}`,
    printed: {
      bits_per_cycle_label: 'Bits per cycle b',
      area_ge: 'Area (GE)',
      throughput_kbps: 'Throughput (kbps)',
      efficiency_kbps_per_ge: 'Efficiency (kbps/GE)',
    },
    ours: ['cycles', 'gates', 'slowRate'],
    claims: (row) => ({ technology: smallAsic, mhz: Number(row.clock_khz) / 1000 }),
  },
  'beaulieu-table2': {
    title: 'Fast designs',
    note: 'it: iterated. pp: partly pipelined. kap: a pipeline that takes a new key with any block. nkap: one with stored round keys. These were built for speed and our gates are counted for least area, so the areas are no target. IHP’s process is not the paper’s.',
    subject: 'Design',
    label: (row) => `${sized(row)}, ${row.family}`,
    printed: {
      area_ge: 'Area (GE)',
      throughput_mbps: 'Throughput (Mbps)',
      efficiency_kbps_per_ge: 'Efficiency (kbps/GE)',
      clock_mhz: 'Clock (MHz)',
      rounds_per_cycle: 'Rounds per cycle',
      pipeline_stages: 'Stages',
      cycles_between_outputs: 'Cycles per block',
    },
    ours: ['cycles', 'latency', 'gates', 'ihpClock'],
    claims: (row) => ({ technology: fastAsic, cycles: Number(row.cycles_between_outputs) }),
  },
  'beaulieu-prose-own': {
    title: 'SIMON and SPECK',
    subject: 'Design',
    label: (row) => `${sized(row)}, ${row.design}`,
    printed: prose,
    ours: ['cycles', 'gates'],
  },
  'beaulieu-prose-comparisons': {
    title: 'Other ciphers, quoted from others',
    subject: 'Design',
    label: (row) => `${row.cipher}${row.key_bits && `-${row.key_bits}`}, ${row.design}`,
    printed: {
      ...prose,
      process_nm: 'Process (nm)',
      efficiency_scaled_to_130nm_kbps_per_ge: 'Efficiency scaled to 130 nm',
      cited_source: 'Source cited',
    },
  },
  'shrivastava-table1': {
    title: 'The eight configurations',
    subject: 'Configuration',
    label: (row) => row.config,
    printed: { architecture: 'Architecture', key_bits: 'Key (bits)' },
    ours: ['cycles', 'latency', 'gates'],
  },
  'shrivastava-table2': {
    title: 'Area, power and speed on four FPGAs',
    note: '* At 13.56 MHz. The parts are xc6slx16-3csg324, xc5vlx50t-3ff1136, xc3s4000l-4fg900 and xc4vlx25-12ff668. The paper has one number for latency and cycles per block. Our LUTs have six inputs for Spartan-6 and Virtex-5, and four for the others. The key of A7 is a cut-off 80/128; where our two cores for it differ, both figures are given.',
    subject: 'Design',
    label: (row) => `${row.device} ${row.config}`,
    printed: {
      key_bits_as_printed: 'Key (bits)',
      latency_cycles: 'Latency (cycles)',
      area_slices: 'Slices',
      area_luts: 'LUTs',
      area_flip_flops: 'Flip-flops',
      fmax_mhz: 'Fmax (MHz)',
      static_power_mw: 'Static (mW)',
      dynamic_power_mw: 'Dynamic (mW)',
      total_power_mw: 'Total (mW)',
      throughput_at_fmax_mbps: 'Thr (Mbps)',
      throughput_at_13_56mhz_mbps: 'Thr* (Mbps)',
      energy_per_block_at_13_56mhz_uj: 'Energy* (µJ)',
      throughput_at_13_56mhz_per_slice_mbps: 'Thr* per slice',
    },
    ours: ['cycles', 'luts', 'flipFlops'],
    claims: ({ device, latency_cycles }) => ({
      technology: deviceId(device),
      cycles: Number(latency_cycles),
      lutFlow: device === 'Spartan-3' || device === 'Virtex-4' ? 'lut4' : undefined,
    }),
  },
  ...diehlLayouts,
};

import type { Row } from '../../../results/published/schemas';
import { deviceId } from '../../../results/published/technologies';
import type { Layout, Layouts } from './layout';
import type { Claims } from './ourColumns';

const byCipher = { subject: 'Cipher', label: ({ cipher }: { cipher: string }): string => cipher };

const counted = (row: { cycles_per_block: string }): Claims => ({
  cycles: Number(row.cycles_per_block),
});

const rateAndRatio = {
  throughput_mbps: 'Throughput (Mbps)',
  throughput_per_area_mbps_per_lut: 'Mbps per LUT',
};

const results = {
  subject: 'Cipher',
  label: (row: Row<'diehl-table2'>): string => row.variant_as_printed,
  printed: { clock_mhz: 'Clock (MHz)', area_luts: 'LUTs', ...rateAndRatio },
  ours: ['cycles', 'luts', 'ecp5Clock', 'rate'],
  claims: (row) => ({ technology: deviceId(row.device), mhz: Number(row.clock_mhz) }),
} satisfies Partial<Layout<'diehl-table2'>>;

const ourPrograms = 'Our programs are our own, so their cycle counts are not meant to match.';

export const diehlLayouts: Layouts = {
  'diehl-table1': {
    ...byCipher,
    title: 'The hardware designs',
    printed: {
      block_bits: 'Block (bits)',
      key_bits: 'Key (bits)',
      rounds: 'Rounds',
      io_bus_bits: 'Data bus (bits)',
      key_bus_bits: 'Key bus (bits)',
      datapath_bits: 'Datapath (bits)',
      cycles_per_block: 'Cycles per block',
      latency_cycles: 'Latency (cycles)',
    },
    ours: ['cycles', 'latency'],
    claims: (row) => ({ ...counted(row), latency: Number(row.latency_cycles) }),
  },
  'diehl-table2': {
    ...results,
    title: 'Hardware on Kintex-7',
    note: 'Our LUTs are for Spartan-6, whose LUTs have six inputs too. An ECP5 clock compares only with another.',
  },
  'diehl-table3': {
    ...byCipher,
    title: 'The programs',
    note: ourPrograms,
    printed: {
      program_bytes: 'Program (bytes)',
      data_bytes: 'Data (bytes)',
      table_bytes: 'Tables (bytes)',
      cycles_per_block_as_printed: 'Cycles per block',
      cycles_per_byte: 'Cycles per byte',
    },
    ours: ['cycles'],
    claims: counted,
  },
  'diehl-table4': {
    ...results,
    title: 'Software on Kintex-7',
    note: 'The text says that these follow from the cycles of Table III, so we check them with those. Our cycles stand against Table VI.',
  },
  'diehl-table5': {
    title: 'Hardware against other studies',
    note: 'TW is the paper’s own work. The other rows are quoted, and have no core here.',
    subject: 'Cipher',
    label: (row) => `${row.variant_as_printed}, ${row.study}`,
    printed: {
      reference_as_printed: 'Reference',
      device: 'Device',
      throughput_mbps: 'Throughput (Mbps)',
      area_slices: 'Slices',
      throughput_per_area_mbps_per_slice: 'Mbps per slice',
      rank_as_printed: 'Rank',
    },
    ours: ['cycles', 'luts'],
  },
  'diehl-table6': {
    title: 'Software against other studies',
    note: ourPrograms,
    subject: 'Cipher',
    label: (row) => `${row.cipher}, ${row.study}`,
    printed: {
      processor: 'Processor',
      language: 'Language',
      note: 'Variant',
      cycles_per_block_as_printed: 'Cycles per block',
      cycles_ratio_to_aes: 'Ratio to AES',
    },
    ours: ['cycles'],
    claims: counted,
  },
  'diehl-table7': {
    title: 'Hardware against software',
    subject: 'Cipher',
    label: (row) => `${row.cipher} ${row.implementation}`,
    printed: {
      throughput_mbps: rateAndRatio.throughput_mbps,
      area_luts: 'LUTs',
      throughput_per_area_mbps_per_lut: rateAndRatio.throughput_per_area_mbps_per_lut,
      power_mw: 'Power (mW)',
      energy_nj_per_bit: 'Energy (nJ/bit)',
    },
    ours: ['cycles', 'luts'],
    claims: (row) => ({ technology: deviceId(row.device) }),
  },
};

// The shape of each file in public/data/published/. Cells stay text, so that "479.300" and ".066"
// are shown as their papers print them.
import * as z from 'zod/mini';
import type { PaperId } from '../../designs/design';
import { paperNames } from '../../designs/papers';

const matching = (pattern: RegExp, what: string): z.ZodMiniString<string> =>
  z.string().check(z.regex(pattern, what));

const oneOf = <const T extends string>(...values: T[]): z.ZodMiniType<T> =>
  z.enum(values, `one of ${values.join(', ')}`);

const any = z.string();
const text = matching(/\S/, 'some text');
const count = matching(/^\d+$/, 'a whole number');
const countOrBlank = matching(/^\d*$/, 'a whole number or nothing');
const amount = matching(/^(?=.*[1-9])\d*\.?\d+$/, 'a number above zero');
const amountOrBlank = matching(/^((?=.*[1-9])\d*\.?\d+)?$/, 'a number above zero or nothing');

const all = <K extends string, T>(cell: T, ...columns: K[]): Record<K, T> =>
  Object.fromEntries(columns.map((column) => [column, cell])) as Record<K, T>;

const sized = { cipher: oneOf('SIMON', 'SPECK'), block_bits: count, key_bits: count };
const device = oneOf('Spartan-3', 'Spartan-6', 'Virtex-4', 'Virtex-5', 'Kintex-7', 'Artix-7');
const config = oneOf('A1', 'A2', 'A3', 'A4', 'A5', 'A6', 'A7', 'A8');
const rectangleKey = oneOf('80', '128', '80/128');
const diehlCipher = oneOf('AES', 'SIMON', 'SPECK', 'PRESENT', 'LED', 'TWINE');
const implementation = oneOf('HW', 'SW');

const prose = {
  ...all(text, 'cipher', 'design', 'section'),
  ...all(countOrBlank, 'block_bits', 'key_bits', 'area_ge'),
  ...all(amountOrBlank, 'throughput_mbps', 'throughput_gbps', 'efficiency_kbps_per_ge'),
};

const wetzels = {
  ...sized,
  design: oneOf(
    'round-function',
    'iterative-integrated-cache',
    'iterative-integrated-ram',
    'iterative-separate-ram',
    'full-unroll',
    'outer-pipeline',
    'mixed-pipeline',
  ),
  design_as_printed: text,
  device,
  provisional: oneOf('yes', 'no'),
};

const diehlResult = {
  cipher: diehlCipher,
  implementation,
  device,
  ...all(amount, 'area_luts', 'throughput_mbps', 'throughput_per_area_mbps_per_lut'),
};
const diehlClocked = { ...diehlResult, variant_as_printed: text, clock_mhz: amount };
const diehlCycles = {
  cipher: diehlCipher,
  cycles_per_block: count,
  cycles_per_block_as_printed: text,
};

interface Table<S extends z.core.$ZodShape> {
  /** Where in its paper the table is. */
  place: string;
  /** A file that is cut off between two rows is still good CSV. */
  rows: number;
  schema: z.ZodMiniObject<S>;
}

function table<S extends z.core.$ZodShape>(place: string, rows: number, columns: S): Table<S> {
  return { place, rows, schema: z.object(columns) };
}

export const tableSpecs = {
  sources: table('citations', 5, {
    id: oneOf(...(Object.keys(paperNames) as PaperId[])),
    year: count,
    ...all(text, 'authors', 'title'),
    ...all(any, 'venue', 'doi', 'eprint', 'related_repository', 'note'),
  }),
  'beaulieu-table1': table('Table 1', 168, {
    ...sized,
    family: oneOf('serial', 'iterated', 'multi-round'),
    ...all(text, 'bits_per_cycle_cell_as_printed', 'bits_per_cycle_label'),
    ...all(countOrBlank, 'bits_per_cycle', 'rounds_per_cycle'),
    ...all(amount, 'clock_khz', 'area_ge', 'throughput_kbps', 'efficiency_kbps_per_ge'),
  }),
  'beaulieu-table2': table('Table 2', 80, {
    ...sized,
    family: oneOf('it', 'pp', 'kap', 'nkap'),
    ...all(amount, 'area_ge', 'throughput_mbps', 'efficiency_kbps_per_ge', 'clock_mhz'),
    ...all(count, 'rounds_per_cycle', 'pipeline_stages', 'cycles_between_outputs'),
  }),
  'beaulieu-prose-own': table('own results in the text', 13, { ...prose, ...sized }),
  'beaulieu-prose-comparisons': table('comparisons in the text', 6, {
    ...prose,
    ...all(amountOrBlank, 'process_nm', 'efficiency_scaled_to_130nm_kbps_per_ge'),
    cited_source: any,
  }),
  'diehl-table1': table('Table I', 6, {
    cipher: diehlCipher,
    ...all(count, 'block_bits', 'key_bits', 'rounds', 'io_bus_bits', 'key_bus_bits'),
    ...all(count, 'datapath_bits', 'cycles_per_block', 'latency_cycles'),
  }),
  'diehl-table2': table('Table II', 6, diehlClocked),
  'diehl-table3': table('Table III', 6, {
    ...diehlCycles,
    ...all(count, 'program_bytes', 'data_bytes', 'table_bytes', 'cycles_per_byte'),
  }),
  'diehl-table4': table('Table IV', 6, diehlClocked),
  'diehl-table5': table('Table V', 12, {
    cipher: diehlCipher,
    device,
    ...all(text, 'variant_as_printed', 'reference_as_printed', 'study'),
    ...all(amount, 'throughput_mbps', 'area_slices', 'throughput_per_area_mbps_per_slice'),
    rank_as_printed: any,
  }),
  'diehl-table6': table('Table VI', 18, {
    ...diehlCycles,
    ...all(text, 'study', 'processor', 'language'),
    cycles_ratio_to_aes: amount,
    note: any,
  }),
  'diehl-table7': table('Table VII', 12, {
    ...diehlResult,
    ...all(amount, 'power_mw', 'energy_nj_per_bit'),
  }),
  'shrivastava-table1': table('Table I', 8, {
    config,
    architecture: text,
    key_bits: rectangleKey,
    note: any,
  }),
  'shrivastava-table2': table('Table II', 32, {
    device,
    config,
    cipher: oneOf('RECTANGLE'),
    key_bits: rectangleKey,
    ...all(text, 'part', 'key_bits_as_printed'),
    ...all(count, 'block_bits', 'area_flip_flops'),
    ...all(amount, 'latency_cycles', 'area_slices', 'area_luts', 'fmax_mhz'),
    ...all(amount, 'static_power_mw', 'dynamic_power_mw', 'total_power_mw'),
    ...all(amount, 'throughput_at_fmax_mbps', 'throughput_at_13_56mhz_mbps'),
    ...all(amount, 'energy_per_block_at_13_56mhz_uj', 'throughput_at_13_56mhz_per_slice_mbps'),
  }),
  'wetzels-figure1': table('Figure 1', 10, {
    ...sized,
    ...all(count, 'word_bits', 'key_words', 'rounds'),
    constant_sequence: text,
  }),
  'wetzels-table1': table('Table 1', 7, {
    ...wetzels,
    ...all(amount, 'area_slices', 'area_luts'),
    area_slice_registers: count,
  }),
  'wetzels-table2': table('Table 2', 7, {
    ...wetzels,
    throughput_formula: text,
    throughput_mbps: amount,
  }),
  'wetzels-table3': table('Table 3', 7, {
    ...wetzels,
    ...all(amount, 'throughput_mbps', 'area_slices', 'throughput_per_area_mbps_per_slice'),
  }),
  'wijesinghe-abstract': table('abstract', 3, {
    ...sized,
    design: oneOf('Iter-PreK', 'Iter-OTFK', 'Unrollx2'),
    device,
    rounds_per_cycle: count,
    throughput_mbps: amountOrBlank,
    ...all(any, 'key_schedule', 'note'),
  }),
};

export type TableName = keyof typeof tableSpecs;
export type Row<N extends TableName> = z.infer<(typeof tableSpecs)[N]['schema']>;
export type Tables = { [N in TableName]: Row<N>[] };

export const tableNames = Object.keys(tableSpecs) as TableName[];

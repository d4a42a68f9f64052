// Which of our designs each published row describes. A design need not be live to have an id.
import type { Row, TableName } from './schemas';

interface Sized {
  cipher: string;
  block_bits: string;
  key_bits: string;
}

const sizedId = (row: Sized, suffix: string): string[] => [
  `${row.cipher.toLowerCase()}${row.block_bits}_${row.key_bits}-${suffix}`,
];

function beaulieuSmall(row: Row<'beaulieu-table1'>): string[] {
  const suffixes = {
    serial: `serial${row.bits_per_cycle}`,
    iterated: 'iterated',
    'multi-round': `multi${row.rounds_per_cycle}`,
  };
  return sizedId(row, suffixes[row.family]);
}

function beaulieuFast(row: Row<'beaulieu-table2'>): string[] {
  if (row.family !== 'it') return sizedId(row, row.family);
  // The fast SIMON loads in two cycles. With a key of two words, so does the small one.
  const wide = row.cipher === 'SIMON' && row.key_bits !== row.block_bits;
  return sizedId(row, wide ? 'iterated-wide' : 'iterated');
}

const beaulieuProse = (row: Row<'beaulieu-prose-own'>): string[] =>
  sizedId(row, row.design.replace(/,.*| b=/, ''));

const wetzelsSuffixes = {
  'round-function': 'round',
  'iterative-integrated-cache': 'iter-cache',
  'iterative-integrated-ram': 'iter-ram',
  'iterative-separate-ram': 'iter-separate',
  'full-unroll': 'unroll44',
  'outer-pipeline': 'outer',
  'mixed-pipeline': 'mixed',
};
const wetzels = (row: Sized & { design: keyof typeof wetzelsSuffixes }): string[] =>
  sizedId(row, wetzelsSuffixes[row.design]);

const wijesingheSuffixes = { 'Iter-PreK': 'prek', 'Iter-OTFK': 'otfk', Unrollx2: 'unroll2' };

const rectangleSuffixes = {
  A1: 'iterative',
  A2: 'iterative',
  A3: 'serial16',
  A4: 'serial16',
  A5: 'ram',
  A6: 'ram-sbox',
  A7: 'unroll5',
  A8: 'base',
};
const rectangle = (row: { config: keyof typeof rectangleSuffixes; key_bits: string }): string[] =>
  row.key_bits.split('/').map((bits) => `rectangle${bits}-${rectangleSuffixes[row.config]}`);

const diehlCiphers = {
  AES: 'aes128',
  SIMON: 'simon96_96',
  SPECK: 'speck96_96',
  PRESENT: 'present80',
  LED: 'led80',
  TWINE: 'twine80',
};
type DiehlRow = Pick<Row<'diehl-table1'>, 'cipher'> & { study?: string };

export const diehlStudy = 'Diehl et al. 2017';

/** Tables V and VI also quote other studies, whose designs are not ours. */
const diehl = ({ cipher, study }: DiehlRow, suffix: 'axis' | 'softcore'): string[] =>
  study && study !== diehlStudy ? [] : [`${diehlCiphers[cipher]}-${suffix}`];

const none = (): string[] => [];

const mappings: { [N in TableName]: (row: Row<N>) => string[] } = {
  sources: none,
  'beaulieu-table1': beaulieuSmall,
  'beaulieu-table2': beaulieuFast,
  'beaulieu-prose-own': beaulieuProse,
  'beaulieu-prose-comparisons': none,
  'diehl-table1': (row) => diehl(row, 'axis'),
  'diehl-table2': (row) => diehl(row, 'axis'),
  'diehl-table3': (row) => diehl(row, 'softcore'),
  'diehl-table4': (row) => diehl(row, 'softcore'),
  'diehl-table5': (row) => diehl(row, 'axis'),
  'diehl-table6': (row) => diehl(row, 'softcore'),
  'diehl-table7': (row) => diehl(row, row.implementation === 'HW' ? 'axis' : 'softcore'),
  'shrivastava-table1': rectangle,
  'shrivastava-table2': rectangle,
  'wetzels-figure1': none,
  'wetzels-table1': wetzels,
  'wetzels-table2': wetzels,
  'wetzels-table3': wetzels,
  'wijesinghe-abstract': (row) => sizedId(row, wijesingheSuffixes[row.design]),
};

/** One id as a rule; two for a row that serves two key sizes; none for other people's work. */
export const designIdsOf = <N extends TableName>(table: N, row: Row<N>): string[] =>
  mappings[table](row);

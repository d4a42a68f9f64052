// The formula behind each derived column, as its paper gives it.
import { findDesign } from '../../../designs/registry';
import { at } from '../../../lib/arrays';
import { designIdsOf, diehlStudy } from '../../../results/published/designIds';
import type { Row, TableName, Tables } from '../../../results/published/schemas';
import { matchingRow } from '../../../results/published/tables';
import { check, type Check, type Formula, type Formulas, roundingOf } from './check';
import { shrivastavaFormulas } from './shrivastavaFormulas';

const quotient = (words: string, above: string, below: string, scale = 1): Formula => ({
  words,
  working: `${above} / ${below}${scale === 1 ? '' : ` × ${scale}`}`,
  value: (Number(above) / Number(below)) * scale,
});

const throughput = (bits: string, clock: string, cycles: string | number): Formula => ({
  words: 'block bits × clock / cycles per block',
  working: `${bits} × ${clock} / ${cycles}`,
  value: (Number(bits) * Number(clock)) / Number(cycles),
});

const efficiency = (rate: string, area: string, scale = 1): Formula => ({
  ...quotient('throughput / area', rate, area, scale),
  slack: roundingOf(rate),
});

function beaulieuSmall(row: Row<'beaulieu-table1'>): Formulas<'beaulieu-table1'> {
  // The table prints no cycle counts. The catalogue has the ones that its throughputs imply.
  const cycles = findDesign(at(designIdsOf('beaulieu-table1', row), 0))?.cycles.published;
  return {
    throughput_kbps: cycles ? throughput(row.block_bits, row.clock_khz, cycles) : undefined,
    efficiency_kbps_per_ge: efficiency(row.throughput_kbps, row.area_ge),
  };
}

const beaulieuFast = (row: Row<'beaulieu-table2'>): Formulas<'beaulieu-table2'> => ({
  throughput_mbps: {
    ...throughput(row.block_bits, row.clock_mhz, row.cycles_between_outputs),
    slack: roundingOf(row.clock_mhz),
  },
  efficiency_kbps_per_ge: efficiency(row.throughput_mbps, row.area_ge, 1000),
});

type DiehlRow = Pick<Row<'diehl-table7'>, 'cipher' | 'implementation' | 'area_luts'>;

/** Works from the unrounded throughput. For software, the text says to take Table III's cycles. */
function diehl(row: DiehlRow & { power_mw?: string }, tables: Tables): Formulas<'diehl-table7'> {
  const { cipher, area_luts: luts, power_mw: power } = row;
  const software = row.implementation === 'SW';
  const core = matchingRow(tables, 'diehl-table1', { cipher });
  const { clock_mhz } = matchingRow(tables, software ? 'diehl-table4' : 'diehl-table2', { cipher });
  const counted = software ? matchingRow(tables, 'diehl-table3', { cipher }) : core;
  const other = matchingRow(tables, 'diehl-table6', { cipher, study: diehlStudy }).cycles_per_block;
  const rate = throughput(core.block_bits, clock_mhz, counted.cycles_per_block);
  const cause = `It fits the ${other} cycles of Table VI, not the ${counted.cycles_per_block} of Table III.`;

  const from = (words: string, working: string, of: (mbps: number) => number): Formula => ({
    words: words.replace('@', software ? `${rate.words} in Table III` : rate.words),
    working: working.replace('@', rate.working),
    value: of(rate.value),
    rivals: software ? [[of(throughput(core.block_bits, clock_mhz, other).value), cause]] : [],
  });
  return {
    ...(power
      ? { energy_nj_per_bit: from('power / (@)', `${power} / (@)`, (mbps) => Number(power) / mbps) }
      : { throughput_mbps: from('@', '@', (mbps) => mbps) }),
    throughput_per_area_mbps_per_lut: from(
      '@ / LUTs',
      `@ / ${luts}`,
      (mbps) => mbps / Number(luts),
    ),
  };
}

const formulas: { [N in TableName]?: (row: Row<N>, tables: Tables) => Formulas<N> } = {
  'beaulieu-table1': beaulieuSmall,
  'beaulieu-table2': beaulieuFast,
  'shrivastava-table2': shrivastavaFormulas,
  'wetzels-table3': (row) => ({
    throughput_per_area_mbps_per_slice: efficiency(row.throughput_mbps, row.area_slices),
  }),
  'diehl-table2': diehl,
  'diehl-table4': diehl,
  'diehl-table7': diehl,
  'diehl-table3': ({ cipher, cycles_per_block }, tables) => ({
    cycles_per_byte: quotient(
      'cycles per block / bytes in a block',
      cycles_per_block,
      String(Number(matchingRow(tables, 'diehl-table1', { cipher }).block_bits) / 8),
    ),
  }),
  'diehl-table5': (row) => ({
    throughput_per_area_mbps_per_slice: {
      ...efficiency(row.throughput_mbps, row.area_slices),
      otherwise: 'A typing slip, or the slice count of another build.',
    },
  }),
  'diehl-table6': ({ study, cycles_per_block }, tables) => ({
    cycles_ratio_to_aes: {
      ...quotient(
        'cycles / cycles of AES in the same study',
        cycles_per_block,
        matchingRow(tables, 'diehl-table6', { cipher: 'AES', study }).cycles_per_block,
      ),
      otherwise: 'A slip in rounding the last digit.',
    },
  }),
};

/** The derived cells of a row, by column. */
export function checksOf<N extends TableName>(
  tables: Tables,
  name: N,
  row: Row<N>,
): Record<string, Check> {
  const cells: Record<string, string> = row;
  const entries = Object.entries<Formula | undefined>(formulas[name]?.(row, tables) ?? {});
  return Object.fromEntries(
    entries.flatMap(([column, formula]) =>
      formula ? [[column, check(cells[column] ?? '', formula)]] : [],
    ),
  );
}

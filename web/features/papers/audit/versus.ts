// Hardware against software, from Table VII of Diehl et al. 2017 and from our cores.
import { at } from '../../../lib/arrays';
import type { CompareData } from '../../../results/data';
import { designIdsOf } from '../../../results/published/designIds';
import type { Row } from '../../../results/published/schemas';
import { matchingRow } from '../../../results/published/tables';

type Result = Row<'diehl-table7'>;

interface Measure {
  label: string;
  unit: string;
  origin: 'published' | 'simulated';
  /** Which way is better. */
  best: 'most' | 'least';
  /** As in "48 × faster". */
  word: string;
  text: (row: Result, data: CompareData) => string | undefined;
}

const printed = (
  label: string,
  unit: string,
  best: Measure['best'],
  word: string,
  column: keyof Result,
): Measure => ({
  label,
  unit,
  best,
  word,
  origin: 'published',
  text: (row) => row[column],
});

const designOf = (row: Result): string => at(designIdsOf('diehl-table7', row), 0);

export const measures = {
  throughput: printed('Throughput', 'Mbps', 'most', 'faster', 'throughput_mbps'),
  energy: printed('Energy', 'nJ/bit', 'least', 'lower', 'energy_nj_per_bit'),
  power: printed('Power', 'mW', 'least', 'lower', 'power_mw'),
  area: printed('Area', 'LUTs', 'least', 'smaller', 'area_luts'),
  cycles: {
    label: 'Our cycles',
    unit: 'per block',
    origin: 'simulated',
    best: 'least',
    word: 'fewer',
    text: (row, { counts }) => counts[designOf(row)]?.encrypt.perBlock.toString(),
  },
} satisfies Record<string, Measure>;

export type MeasureId = keyof typeof measures;
export const measureIds = Object.keys(measures) as MeasureId[];

interface Side {
  text: string;
  value: number;
}

export interface Duel {
  cipher: string;
  hardware: Side;
  software: Side;
  /** How many times better hardware is. Below 1, software is. */
  lead: number;
}

export function duels(data: CompareData, id: MeasureId): Duel[] {
  const measure: Measure = measures[id];
  return data.tables['diehl-table1'].flatMap(({ cipher }) => {
    const [hardware, software] = (['HW', 'SW'] as const).map((implementation) => {
      const row = matchingRow(data.tables, 'diehl-table7', { cipher, implementation });
      const text = measure.text(row, data);
      return text ? { text, value: Number(text) } : undefined;
    });
    if (!hardware || !software) return [];
    const ratio = hardware.value / software.value;
    return { cipher, hardware, software, lead: measure.best === 'most' ? ratio : 1 / ratio };
  });
}

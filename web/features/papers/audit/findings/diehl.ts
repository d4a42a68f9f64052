import { greatest, mean } from 'd3-array';
import { inWords } from '../../../../lib/text';
import type { CompareData } from '../../../../results/data';
import { diehlStudy } from '../../../../results/published/designIds';
import { duels } from '../versus';
import { arithmetic, type Finding, theirCode } from './finding';

export function diehl(data: CompareData): Finding[] {
  const speed = duels(data, 'throughput');
  const fast = speed.filter(({ lead }) => lead >= 1000).map(({ lead }) => lead);
  const slow = speed.filter(({ lead }) => lead < 1000);
  const power = duels(data, 'power');
  const saving = 100 * Number(mean(power, ({ lead }) => 1 - lead));
  const hungry = power.filter(({ lead }) => lead > 1).map(({ cipher }) => cipher);
  const perLut = greatest(data.tables['diehl-table2'], (row) =>
    Number(row.throughput_per_area_mbps_per_lut),
  );
  const perSlice = greatest(
    data.tables['diehl-table5'].filter(({ study }) => study === diehlStudy),
    (row) => Number(row.throughput_per_area_mbps_per_slice),
  );
  return [
    {
      title: 'A thousand times faster holds for four of the six',
      text: `For those, hardware leads by ${Math.min(...fast).toFixed(0)} to ${Math.max(...fast).toFixed(0)} times. The lead is ${inWords(slow.map(({ cipher, lead }) => `${lead.toFixed(0)} times for ${cipher}`))}, whose circuits have narrow datapaths.`,
      evidence: arithmetic,
      table: 'table7',
    },
    {
      title: 'Software does not always draw less power',
      text: `It saves ${saving.toFixed(1)} % on average, about as the paper says. But ${inWords(hungry)} draw more in software than in hardware.`,
      evidence: arithmetic,
      table: 'table7',
    },
    {
      title: 'The best hardware depends on the unit of area',
      text: `${perLut?.cipher} leads for each LUT, which the text reports. For each slice ${perSlice?.cipher} leads, by a little.`,
      evidence: arithmetic,
      table: 'table5',
    },
    {
      title: 'Some of the software has help from hardware',
      text: 'The PRESENT program relies on added instructions for its permutation and key rotation. The first author’s program without them takes 77209 cycles, not 20014. AES uses instructions for field multiplication. The paper mentions extensions, but not which ciphers have them.',
      evidence: theirCode,
      table: 'table6',
    },
    {
      title: 'Two tables give different cycles for the same programs',
      text: 'Table III exceeds Table VI by two cycles for each byte of the block, probably for moving it in and out. Tables IV and VII fit Table VI, though the text names Table III. This explains most of the marked cells, and changes no ranking.',
      evidence: arithmetic,
      table: 'table4',
    },
    {
      title: 'LED probably has such help too',
      text: 'The published LED program, with only a field multiplication, takes 46801 cycles against the paper’s 29999. The processor’s manual describes a matrix unit for LED, whose program we did not find.',
      table: 'table6',
    },
    {
      title: 'The power is probably mostly static',
      text: 'It is the tool’s estimate for the whole chip, and varies little among twelve very different circuits. If so, energy per bit says little more than throughput does.',
      table: 'table7',
    },
  ];
}

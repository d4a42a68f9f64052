import type { CompareData } from '../../../../results/data';
import type { Row } from '../../../../results/published/schemas';
import { matchingRow } from '../../../../results/published/tables';
import { type Finding, theirCode } from './finding';

export function wetzels({ tables }: CompareData): Finding[] {
  const row = (design: Row<'wetzels-table3'>['design']): Row<'wetzels-table3'> =>
    matchingRow(tables, 'wetzels-table3', { design });
  const perSlice = (design: Row<'wetzels-table3'>['design'], cycles: number): string =>
    ((Number(row(design).throughput_per_area_mbps_per_slice) * 44) / cycles).toFixed(2);
  const [outer, mixed] = [row('outer-pipeline'), row('mixed-pipeline')];
  const slower = Number(outer.throughput_mbps) / Number(mixed.throughput_mbps);
  const larger = Number(mixed.area_slices) / Number(outer.area_slices);
  return [
    {
      title: 'The best iterative design becomes the last',
      text: `The formula counts 44 cycles a block for all three. The code takes 44 with the cache, 45 through RAM, and 89 with separate expansion, as each block expands the key again. That gives ${perSlice('iterative-integrated-cache', 44)}, ${perSlice('iterative-integrated-ram', 45)} and ${perSlice('iterative-separate-ram', 89)} Mbps per slice. Our core keeps the expanded key, which would restore the lead.`,
      evidence: theirCode,
      table: 'table3',
    },
    {
      title: 'Two designs decrypt at half speed',
      text: 'The paper gives one rate for both directions. In the two designs that expand keys beside the rounds, each decryption needs a dummy encryption before it: 89 cycles or more. Our cores need that only once for each key.',
      evidence: theirCode,
      table: 'table2',
    },
    {
      title: 'The pipelines need a key that holds still',
      text: 'All their registers hold data; the key schedule has none. A new key, or a change of direction, spoils every block in flight. So their rates are for a stream under one key.',
      evidence: theirCode,
      table: 'table1',
    },
    {
      title: 'Registers inside the rounds gain nothing here',
      text: `They work on the falling edge, so a round still takes a whole cycle and no further block gets in. The mixed pipeline is ${slower.toFixed(2)} times slower than the outer-round one, and ${larger.toFixed(2)} times larger. The authors rightly call it provisional; it does give correct results.`,
      evidence: theirCode,
      table: 'table3',
    },
    {
      title: 'The fastest rate may leave out the key schedule',
      text: `${outer.throughput_mbps} Mbps needs ${(Number(outer.throughput_mbps) / 64).toFixed(0)} MHz. That suits one round, but hardly 40 key steps in a chain. It probably holds only for a key that settled long before. The timing reports are not published.`,
      table: 'table2',
    },
  ];
}

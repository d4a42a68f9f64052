import { inWords } from '../../../../lib/text';
import type { CompareData } from '../../../../results/data';
import type { Finding } from './finding';

export function wijesinghe({ tables }: CompareData): Finding[] {
  const clocks = tables['wijesinghe-abstract']
    .filter((row) => row.throughput_mbps)
    .map((row) => {
      const cycles = 44 / Number(row.rounds_per_cycle);
      const mhz = (Number(row.throughput_mbps) * cycles) / Number(row.block_bits);
      return `${row.throughput_mbps} Mbps at ${cycles} cycles a block needs ${mhz.toFixed(0)} MHz`;
    });
  return [
    {
      title: 'The implied clocks are very high',
      text: `Even with no cycle for loading, ${inWords(clocks)}. That looks to be at the limit of an Artix-7, so the rates may be projected from timing slack. The full paper may well explain them.`,
      table: 'abstract',
    },
  ];
}

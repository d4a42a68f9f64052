import { inWords } from '../../../../lib/text';
import type { CompareData } from '../../../../results/data';
import type { Row } from '../../../../results/published/schemas';
import { matchingRow } from '../../../../results/published/tables';
import { arithmetic, type Finding, reading } from './finding';

export function shrivastava({ tables }: CompareData): Finding[] {
  const row = (
    device: Row<'shrivastava-table2'>['device'],
    config: 'A1' | 'A7' | 'A8',
  ): Row<'shrivastava-table2'> => matchingRow(tables, 'shrivastava-table2', { device, config });
  const perSlice = (one: Row<'shrivastava-table2'>): string =>
    ((64 * Number(one.fmax_mhz)) / Number(one.latency_cycles) / Number(one.area_slices)).toFixed(2);
  const atFmax = (['Spartan-6', 'Virtex-5', 'Spartan-3', 'Virtex-4'] as const).map(
    (device) =>
      `${perSlice(row(device, 'A8'))} against ${perSlice(row(device, 'A7'))} on ${device}`,
  );
  const [narrow, base] = [row('Spartan-6', 'A1'), row('Spartan-6', 'A8')];
  const saving = 100 * (1 - Number(narrow.area_luts) / Number(base.area_luts));
  const shares = tables['shrivastava-table2'].map(
    (one) => (100 * Number(one.static_power_mw)) / Number(one.total_power_mw),
  );
  const table = 'table2';
  return [
    {
      title: 'The winner depends on the clock',
      text: `A7 leads for each slice at a common 13.56 MHz. At each design’s own highest clock the plain A8 leads on all four devices, in Mbps per slice: ${inWords(atFmax)}.`,
      evidence: arithmetic,
      table,
    },
    {
      title: 'A7, A5 and A6 do not count the same things as the others',
      text: 'A7 reads its round keys from ROM. Its key is fixed when it is built, and its area has no key register or schedule. A5 and A6 keep state and key in block RAM, which is not reported.',
      evidence: reading,
      table,
    },
    {
      title: 'Most cycle counts are below the phases that the text describes',
      text: 'Loading, rounds and unloading add up to 43, 49, 109, 112 and 52 cycles, where the table has 42, 48, 105, 108 and 50. The counts 109 and 112 do turn up in the throughput columns. Our cores take the full counts.',
      evidence: arithmetic,
      table,
    },
    {
      title: 'The iterative design saves less than the text says',
      text: `The text credits A1 with 55.03 % fewer flip-flops than A8, but it has more: ${narrow.area_flip_flops} against ${base.area_flip_flops}. That percentage is A7’s. Its saving in LUTs on Spartan-6 is ${saving.toFixed(2)} %, not 34.65 %.`,
      evidence: arithmetic,
      table,
    },
    {
      title: 'Energy mostly reflects latency and the device',
      text: `It uses the power of the whole chip, of which ${Math.floor(Math.min(...shares))} % to over 99 % is static. Two cells for A7 are also five times too low. The text’s saving of about 80 % is the right one.`,
      evidence: arithmetic,
      table,
    },
    {
      title: 'Throughput per slice may come from an earlier build',
      text: 'Many of these cells for Spartan-6 and Virtex-5 fit other slice counts than those in their rows. It is safer to work the column out afresh than to quote it.',
      table,
    },
  ];
}

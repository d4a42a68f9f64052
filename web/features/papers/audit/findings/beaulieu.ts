import { designById } from '../../../../designs/registry';
import type { CompareData } from '../../../../results/data';
import { matchingRow } from '../../../../results/published/tables';
import { areaFormulaOf } from '../../../../results/synthesised/formulas';
import { arithmetic, type Finding, reading } from './finding';

export function beaulieu({ tables }: CompareData): Finding[] {
  const stored = matchingRow(tables, 'beaulieu-prose-own', { design: 'nkap, model only' });
  const complete = areaFormulaOf(designById('simon128_128-nkap'))?.ge ?? NaN;
  return [
    {
      title: 'Serial cores take longer than the text says',
      text: 'The text counts n(T + 2) cycles for bit-serial SIMON, with n the word size and T the rounds. Table 1 follows n(T + w), so it pays for loading all w words of the key, and likewise for SPECK. For SIMON 32/64 that is 576 cycles, not 544. The table is the safer one to quote, and our cores follow it.',
      evidence: arithmetic,
      table: 'table1',
    },
    {
      title: 'The pipeline that also decrypts has the figures of one that does not',
      text: 'Section 4 gives 87.2 Gbps in 110875 GE for a SIMON 128/256 that encrypts and decrypts. These are the unchanged figures of a row in Table 2. Just before, the paper says that the joint version was not built, and would add a few hundred gates.',
      evidence: reading,
      table: 'prose-own',
    },
    {
      title: 'One area estimate leaves out its NAND gates',
      text: `The ${stored.area_ge} GE for SIMON 128/128 with stored keys lacks the ${complete - Number(stored.area_ge)} NAND gates listed with it. The full sum is ${complete} GE. The synthesised areas of Table 2 are not affected.`,
      evidence: arithmetic,
      table: 'prose-own',
    },
    {
      title: 'The lead over other ciphers is only roughly known',
      text: 'Results at 90 nm are scaled by a plain 9/13, two rivals have no stated process, and full pipelines stand against much smaller designs. The margins could be quite different on one process at one size.',
      table: 'prose-comparisons',
    },
  ];
}

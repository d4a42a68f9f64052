import { sum } from 'd3-array';
import type { ReactNode } from 'react';
import type { Design } from '../../../designs/design';
import { figuresOf } from '../../../results/synthesised/results';
import { type Cell, cellAreas } from '../../../synthesis/cells';
import type { Synthesis } from '../../../synthesis/schemas';
import { Provenance } from '../../../ui/controls/Provenance';
import { number } from './format';
import { ShareBar } from './ShareBar';

const kinds: { label: string; cells: Cell[] }[] = [
  { label: 'flip-flops', cells: ['DFF', 'ENABLE_DFF', 'SCAN_DFF'] },
  { label: 'XOR gates', cells: ['XOR', 'XNOR'] },
  { label: 'full adders', cells: ['FULL_ADDER'] },
  { label: 'multiplexers', cells: ['MUX'] },
  { label: 'other gates', cells: ['INV', 'BUF', 'NAND', 'NOR', 'AND', 'OR'] },
];

// Blue and amber mean data and key, so the kinds of cell avoid them.
const colours = ['series-2', 'series-4', 'series-3', 'series-5', 'line-strong'];

export function AreaSplit({
  design,
  synthesis,
}: {
  design: Design;
  synthesis: Synthesis;
}): ReactNode {
  const gates = figuresOf(synthesis, 'gates', design.id);
  if (!gates) return null;
  const countOf = (cell: Cell): number => gates.cells[cell] ?? 0;
  const shares = kinds.map(({ label, cells }, index) => {
    const value = sum(cells, (cell) => countOf(cell) * cellAreas[cell]);
    return {
      label: `${number(sum(cells, countOf))} ${label}`,
      value,
      text: `${number(value, 2)} GE`,
      colour: colours[index] ?? '',
    };
  });

  return (
    <section>
      <h3>
        Where {number(gates.ge, 2)} GE go{' '}
        <Provenance origin="synthesised" detail={synthesis.gates[design.id]?.tool} />
      </h3>
      <ShareBar shares={shares} />
      {gates.roles && (
        <p>
          Of the flip-flops, {number(gates.roles.data)} hold data, {number(gates.roles.key)} key and{' '}
          {number(gates.roles.control)} control.
        </p>
      )}
    </section>
  );
}

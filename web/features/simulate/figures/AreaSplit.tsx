import type { ReactNode } from 'react';
import type { Design } from '../../../designs/design';
import { figuresOf } from '../../../results/synthesised/results';
import type { Synthesis } from '../../../synthesis/schemas';
import { Provenance } from '../../../ui/controls/Provenance';
import { cellShares } from './cellShares';
import { number } from './format';
import { ShareBar } from './ShareBar';

export function AreaSplit({
  design,
  synthesis,
}: {
  design: Design;
  synthesis: Synthesis;
}): ReactNode {
  const gates = figuresOf(synthesis, 'gates', design.id);
  if (!gates) return null;

  return (
    <section>
      <h3>
        Where {number(gates.ge, 2)} GE go{' '}
        <Provenance origin="synthesised" detail={synthesis.gates[design.id]?.tool} />
      </h3>
      <ShareBar shares={cellShares(gates.cells)} />
      {gates.roles && (
        <p>
          Of the flip-flops, {number(gates.roles.data)} hold data, {number(gates.roles.key)} key and{' '}
          {number(gates.roles.control)} control.
        </p>
      )}
    </section>
  );
}

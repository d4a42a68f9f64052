import { type ReactNode, useMemo } from 'react';
import { DiagramView, type Marks } from '../../../ui/diagrams/DiagramView';
import type { Diagram, StateBit } from '../../../ui/diagrams/model';
import type { Snapshot } from '../session';
import { holdUnit, showSignal, useSimulate } from '../store';

interface Props {
  snapshot: Snapshot;
  diagram: Diagram;
  marks?: Marks;
  onOpenModule?: (path: string) => void;
}

const trace = (bit: StateBit): void => useSimulate.setState({ traced: { ...bit, earlier: false } });

/** A diagram at the cursor, which shares the screen's selected signal and traced bit. */
export function LiveDiagram({ snapshot: { moment, unit }, ...props }: Props): ReactNode {
  const signal = useSimulate((state) => state.signal);
  const traced = useSimulate((state) => state.traced);
  const shown = useMemo(() => ({ ...moment, traced }), [moment, traced]);
  return (
    <DiagramView
      {...props}
      moment={shown}
      selectedSignal={signal}
      openUnit={unit}
      onSelectSignal={showSignal}
      onOpenUnit={holdUnit}
      onTrace={trace}
    />
  );
}

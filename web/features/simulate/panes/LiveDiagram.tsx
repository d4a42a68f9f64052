import type { ReactNode } from 'react';
import { DiagramView, type Marks } from '../../../ui/diagrams/DiagramView';
import type { Diagram } from '../../../ui/diagrams/model';
import type { Snapshot } from '../session';
import { holdUnit, showSignal, useSimulate } from '../store';

interface Props {
  snapshot: Snapshot;
  diagram: Diagram;
  marks?: Marks;
  onOpenModule?: (path: string) => void;
}

/** A diagram at the cursor, which shares the screen's selected signal. */
export function LiveDiagram({ snapshot: { moment, unit }, ...props }: Props): ReactNode {
  const signal = useSimulate((state) => state.signal);
  return (
    <DiagramView
      {...props}
      moment={moment}
      selectedSignal={signal}
      openUnit={unit}
      onSelectSignal={showSignal}
      onOpenUnit={holdUnit}
    />
  );
}

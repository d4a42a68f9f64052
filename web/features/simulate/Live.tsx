import type { ComponentType, ReactNode } from 'react';
import type { Snapshot } from './session';
import { useSimulate } from './store';

/** Gives a pane the snapshot, so that a step renders the pane and not the layout round it. */
export function Live({ pane: Pane }: { pane: ComponentType<{ snapshot: Snapshot }> }): ReactNode {
  const snapshot = useSimulate((state) => state.snapshot);
  return snapshot && <Pane snapshot={snapshot} />;
}

import type { ReactNode } from 'react';
import { DiagramView } from '../../../ui/diagrams/DiagramView';
import { modeDiagram } from './modeDiagram';
import type { Diagram } from '../../../ui/diagrams/model';
import { hasModeStrip, type Snapshot } from '../session';
import { holdUnit, showSignal } from '../store';

export function modeDiagramOf(
  { session, moment, passing }: Snapshot,
  guessing = false,
): Diagram | undefined {
  const { design, message, run } = session;
  if (!hasModeStrip(session) || !passing) return undefined;
  const isOut = moment.frame.sample >= passing.lastOut * run.facts.samplesPerCycle;
  const state = isOut ? (guessing ? 'hidden' : 'out') : 'awaited';
  return modeDiagram(
    run.facts.signals,
    { cipher: design.cipher, message, passing, state },
    session.bytes,
  );
}

/** One block's way through the mode and the core. */
export default function ModeStrip(props: { snapshot: Snapshot; guessing: boolean }): ReactNode {
  const { snapshot, guessing } = props;
  const diagram = modeDiagramOf(snapshot, guessing);
  return (
    diagram && (
      <DiagramView
        diagram={diagram}
        moment={snapshot.moment}
        openUnit={snapshot.unit}
        onSelectSignal={showSignal}
        onOpenUnit={holdUnit}
      />
    )
  );
}

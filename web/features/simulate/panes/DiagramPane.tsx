import type { ReactNode } from 'react';
import type { Marks } from '../../../ui/diagrams/DiagramView';
import { signalsWrittenBy } from '../../../ui/diagrams/marks';
import { onDemand } from '../../../ui/onDemand';
import { hasModeStrip, type Snapshot } from '../session';
import { holdUnit, jumpTo, useSimulate } from '../store';
import { Invitation } from './Invitation';
import { LiveDiagram } from './LiveDiagram';
import styles from './panes.module.css';

const ModeStrip = onDemand(() => import('./ModeStrip'));
const Schematic = onDemand(
  () => import('../schematic/Schematic'),
  <div className={styles.drawing} />,
);

export function DiagramPane({ snapshot, marks }: { snapshot: Snapshot; marks?: Marks }): ReactNode {
  const { session, moment, previous, unit, rounds, passing } = snapshot;
  const held = useSimulate((state) => state.unit !== undefined);
  const playing = useSimulate((state) => state.playing);
  const side = useSimulate((state) => state.side);
  const view = session.viewOf(unit);

  const remark = !marks?.hidden.size && view.remark?.(moment, rounds, session.run.facts.unended);

  const stage = view.stages?.findLast((each) => each.unit <= unit);
  const isEmpty = stage && !marks?.hidden.size && !moment.workAt(stage.unit);

  const drawing = session.design.built?.words ? (
    <Schematic snapshot={snapshot} marks={marks} />
  ) : (
    <div tabIndex={0} role="group" aria-label="Drawing" className={styles.drawing}>
      <LiveDiagram snapshot={snapshot} diagram={view.diagram} marks={marks} />
    </div>
  );

  return (
    <section className={styles.pane} aria-label="Diagram">
      <Invitation />
      {view.Workspace ? (
        <view.Workspace
          drawing={drawing}
          run={session.run}
          moment={moment}
          previous={previous}
          side={side}
          onSide={(chosen) => useSimulate.setState({ side: chosen })}
          onCursor={jumpTo}
        />
      ) : (
        drawing
      )}
      {hasModeStrip(session) && passing && (
        <div tabIndex={0} role="group" aria-label="The mode’s XOR" className={styles.mode}>
          <ModeStrip snapshot={snapshot} guessing={Boolean(marks?.hidden.size)} />
        </div>
      )}
      <div className={styles.narration}>
        <p aria-live={playing ? 'off' : 'polite'} data-testid="narration">
          {view.narrate(moment, marks && signalsWrittenBy(marks.hidden))}
          {isEmpty && <b> The open {stage.label} is empty.</b>}
          {remark && <span className={styles.fault}> {remark}</span>}
        </p>
        {held && (
          <button className="link small" onClick={() => holdUnit()}>
            Follow the block again
          </button>
        )}
      </div>
    </section>
  );
}

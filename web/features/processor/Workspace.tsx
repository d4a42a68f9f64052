import { type ComponentType, type ReactNode, useState } from 'react';
import type { Line } from '../../designs/firmware/assembler';
import { Choice } from '../../ui/controls/Choice';
import { Failure } from '../../ui/controls/Failure';
import { sides, type WorkspaceProps } from '../../ui/diagrams/view';
import { AgainstPaper } from './AgainstPaper';
import { CycleShares } from './CycleShares';
import { Listing } from './Listing';
import { Memory } from './Memory';
import { lineAt, type Loaded } from './processor';
import { nextArrival } from './profile';
import { useProfile } from './useProfile';
import styles from './workspace.module.css';

const sideNames = { processor: 'Processor', cycles: 'Where cycles go', paper: 'Against the paper' };

function Workspace(props: WorkspaceProps & { loaded: Loaded }): ReactNode {
  const { loaded, drawing, run, moment, side, onSide, onCursor } = props;
  const { core, program } = loaded;
  const { frame, segment } = moment;
  const { profile, latest, error, retry } = useProfile(run, segment.block);
  const [missed, setMissed] = useState<{ line: Line; sample: number; run: object }>();

  function runTo(line: Line): void {
    if (!profile) return;
    const cycle = nextArrival(line, profile, frame.sample);
    if (cycle === undefined) setMissed({ line, sample: frame.sample, run });
    else onCursor(cycle);
  }

  function content(): ReactNode {
    if (error)
      return <Failure title="The cycles were not counted" message={error} onRetry={retry} />;
    if (side === 'processor') return drawing;
    if (!profile) return <p className={`${styles.report} muted`}>Counting cycles…</p>;
    if (side === 'cycles') return <CycleShares program={program} profile={profile} />;
    return <AgainstPaper loaded={loaded} profile={profile} />;
  }

  return (
    <div className={styles.workspace}>
      <div className={styles.software}>
        <Listing
          program={program}
          current={lineAt(program, frame)}
          profile={latest}
          onRunTo={runTo}
        />
        <p className={styles.missed} role="status">
          {missed?.run === run &&
            missed.sample === frame.sample &&
            `The program does not reach line ${missed.line.number} ${profile?.ended ? 'in this block' : 'before it is stopped'}.`}
        </p>
        <Memory core={core} frame={frame} />
      </div>
      <div className={styles.side}>
        <Choice
          label="Beside the listing"
          value={side}
          options={sides.map((value) => ({ value, label: sideNames[value] }))}
          onChange={onSide}
        />
        <div key={side} role="group" aria-label="The processor and its program" tabIndex={0}>
          {content()}
        </div>
      </div>
    </div>
  );
}

export const workspaceFor = (loaded: Loaded): ComponentType<WorkspaceProps> =>
  function LoadedWorkspace(props) {
    return <Workspace {...props} loaded={loaded} />;
  };

import type { ReactNode } from 'react';
import { StageChart } from '../../../ui/waves/StageChart';
import type { TimeProps } from '../../../ui/waves/TimeChart';
import { ToggleChart } from '../../../ui/waves/ToggleChart';
import { commands } from '../commands';
import { withRandomBlocks } from '../form';
import type { Session, Snapshot } from '../session';
import { edit, holdUnit, useSimulate } from '../store';
import { useToggles, useTogglesNote } from '../useToggles';

function StageHint({ session: { design, run } }: { session: Session }): ReactNode {
  if (run.facts.blocks > 1) {
    return (
      <>
        Each block has its own colour; a blank is a bubble. Click a stage to open it, or{' '}
        <button className="link" onClick={commands.stream.run}>
          change the stream
        </button>
        .
      </>
    );
  }
  const fill = (): void => edit(withRandomBlocks(useSimulate.getState().form, design.cipher, 23));
  return (
    <>
      <p>A single block leaves most stages empty.</p>
      <button className="link" onClick={fill}>
        Send 24 blocks
      </button>
    </>
  );
}

function Toggles({ session, ...time }: TimeProps & { session: Session }): ReactNode {
  const toggles = useToggles(session);
  const note = useTogglesNote();
  return toggles ? (
    <ToggleChart {...time} toggles={toggles} />
  ) : (
    <p className="muted small">
      &nbsp;{note}{' '}
      <button className="link" onClick={() => useSimulate.setState({ chart: 'waves' })}>
        Show the waves
      </button>
    </p>
  );
}

interface Props extends TimeProps {
  chart: 'stages' | 'toggles';
  snapshot: Snapshot;
}

/** The charts that can take the place of the waveforms. */
export default function OtherChart({
  chart,
  snapshot: { session, unit },
  ...time
}: Props): ReactNode {
  if (chart === 'toggles') return <Toggles session={session} {...time} />;
  return (
    <StageChart
      {...time}
      stages={session.viewOf(0).stages ?? []}
      openUnit={unit}
      aside={<StageHint session={session} />}
      onOpen={holdUnit}
    />
  );
}

import { memo, type ReactNode } from 'react';
import type { Phase } from '../../../sim/timeline';
import type { Lane } from './lane';
import styles from './race.module.css';

const roles: Record<Phase, string> = {
  wait: '',
  key: 'key',
  load: 'control',
  out: 'control',
  round: 'data',
};

/** What a lane does in each cycle, with a tick for each result. Rounds stand tallest. */
const Phases = memo(function Phases({
  lane: { segments, blocks, cycles },
}: {
  lane: Lane;
}): ReactNode {
  const starts = segments.filter(({ phase }, index) => phase !== segments[index - 1]?.phase);
  const heights: Record<Phase, number> = { wait: 1, load: 4, out: 4, key: 7, round: 10 };
  return (
    <svg viewBox={`0 0 ${cycles} 14`} preserveAspectRatio="none" aria-hidden>
      {starts.map(({ start, phase }, index) => (
        <rect
          key={start}
          data-role={roles[phase]}
          x={start}
          width={(starts[index + 1]?.start ?? cycles) - start}
          y={12 - heights[phase]}
          height={heights[phase]}
        />
      ))}
      <path d={blocks.map(({ lastOut }) => `M${lastOut + 1},0v14`).join('')} />
    </svg>
  );
});

interface Props {
  lane: Lane;
  /** Of the longest lane. */
  share: number;
  cycle: number;
}

export function Track({ lane, share, cycle }: Props): ReactNode {
  return (
    <div className={styles.track}>
      <div style={{ width: `${100 * share}%` }}>
        <Phases lane={lane} />
        <span style={{ left: `${(100 * cycle) / lane.cycles}%` }} />
      </div>
    </div>
  );
}

export function TrackLegend(): ReactNode {
  return (
    <p className={`small muted ${styles.legend}`}>
      <span data-role="data">rounds</span>
      <span data-role="key">key set-up</span>
      <span data-role="control">load and unload</span>A tick marks each result.
    </p>
  );
}

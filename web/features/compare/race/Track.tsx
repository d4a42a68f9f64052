import { memo, type ReactNode } from 'react';
import type { Phase } from '../../../engine/runs/timeline';
import { keyStarts, type Lane, periodsUntil } from './lane';
import styles from './race.module.css';

const roles: Record<Phase, string> = {
  wait: '',
  key: 'key',
  load: 'control',
  out: 'control',
  round: 'data',
  work: 'data',
};

/** What a lane does in each cycle, with a tick for each result. Rounds stand tallest. */
const Phases = memo(function Phases({ lane, wait }: Pick<Props, 'lane' | 'wait'>): ReactNode {
  const { segments, blocks, cycles } = lane;
  const x = (cycle: number): number => periodsUntil(lane, cycle, wait);
  const results = blocks.filter((_, index) => !lane.message.blocks[index]?.silent);
  const starts = segments.filter(({ phase }, index) => phase !== segments[index - 1]?.phase);
  const heights: Record<Phase, number> = { wait: 1, load: 4, out: 4, key: 7, round: 10, work: 10 };
  return (
    <svg viewBox={`0 0 ${x(cycles)} 14`} preserveAspectRatio="none" aria-hidden>
      {starts.map(({ start, phase }, index) => (
        <rect
          key={start}
          data-role={roles[phase]}
          x={x(start)}
          width={x(starts[index + 1]?.start ?? cycles) - x(start)}
          y={12 - heights[phase]}
          height={heights[phase]}
        />
      ))}
      {wait > 0 &&
        keyStarts(lane).map((start) => (
          <g key={start}>
            <rect data-blank x={x(start)} width={wait} height={14} />
            <rect
              data-role="key"
              x={x(start)}
              width={wait}
              y={12 - heights.key}
              height={heights.key}
            />
          </g>
        ))}
      <path d={results.map(({ lastOut }) => `M${x(lastOut + 1)},0v14`).join('')} />
    </svg>
  );
});

interface Props {
  lane: Lane;
  /** Of the longest lane. */
  share: number;
  /** How much of it is behind, from 0 to 1. */
  done: number;
  /** For each key to settle, in periods of its clock. */
  wait: number;
}

export function Track({ lane, share, done, wait }: Props): ReactNode {
  return (
    <div className={styles.track}>
      <div style={{ width: `${100 * share}%` }}>
        <Phases lane={lane} wait={wait} />
        <span style={{ left: `${100 * done}%` }} />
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

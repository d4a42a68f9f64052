import type { MouseEvent, ReactNode } from 'react';
import { at } from '../../../lib/arrays';
import { clamp } from '../../../lib/maths';
import { Lines, Plot } from '../plots/Plot';
import plots from '../plots/plots.module.css';
import styles from './dfa.module.css';
import type { Finding } from './evidence';

interface Props {
  keyBits: number;
  findings: Finding[];
  /** From 1. */
  shown: number;
  onPick: (fault: number) => void;
}

export function CandidatesPlot({ keyBits, findings, shown, onPick }: Props): ReactNode {
  const levels = [keyBits, ...findings.map(({ bitsLeft }) => bitsLeft)];
  const end = 1.04 * Math.max(findings.length, 3);

  function pick({ clientX, currentTarget }: MouseEvent): void {
    const { left, width } = currentTarget.getBoundingClientRect();
    onPick(clamp(Math.round(((clientX - left) / width) * end), 1, findings.length));
  }

  return (
    <Plot
      label="The logarithm of the number of candidate keys, against the number of faults"
      height={17}
      x={{ title: 'Faults', domain: [0, end], kind: 'whole' }}
      y={{ title: 'Candidate keys, as a power of 2', domain: [0, 1.03 * keyBits], kind: 'whole' }}
    >
      {({ x, y }) => {
        const stairs = levels.flatMap((level, fault): [number, number][] => [
          [x(fault), y(levels[fault - 1] ?? level)],
          [x(fault), y(level)],
        ]);
        return (
          <>
            <Lines data-line="right" runs={[stairs]} />
            <g
              className={plots.marked}
              transform={`translate(${x(shown)},${y(at(levels, shown))})`}
            >
              <circle r={6} />
              <circle r={6} />
            </g>
            <rect
              className={styles.picker}
              x={x(0)}
              y={y(keyBits)}
              width={x(end) - x(0)}
              height={y(0) - y(keyBits)}
              onClick={pick}
            />
          </>
        );
      }}
    </Plot>
  );
}

import { max } from 'd3-array';
import { format } from 'd3-format';
import type { ReactNode } from 'react';
import { at } from '../../../lib/arrays';
import { Lines, Plot, type PlotAxis } from '../plots/Plot';
import styles from './probing.module.css';
import type { Probing } from './study';

const height = 13;

/** Both plots share it. Scores below 1 lie on its floor. */
function scoreAxis({ growth }: Probing): PlotAxis {
  const highest = max(growth, ({ minusLog10P }) => minusLog10P) ?? 0;
  return { title: 'Highest −log₁₀ p', domain: [1, Math.max(20, 1.5 * highest)], kind: 'log' };
}

export function OverTraces({ result, traces }: { result: Probing; traces: number }): ReactNode {
  const { growth } = result;
  const domain: [number, number] = [at(growth, 0).traces / 1.5, 1.5 * traces];
  return (
    <Plot
      label="The highest −log₁₀ p of any probe, against the number of traces"
      height={height}
      x={{ title: 'Traces', domain, kind: 'log', format: format('~s') }}
      y={scoreAxis(result)}
    >
      {({ x, y }) => {
        const points = growth.map((stage): [number, number] => [
          x(stage.traces),
          y(Math.max(1, stage.minusLog10P)),
        ]);
        const thresholds: [number, number][] = [
          [x(domain[0]), y(at(growth, 0).threshold)],
          ...growth.map((stage): [number, number] => [x(stage.traces), y(stage.threshold)]),
          [x(domain[1]), y(result.threshold)],
        ];
        return (
          <>
            <Lines data-line="chance" runs={[thresholds]} />
            <Lines data-line="trace" runs={[points]} />
            {points.map(([cx, cy]) => (
              <circle key={cx} className={styles.stage} cx={cx} cy={cy} r={3} />
            ))}
          </>
        );
      }}
    </Plot>
  );
}

export function OverCycles({ result }: { result: Probing }): ReactNode {
  const { byCycle, threshold } = result;
  const last = Math.max(1, byCycle.length - 1);
  return (
    <Plot
      label="The highest −log₁₀ p of any probe in each cycle"
      height={height}
      x={{ title: 'Cycles since the block began', domain: [0, last], kind: 'whole' }}
      y={scoreAxis(result)}
    >
      {({ x, y }) => (
        <>
          <Lines data-line="chance" runs={[[0, last].map((cycle) => [x(cycle), y(threshold)])]} />
          <Lines
            data-line="trace"
            runs={[byCycle.map((score, cycle) => [x(cycle), y(Math.max(1, score))])]}
          />
        </>
      )}
    </Plot>
  );
}

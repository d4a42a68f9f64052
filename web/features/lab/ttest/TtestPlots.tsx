import { max } from 'd3-array';
import { format } from 'd3-format';
import type { KeyboardEvent, MouseEvent, ReactNode } from 'react';
import { at } from '../../../lib/arrays';
import { clamp } from '../../../lib/maths';
import { fewestTraces } from '../bench/counts';
import { Lines, Plot } from '../plots/Plot';
import { latestPeak, type Peak, type Ttest } from './study';
import styles from './ttest.module.css';
import { tText } from './words';

interface CycleProps {
  result: Ttest;
  cycle: number;
  onChoose: (cycle: number) => void;
}

const reachOfClick = 6;

/** A click chooses the highest peak near it, and the arrow keys move on from there. */
export function OverCycles({ result, cycle, onChoose }: CycleProps): ReactNode {
  const { t, tested } = result;
  const { threshold, height } = latestPeak(result);
  const reach = 1.1 * Math.max(height, 1.3 * threshold);
  const last = t.length - 1;

  function onKeyDown(event: KeyboardEvent): void {
    const step = { ArrowRight: 1, ArrowUp: 1, ArrowLeft: -1, ArrowDown: -1 }[event.key];
    if (!step) return;
    event.preventDefault();
    onChoose(clamp(cycle + step, 0, last));
  }

  return (
    <div
      className={styles.chooser}
      role="slider"
      tabIndex={0}
      aria-label="Cycle to explain"
      aria-valuemin={0}
      aria-valuemax={last}
      aria-valuenow={cycle}
      aria-valuetext={`Cycle ${cycle}, where t is ${tText(at(t, cycle))}`}
      onKeyDown={onKeyDown}
    >
      <Plot
        label="Welch’s t in each cycle"
        height={14}
        x={{ title: 'Cycles since the block began', domain: [0, last], kind: 'whole' }}
        y={{ title: 'Welch’s t', domain: [-reach, reach] }}
      >
        {({ x, y }) => {
          const point = (each: number): [number, number] => [
            x(each),
            y(clamp(at(t, each), -reach, reach)),
          ];
          const between = (from: number, to: number): Record<string, number> => ({
            ...{ x: x(from), width: x(to) - x(from) },
            ...{ y: y(reach), height: y(-reach) - y(reach) },
          });
          function onClick({ clientX, currentTarget }: MouseEvent): void {
            const { left, width } = currentTarget.getBoundingClientRect();
            const near = (shift: number): number =>
              clamp(Math.round(((clientX - left + shift) / width) * last), 0, last);
            const heights = t.subarray(near(-reachOfClick), near(reachOfClick) + 1).map(Math.abs);
            onChoose(near(-reachOfClick) + heights.indexOf(max(heights) ?? 0));
          }
          const [cx, cy] = point(cycle);
          return (
            <>
              {tested.from > 0 && (
                <>
                  <rect className={styles.leftOut} {...between(0, tested.from - 0.5)} />
                  <rect className={styles.leftOut} {...between(tested.to - 0.5, last)} />
                </>
              )}
              <Lines
                data-line="chance"
                runs={[threshold, -threshold].map((level) => [
                  [x(0), y(level)],
                  [x(last), y(level)],
                ])}
              />
              <Lines data-line="trace" runs={[Array.from(t, (_, each) => point(each))]} />
              <circle className={styles.chosen} cx={cx} cy={cy} r={5} />
              <rect className={styles.target} {...between(0, last)} onClick={onClick} />
            </>
          );
        }}
      </Plot>
    </div>
  );
}

export function OverTraces({ result, traces }: { result: Ttest; traces: number }): ReactNode {
  const { peaks } = result;
  const top = 1.3 * Math.max(10, ...peaks.map(({ height }) => height));
  return (
    <Plot
      label="The highest |t| of any cycle, against the number of traces"
      height={13}
      x={{
        title: 'Traces',
        domain: [fewestTraces, Math.max(traces, 2 * fewestTraces)],
        kind: 'log',
        format: format('~s'),
      }}
      y={{ title: 'Highest |t|', domain: [1, top], kind: 'log' }}
    >
      {({ x, y }) => {
        const runOf = (value: (peak: Peak) => number): [number, number][][] => [
          peaks.map((peak) => [x(peak.traces), y(clamp(value(peak), 1, top))]),
        ];
        return (
          <>
            <Lines data-line="chance" runs={runOf(({ threshold }) => threshold)} />
            <Lines data-line="trace" runs={runOf(({ height }) => height)} />
          </>
        );
      }}
    </Plot>
  );
}

import type { ReactNode } from 'react';
import styles from './charts.module.css';
import { textWidth } from './labels';
import type { AxisSpec } from './plot';
import type { Scatter } from './scatter';

interface Props {
  scatter: Pick<Scatter, 'frame' | 'x' | 'y'>;
  xAxis: AxisSpec;
  yAxis: AxisSpec;
}

/** The middle of a pixel, where a hairline is sharp. */
const crisp = (position: number): number => Math.floor(position) + 0.5;

export function Axes({ scatter: { frame, x, y }, xAxis, yAxis }: Props): ReactNode {
  const { left, top, right, bottom } = frame;
  const lines = (across: number[], up: number[]): string =>
    [
      ...across.map((value) => `M${crisp(x.position(value))},${top}V${bottom}`),
      ...up.map((value) => `M${left},${crisp(y.position(value))}H${right}`),
    ].join('');

  return (
    <g className={styles.axes} aria-hidden>
      <path className={styles.fineGrid} d={lines(x.grid, y.grid)} />
      <path className={styles.grid} d={lines(x.ticks, y.ticks)} />
      <path className={styles.frame} d={`M${crisp(left)},${top}V${crisp(bottom)}H${right}`} />
      {x.ticks.map((value) => {
        const text = xAxis.format(value);
        const middle = Math.min(x.position(value), right - textWidth(text) / 2);
        return (
          <text key={value} x={middle} y={bottom + 16} textAnchor="middle">
            {text}
          </text>
        );
      })}
      {y.ticks.map((value) => (
        <text key={value} x={left - 6} y={y.position(value)} dy="0.35em" textAnchor="end">
          {yAxis.format(value)}
        </text>
      ))}
      <text className={styles.title} x={right} y={bottom + 35} textAnchor="end">
        {xAxis.title}
      </text>
      <text className={styles.title} y={top - 10}>
        {yAxis.title}
      </text>
    </g>
  );
}

import { max } from 'd3-array';
import { scaleLinear } from 'd3-scale';
import type { ReactNode, SVGProps } from 'react';
import { Axes } from '../../../ui/charts/Axes';
import { labelSize, textWidth } from '../../../ui/charts/labels';
import { logAxis, type ValueAxis } from '../../../ui/charts/logAxis';
import { useSize } from '../../../ui/useSize';
import plots from './plots.module.css';

export interface PlotAxis {
  title: string;
  domain: [number, number];
  format?: (value: number) => string;
  /** `whole` is linear, with ticks on whole numbers only. `each` has a tick on as many as fit. */
  kind?: 'log' | 'whole' | 'each';
}

export interface Placed {
  x: (value: number) => number;
  y: (value: number) => number;
}

interface Props {
  label: string;
  /** In rem. */
  height: number;
  x: PlotAxis;
  y: PlotAxis;
  children: (placed: Placed) => ReactNode;
}

const margin = { top: 24, right: 4, bottom: 40 };
const spacing = { x: 56, y: 34, each: 14 };
const grouped = (value: number): string => value.toLocaleString('en').replace('-', '−');

function axisOf({ domain, kind }: PlotAxis, ends: [number, number], gap: number): ValueAxis {
  if (kind === 'log') return logAxis(domain, ends, gap);
  const position = scaleLinear(domain, ends);
  const length = Math.abs(ends[1] - ends[0]);
  if (kind !== 'each') {
    const ticks = position.ticks(Math.max(3, length / gap / 1.3));
    return { position, domain, grid: [], ticks: kind ? ticks.filter(Number.isInteger) : ticks };
  }
  const count = Math.abs(domain[1] - domain[0]);
  const stride = Math.ceil((count * spacing.each) / length);
  const ticks = Array.from({ length: Math.ceil(count / stride) }, (_, index) => index * stride);
  return { position, domain, grid: [], ticks };
}

/** Two axes, as wide as the page allows, and what `children` draws between them. */
export function Plot({ label, height: rem, x, y, children }: Props): ReactNode {
  const [ref, size] = useSize();
  // The drawing grows with the page's root font.
  const height = 16 * rem;
  const width = size.height && (size.width * height) / size.height;
  const [xAxis, yAxis] = [
    { format: grouped, ...x },
    { format: grouped, ...y },
  ];
  const [right, bottom] = [width - margin.right, height - margin.bottom];
  const up = axisOf(y, [bottom, margin.top], spacing.y);
  const left = Math.max(36, Math.ceil(max(up.ticks.map(yAxis.format), textWidth) ?? 0) + 8);
  const across = axisOf(x, [left, right], spacing.x);
  const frame = { left, top: margin.top, right, bottom };

  return (
    <div ref={ref} className={plots.plot} data-plot={label} style={{ height: `${rem}rem` }}>
      {right > left && (
        <svg viewBox={`0 0 ${width} ${height}`} fontSize={labelSize} role="img" aria-label={label}>
          <Axes scatter={{ frame, x: across, y: up }} xAxis={xAxis} yAxis={yAxis} />
          {children({ x: across.position, y: up.position })}
        </svg>
      )}
    </div>
  );
}

/** Each run of points is one line. */
export function Lines({
  runs,
  ...attributes
}: { runs: [number, number][][] } & SVGProps<SVGPathElement>): ReactNode {
  const point = ([x, y]: [number, number]): string => `${x.toFixed(1)},${y.toFixed(1)}`;
  return <path d={runs.map((run) => `M${run.map(point).join('L')}`).join('')} {...attributes} />;
}

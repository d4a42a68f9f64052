import { memo, type ReactNode } from 'react';
import { legendRow, legendSample } from './legend';
import { markAttributes, Marker, Ring } from './Marker';
import { axisRoom, type ScatterLayout } from './scatter';
import styles from './scatter.module.css';
import { fewSeries } from './scatterLines';

interface Props {
  layout: ScatterLayout;
}

/** Everything under the marks, cut off at the frame. */
export function Underlay({ layout, activeSeries }: Props & { activeSeries?: string }): ReactNode {
  const { left, top, right, bottom } = layout.frame;
  const [width, height] = [Math.max(0, right - left), Math.max(0, bottom - top)];
  const leaders = [...layout.labels.values()].map(({ leader }) => leader && `M${leader.join('L')}`);
  const box = { x: left, y: top, width, height, viewBox: `${left} ${top} ${width} ${height}` };
  return (
    <svg {...box} aria-hidden>
      <path className={styles.ratio} d={layout.ratios} />
      {layout.dots.map(({ colour, path }, index) => (
        <path key={index} className={styles.crowd} d={path} style={{ fill: colour }} />
      ))}
      <path className={styles.front} d={layout.front} data-front />
      <path className={styles.trail} d={layout.trails} />
      <path className={styles.leader} d={layout.origins + leaders.join('')} />
      {layout.series.map(({ series, colour, path }) => (
        <path
          key={series}
          className={styles.series}
          data-active={series === activeSeries}
          data-few={layout.series.length <= fewSeries}
          d={path}
          style={{ stroke: colour }}
        />
      ))}
      <path className={styles.link} d={layout.links} />
    </svg>
  );
}

/** Pointing at a mark draws none of them again. */
export const Marks = memo(function Marks({
  layout,
  selectedId,
  selected,
}: Props & { selectedId: string; selected?: string }): ReactNode {
  return (
    <>
      <g className={styles.labels} data-labels aria-hidden>
        {[...layout.labels].map(([owner, box], index) => (
          <text
            key={index}
            className={'datum' in owner ? undefined : styles.aside}
            x={box.x}
            y={box.bottom}
            dy="-0.15em"
            textAnchor={box.align}
          >
            {box.text}
          </text>
        ))}
      </g>
      <g aria-hidden>
        {layout.marks.map(
          ({ datum, x, y }) => datum.style.flagged && <Ring key={datum.id} x={x} y={y} />,
        )}
      </g>
      {layout.marks.map(({ datum, x, y }) => (
        <path
          key={datum.id}
          id={datum.id === selected ? selectedId : undefined}
          role="option"
          aria-label={datum.description}
          aria-selected={datum.id === selected}
          opacity={datum.faded ? 0.3 : undefined}
          {...markAttributes(datum.style, x, y)}
        />
      ))}
    </>
  );
});

export function Legend({ layout: { legend, frame } }: Props): ReactNode {
  const top = frame.bottom + axisRoom + legendRow / 2;
  return (
    <g className={styles.legend} aria-hidden>
      {legend.items.map(({ text, mark, line, x, y }, index) => (
        <g key={index} transform={`translate(${x + 10},${top + y})`}>
          {line ? <path className={styles[line]} d="M-8,0H8" /> : <Marker {...mark} />}
          <text x={legendSample - 10} dy="0.35em">
            {text}
          </text>
        </g>
      ))}
    </g>
  );
}

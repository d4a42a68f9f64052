import type { ReactNode } from 'react';
import styles from './charts.module.css';
import { type MarkStyle, ringRadius, shapes } from './shapes';

/** A mark around the origin of an SVG group. Without a shape it is the ring alone. */
export function Marker({ shape, colour, hollow, stem, flagged }: Partial<MarkStyle>): ReactNode {
  return (
    <>
      {flagged && <circle className={styles.ring} r={ringRadius} pathLength={32} />}
      {stem !== undefined && (
        <path
          d={hollow ? 'M0,-4.5V-9' : 'M0,0V-8'}
          transform={`rotate(${stem})`}
          style={{ stroke: colour, strokeWidth: 1.4 }}
        />
      )}
      {shape && (
        <path
          className={hollow ? styles.hollow : styles.solid}
          d={shapes[shape]}
          transform={hollow ? 'scale(1.08)' : 'scale(0.85)'}
          style={{ color: colour }}
        />
      )}
    </>
  );
}

/** A mark in a line of text, as in a table. */
export function Swatch(style: Partial<MarkStyle>): ReactNode {
  return (
    <svg className={styles.swatch} viewBox="-10 -10 20 20" aria-hidden>
      <Marker {...style} />
    </svg>
  );
}

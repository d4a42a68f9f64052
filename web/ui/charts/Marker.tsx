import type { ReactNode, SVGProps } from 'react';
import styles from './charts.module.css';
import { markPath, type MarkStyle, ringRadius } from './shapes';

/** The attributes of the path that draws a mark, without its ring. */
export const markAttributes = (
  look: Omit<MarkStyle, 'colour'> & { colour?: string },
  x?: number,
  y?: number,
): SVGProps<SVGPathElement> => ({
  className: look.hollow ? styles.hollow : styles.solid,
  d: markPath(look, x, y),
  style: { color: look.colour },
});

export function Ring({ x, y }: { x?: number; y?: number }): ReactNode {
  return <circle className={styles.ring} cx={x} cy={y} r={ringRadius} pathLength={32} />;
}

/** A mark around the origin of an SVG group. Without a shape it is the ring alone. */
export function Marker({ shape, ...look }: Partial<MarkStyle>): ReactNode {
  return (
    <>
      {look.flagged && <Ring />}
      {shape && <path {...markAttributes({ shape, ...look })} />}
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

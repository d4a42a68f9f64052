import { range } from 'd3-array';

/** Corners on a circle, the first at `turn` of a full turn from the top. Radii take turns. */
function polygon(corners: number, turn: number, ...radii: number[]): string {
  const points = range(corners).map((corner) => {
    const angle = 2 * Math.PI * (turn + corner / corners);
    const radius = radii[corner % radii.length] ?? 0;
    return `${(radius * Math.sin(angle)).toFixed(2)},${(-radius * Math.cos(angle)).toFixed(2)}`;
  });
  return `M${points.join('L')}Z`;
}

/** Outlines around the origin, sized to look equally heavy. */
export const shapes = {
  circle: 'M-4.5,0a4.5,4.5 0 1 0 9,0a4.5,4.5 0 1 0 -9,0Z',
  square: polygon(4, 1 / 8, 5.5),
  triangle: polygon(3, 0, 6),
  wedge: polygon(3, 1 / 2, 6),
  diamond: polygon(4, 0, 5.8),
  star: polygon(10, 0, 6.2, 3),
  cross: 'M-1.6,-5h3.2v3.4h3.4v3.2h-3.4v3.4h-3.2v-3.4h-3.4v-3.2h3.4Z',
  bar: 'M-5.5,-2h11v4h-11Z',
  /** Heavier than the rest, to be found among hundreds. */
  saltire: polygon(8, 1 / 8, 10.5, 3.6),
};

export interface MarkStyle {
  shape: keyof typeof shapes;
  colour: string;
  /** Drawn as an outline, large enough to hold a solid mark. */
  hollow?: boolean;
  /** A short line that leaves the mark at this angle from the top: a cue beside the colour. */
  stem?: number;
  /** Drawn inside a dashed ring. */
  flagged?: boolean;
}

export const markRadius = 6;
export const ringRadius = 9;

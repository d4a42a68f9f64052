import { range } from 'd3-array';

type Corner = [x: number, y: number];

/** Corners on a circle, the first at `turn` of a full turn from the top. Radii take turns. */
const polygon = (corners: number, turn: number, ...radii: number[]): Corner[] =>
  range(corners).map((corner) => {
    const angle = 2 * Math.PI * (turn + corner / corners);
    const radius = radii[corner % radii.length] ?? 0;
    return [radius * Math.sin(angle), -radius * Math.cos(angle)];
  });

function turned([x, y]: Corner, degrees: number): Corner {
  const angle = (degrees * Math.PI) / 180;
  return [x * Math.cos(angle) - y * Math.sin(angle), x * Math.sin(angle) + y * Math.cos(angle)];
}

const rectangle = (left: number, top: number, right: number, bottom: number): Corner[] => [
  [left, top],
  [right, top],
  [right, bottom],
  [left, bottom],
];

const arm: Corner[] = [
  [-1.6, -5],
  [1.6, -5],
  [1.6, -1.6],
];

/** Clockwise round the origin, and sized to look equally heavy. A number is a circle's radius. */
const shapes = {
  circle: 4.5,
  square: polygon(4, 1 / 8, 5.5),
  triangle: polygon(3, 0, 6),
  wedge: polygon(3, 1 / 2, 6),
  diamond: polygon(4, 0, 5.8),
  star: polygon(10, 0, 6.2, 3),
  cross: [0, 90, 180, 270].flatMap((angle) => arm.map((corner) => turned(corner, angle))),
  bar: rectangle(-5.5, -2, 5.5, 2),
  /** Heavier than the rest, to be found among hundreds. */
  saltire: polygon(8, 1 / 8, 10.5, 3.6),
};

export const shapeNames = Object.keys(shapes) as (keyof typeof shapes)[];

export interface MarkStyle {
  shape: keyof typeof shapes;
  colour: string;
  /** Drawn as an outline, large enough to hold a solid mark. */
  hollow?: boolean;
  /** A short line that leaves the mark at this angle from the top: a cue beside the colour. */
  stem?: number;
  /** Times the usual size. */
  scale?: number;
  /** Drawn inside a dashed ring. */
  flagged?: boolean;
}

export const markRadius = 6;
export const ringRadius = 9;

/** In relative steps, from wherever the pen is. */
function outline(shape: Corner[] | number, scale = 1): string {
  const length = (value: number): number => Number((value * scale).toFixed(2));
  if (typeof shape === 'number') {
    const [radius, across] = [length(shape), 2 * length(shape)];
    const arc = `a${radius},${radius} 0 1 1`;
    return `m${-radius},0${arc} ${across},0${arc} ${-across},0z`;
  }
  const steps = shape.map(([x, y], index) => {
    const [fromX, fromY] = shape[index - 1] ?? [0, 0];
    return `${length(x - fromX)},${length(y - fromY)}`;
  });
  return `m${steps.join(' ')}z`;
}

type Form = Pick<MarkStyle, 'shape' | 'hollow' | 'stem' | 'scale'>;

const sizeOf = ({ hollow, scale = 1 }: Form): number => scale * (hollow ? 1.08 : 0.85);

function stemsOf({ hollow, stem, scale = 1 }: Form): Corner[][] {
  if (stem === undefined) return [];
  // A hollow mark is stroked and a solid one filled, so only the second needs a stem with a width.
  const upright = hollow ? rectangle(0, -8.3, 0, -5.2) : rectangle(-0.7, -8, 0.7, 0);
  // It shrinks with its mark, but must stay within the ring.
  const size = Math.min(scale, 1);
  return [upright.map(([x, y]) => turned([x * size, y * size], stem))];
}

const outlinesOf = (form: Form): string[] => [
  outline(shapes[form.shape], sizeOf(form)),
  ...stemsOf(form).map((stem) => outline(stem)),
];

export const circleCorners = (radius: number): Corner[] => polygon(32, 0, radius);

/** The outlines as polygons, for files in other formats than SVG. */
export function markCorners(form: Form): Corner[][] {
  const [shape, size] = [shapes[form.shape], sizeOf(form)];
  const body = typeof shape === 'number' ? circleCorners(shape) : shape;
  return [body.map(([x, y]): Corner => [x * size, y * size]), ...stemsOf(form)];
}

const known = new Map<string, string[]>();

/** One path, already in place: hundreds of elements with a transform each are slow to paint. */
export function markPath(form: Form, x = 0, y = 0): string {
  const key = `${form.shape} ${form.hollow} ${form.stem} ${form.scale}`;
  const outlines = known.get(key) ?? outlinesOf(form);
  known.set(key, outlines);
  const start = `M${x.toFixed(1)},${y.toFixed(1)}`;
  return start + outlines.join(start);
}

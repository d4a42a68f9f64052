export interface Point {
  x: number;
  y: number;
}

export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export type Side = keyof Box;

/** All text in a diagram is monospaced, so its width is known without measuring it. */
export const fontSizes = { normal: 12, small: 10 };
export type TextSize = keyof typeof fontSizes;

/** The width of a character of the monospaced font, in ems. */
export const advance = 0.6;

export const textWidth = (length: number, size: TextSize = 'normal'): number =>
  Math.ceil(length * advance * fontSizes[size]);

export const boxAround = ({ x, y }: Point, width: number, height: number): Box => ({
  left: x - width / 2,
  top: y - height / 2,
  right: x + width / 2,
  bottom: y + height / 2,
});

export const centreOf = (box: Box): Point => ({
  x: (box.left + box.right) / 2,
  y: (box.top + box.bottom) / 2,
});

export const grown = (box: Box, margin: number): Box => ({
  left: box.left - margin,
  top: box.top - margin,
  right: box.right + margin,
  bottom: box.bottom + margin,
});

export const boundsOf = (boxes: Box[]): Box => ({
  left: Math.min(...boxes.map((box) => box.left)),
  top: Math.min(...boxes.map((box) => box.top)),
  right: Math.max(...boxes.map((box) => box.right)),
  bottom: Math.max(...boxes.map((box) => box.bottom)),
});

/** Boxes that only share an edge do not overlap. */
export const overlap = (a: Box, b: Box): boolean =>
  a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

export const samePoint = (a: Point, b: Point): boolean => a.x === b.x && a.y === b.y;

/** The straight pieces of an orthogonal path, as boxes with no thickness. */
export const segmentsOf = (path: Point[]): Box[] =>
  path
    .slice(1)
    .map((end, index) =>
      boundsOf([path[index] ?? end, end].map((point) => boxAround(point, 0, 0))),
    );

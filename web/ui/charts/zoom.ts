import { clamp } from '../../lib/maths';

/** The part of a chart that is in view. `left` and `top` are shares of the whole. */
export interface Zoom {
  scale: number;
  left: number;
  top: number;
}

export const noZoom: Zoom = { scale: 1, left: 0, top: 0 };
export const deepestZoom = 64;

/** Inside the chart, and rounded so that it makes a short link. */
export function tidyZoom(zoom: Zoom): Zoom {
  const scale = Number(clamp(zoom.scale, 1, deepestZoom).toFixed(3));
  const inside = (share: number): number => Number(clamp(share, 0, 1 - 1 / scale).toFixed(5));
  return { scale, left: inside(zoom.left), top: inside(zoom.top) };
}

/** Zooms round a place in the view, which then goes to `to`. Both are in shares of the view. */
export function zoomBy(zoom: Zoom, factor: number, [x, y] = [0.5, 0.5], [toX, toY] = [x, y]): Zoom {
  const { scale, left, top } = zoom;
  const next = clamp(scale * factor, 1, deepestZoom);
  return tidyZoom({
    scale: next,
    left: left + x / scale - toX / next,
    top: top + y / scale - toY / next,
  });
}

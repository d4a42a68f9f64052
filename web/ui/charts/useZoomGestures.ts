import { select } from 'd3-selection';
import { type D3ZoomEvent, zoom as d3Zoom, zoomIdentity } from 'd3-zoom';
import { type RefObject, useEffect, useEffectEvent } from 'react';
import type { Box } from './labels';
import { deepestZoom, tidyZoom, type Zoom } from './zoom';

/** The plain wheel and one finger scroll the page, unless the chart is already zoomed. */
function wanted(event: WheelEvent | TouchEvent | MouseEvent, { scale }: Zoom): boolean {
  if (event.type === 'wheel') return event.ctrlKey || event.metaKey;
  if ('touches' in event) return scale > 1 || event.touches.length > 1;
  return !event.button && scale > 1;
}

/** Drag, pinch, and Ctrl with the wheel. The zoom itself belongs to the caller. */
export function useZoomGestures(
  svg: RefObject<SVGSVGElement | null>,
  frame: Box,
  zoom: Zoom,
  onZoom?: (zoom: Zoom) => void,
): void {
  const [width, height] = [frame.right - frame.left, frame.bottom - frame.top];
  const enabled = Boolean(onZoom) && width > 0;

  const begins = useEffectEvent((event: MouseEvent, element: SVGSVGElement) => {
    if (!wanted(event, zoom)) return false;
    const { scale, left, top } = zoom;
    const transform = zoomIdentity
      .translate(frame.left, frame.top)
      .scale(scale)
      .translate(-frame.left - left * width, -frame.top - top * height);
    select(element).property('__zoom', transform);
    return true;
  });
  const moves = useEffectEvent(({ transform }: D3ZoomEvent<SVGSVGElement, unknown>) => {
    const left = (transform.invertX(frame.left) - frame.left) / width;
    const top = (transform.invertY(frame.top) - frame.top) / height;
    onZoom?.(tidyZoom({ scale: transform.k, left, top }));
  });

  useEffect(() => {
    const element = svg.current;
    if (!element || !enabled) return;
    const gestures = d3Zoom<SVGSVGElement, unknown>()
      .scaleExtent([1, deepestZoom])
      .clickDistance(4)
      // A pinch on a touch pad sends many small steps, a mouse wheel few large ones.
      .wheelDelta(
        ({ deltaY }: WheelEvent) => -Math.sign(deltaY) * Math.min(Math.abs(deltaY) / 50, 0.5),
      )
      .filter((event: MouseEvent) => begins(event, element))
      .on('zoom', (event: D3ZoomEvent<SVGSVGElement, unknown>) => moves(event));
    const target = select(element).call(gestures).on('dblclick.zoom', null);
    return () => void target.on('.zoom', null);
  }, [svg, enabled]);
}

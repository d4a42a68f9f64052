import { type HTMLAttributes, type PointerEvent, type RefObject, useEffect, useRef } from 'react';
import type { Move } from './useViewport';
import { type Extent, panned, zoomed } from './viewport';

const dragThreshold = 4;

/** In the canvas's units, from the corner of the element that listens. */
export function pointOf(event: PointerEvent, scale: number): { x: number; y: number } {
  const { left, top } = event.currentTarget.getBoundingClientRect();
  return { x: (event.clientX - left) / scale, y: (event.clientY - top) / scale };
}

/** Wheel and trackpad over the canvases in `root`; and handlers for drag, pinch and tap. */
export function useGestures(
  root: RefObject<HTMLElement | null>,
  { extent, scale, move }: { extent: Extent; scale: number; move: Move },
  onTap: (event: PointerEvent) => void,
): HTMLAttributes<HTMLElement> {
  // React's own wheel listener is passive, and could not stop the page from zooming.
  useEffect(() => {
    const element = root.current;
    function onWheel(event: WheelEvent): void {
      const sideways = event.shiftKey ? event.deltaX + event.deltaY : event.deltaX;
      const zooms = event.ctrlKey || event.metaKey;
      if (!(event.target instanceof HTMLCanvasElement)) return;
      if (!zooms && Math.abs(sideways) < Math.abs(event.deltaY)) return;
      event.preventDefault();
      const x = event.offsetX / scale;
      const factor = 2 ** (-Math.max(-50, Math.min(50, event.deltaY)) / 80);
      move((view) =>
        zooms ? zoomed(view, factor, x, extent) : panned(view, sideways / scale, extent),
      );
    }
    element?.addEventListener('wheel', onWheel, { passive: false });
    return () => element?.removeEventListener('wheel', onWheel);
  }, [root, extent, scale, move]);

  const gesture = useRef({ pointers: new Map<number, number>(), moved: false });
  return {
    onPointerDown(event) {
      const { pointers } = gesture.current;
      if (event.button) return;
      event.currentTarget.setPointerCapture(event.pointerId);
      pointers.set(event.pointerId, pointOf(event, scale).x);
      gesture.current.moved = pointers.size > 1;
    },
    onPointerMove(event) {
      const { pointers } = gesture.current;
      const [last, { x }] = [pointers.get(event.pointerId), pointOf(event, scale)];
      if (last === undefined) return;
      gesture.current.moved ||= Math.abs(x - last) > dragThreshold;
      if (!gesture.current.moved) return;
      pointers.set(event.pointerId, x);
      const [, other] = [...pointers].find(([id]) => id !== event.pointerId) ?? [];
      const apart = (one: number): number => Math.max(20, Math.abs(one - (other ?? 0)));
      move((view) =>
        other === undefined
          ? panned(view, last - x, extent)
          : zoomed(view, apart(x) / apart(last), other, extent),
      );
    },
    onPointerUp(event) {
      if (gesture.current.pointers.has(event.pointerId) && !gesture.current.moved) onTap(event);
    },
    onLostPointerCapture: (event) => gesture.current.pointers.delete(event.pointerId),
  };
}

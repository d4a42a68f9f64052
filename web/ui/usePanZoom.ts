// Drag, pinch, and Ctrl with the wheel, for all that pans and zooms. The view belongs to the caller.
import {
  type DOMAttributes,
  type PointerEvent,
  type RefObject,
  useEffect,
  useEffectEvent,
  useRef,
} from 'react';
import { clamp } from '../lib/maths';

interface Point {
  x: number;
  y: number;
}

/** What lay at `from` goes to `to`, and everything grows round it by `factor`. */
export interface Step {
  from: Point;
  to: Point;
  factor: number;
}

interface Options {
  enabled: boolean;
  /** Selects the elements in `root` over which the wheel acts. */
  surface: string;
  /** Pixels to a unit of the drawing. */
  scale: number;
  /**
   * What one finger or the mouse drags. Across, the wheel pans too, and heights do not count.
   * The rest scrolls the page.
   */
  drags: 'across' | 'both ways' | 'nothing';
  /** A touch pad sends many small turns, a mouse few large ones, of which only `most` counts. */
  wheel: { most: number; perDoubling: number };
  onStep: (step: Step) => void;
  onTap?: (event: PointerEvent) => void;
}

const dragThreshold = 4;

/** In the drawing's units, from the corner of the element. */
export function pointOf(
  { clientX, clientY }: { clientX: number; clientY: number },
  element: Element,
  scale: number,
): Point {
  const { left, top } = element.getBoundingClientRect();
  return { x: (clientX - left) / scale, y: (clientY - top) / scale };
}

/** Listens for the wheel in `root`, and gives the handlers for the element that is dragged. */
export function usePanZoom(
  root: RefObject<HTMLElement | SVGElement | null>,
  { enabled, surface, scale, drags, wheel, onStep, onTap }: Options,
): DOMAttributes<Element> {
  const across = drags === 'across';

  const onWheel = useEffectEvent((event: WheelEvent) => {
    const element = (event.target as Element).closest(surface);
    const sideways = event.shiftKey ? event.deltaX + event.deltaY : event.deltaX;
    const zooms = event.ctrlKey || event.metaKey;
    if (!element || !(zooms || (across && Math.abs(sideways) >= Math.abs(event.deltaY)))) return;
    event.preventDefault();
    const from = pointOf(event, element, scale);
    const factor = 2 ** (-clamp(event.deltaY, -wheel.most, wheel.most) / wheel.perDoubling);
    const aside = { ...from, x: from.x - sideways / scale };
    onStep(zooms ? { from, to: from, factor } : { from, to: aside, factor: 1 });
  });
  const onTouchMove = useEffectEvent((event: TouchEvent) => {
    const taken = drags === 'both ways' || event.touches.length > 1;
    if (taken && event.cancelable) event.preventDefault();
  });

  // React's own listeners are passive, and could not stop the page from zooming or scrolling.
  useEffect(() => {
    const element: GlobalEventHandlers | null = root.current;
    if (!element || !enabled) return;
    const listening = new AbortController();
    const options = { passive: false, signal: listening.signal };
    element.addEventListener('wheel', (event) => onWheel(event), options);
    if (!across) element.addEventListener('touchmove', (event) => onTouchMove(event), options);
    return () => listening.abort();
  }, [root, enabled, across]);

  const gesture = useRef({ pointers: new Map<number, Point>(), moved: false });
  const apart = (a: Point, b: Point): number => Math.hypot(a.x - b.x, across ? 0 : a.y - b.y);
  return {
    onPointerDown(event) {
      const { pointers } = gesture.current;
      if (event.button || !enabled) return;
      event.currentTarget.setPointerCapture(event.pointerId);
      pointers.set(event.pointerId, pointOf(event, event.currentTarget, scale));
      gesture.current.moved = pointers.size > 1;
    },
    onPointerMoveCapture(event) {
      const { pointers } = gesture.current;
      const from = pointers.get(event.pointerId);
      if (!from) return;
      const to = pointOf(event, event.currentTarget, scale);
      gesture.current.moved ||= drags !== 'nothing' && apart(from, to) > dragThreshold;
      if (!gesture.current.moved) return;
      pointers.set(event.pointerId, to);
      const [, other] = [...pointers].find(([id]) => id !== event.pointerId) ?? [];
      if (!other) return onStep({ from, to, factor: 1 });
      const middle = ({ x, y }: Point): Point => ({ x: (x + other.x) / 2, y: (y + other.y) / 2 });
      const factor = Math.max(20, apart(to, other)) / Math.max(20, apart(from, other));
      onStep({ from: middle(from), to: middle(to), factor });
    },
    onPointerUp(event) {
      if (gesture.current.pointers.has(event.pointerId) && !gesture.current.moved) onTap?.(event);
    },
    onLostPointerCapture: (event) => gesture.current.pointers.delete(event.pointerId),
    // The end of a drag is no click.
    onClickCapture: (event) => gesture.current.moved && event.stopPropagation(),
  };
}

import { useCallback, useEffect, useMemo, useState } from 'react';
import { confined, type Extent, sampleAt, showing, type Viewport } from './viewport';

/** Cycles `from` up to, but not including, `to`. */
export type CycleRange = [from: number, to: number];

export type Move = (change: (view: Viewport) => Viewport) => void;

export interface ViewportOptions {
  /** A new run starts on the range, wherever its cursor is. */
  run: object;
  /** Its width is 1 until the chart is laid out. */
  extent: Extent;
  samplesPerCycle: number;
  initialZoom: number;
  cursor: number;
  /** The cycles in view, once the user has chosen them. */
  range?: CycleRange;
  onRange: (range: CycleRange) => void;
}

const settleMs = 200;

/** A view that follows the cursor, and keeps in step with the range that the page holds. */
export function useViewport(options: ViewportOptions): [Viewport, Move] {
  const { run, extent, samplesPerCycle, initialZoom, cursor, range, onRange } = options;
  const [wanted, setWanted] = useState<Viewport>({ start: 0, zoom: initialZoom });
  const [chosen, setChosen] = useState(false);
  const view = useMemo(() => confined(wanted, extent), [wanted, extent]);
  const from = Math.round(view.start / samplesPerCycle);
  const to = Math.max(from + 1, Math.round(sampleAt(view, extent.width) / samplesPerCycle));
  const agrees = range?.[0] === from && range[1] === to;

  const [seen, setSeen] = useState<{ run?: object; cursor?: number; range?: CycleRange }>({});
  if (extent.width > 1 && (range !== seen.range || (range && run !== seen.run))) {
    setSeen({ run, cursor: range && cursor, range });
    setChosen(Boolean(range));
    const [start = 0, end] = range?.map((cycle) => cycle * samplesPerCycle) ?? [];
    if (!agrees) setWanted({ start, zoom: end ? extent.width / (end - start) : initialZoom });
  } else if (extent.width > 1 && cursor !== seen.cursor) {
    setSeen({ run, cursor, range });
    const turned = showing(view, cursor, extent);
    if (turned !== view) setWanted(turned);
  }

  useEffect(() => {
    if (!chosen || agrees) return;
    const timer = setTimeout(() => onRange([from, to]), settleMs);
    return () => clearTimeout(timer);
  }, [chosen, agrees, from, to, onRange]);

  const move = useCallback<Move>(
    (change) => {
      setChosen(true);
      setWanted((last) => change(confined(last, extent)));
    },
    [extent],
  );
  return [view, move];
}

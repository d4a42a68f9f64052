import { useMemo } from 'react';
import { useSize } from '../useSize';
import { rulerHeight } from './paintRuler';
import { type Move, useViewport, type ViewportOptions } from './useViewport';
import type { Extent, Viewport } from './viewport';

export interface TimeAxis {
  view: Viewport;
  move: Move;
  extent: Extent;
  /** CSS pixels to one unit of the drawing. */
  scale: number;
  samplesPerCycle: number;
  measureRuler: ReturnType<typeof useSize>[0];
}

/** The part of so many samples that a chart shows, at the width of its ruler. */
export function useTimeAxis(samples: number, options: Omit<ViewportOptions, 'extent'>): TimeAxis {
  const [measureRuler, size] = useSize();
  // The ruler's height is set in rem, so it tells how far the page is scaled.
  const scale = size.height / rulerHeight || 1;
  const width = Math.max(1, size.width / scale);
  const extent = useMemo(() => ({ width, samples }), [width, samples]);
  const [view, move] = useViewport({ ...options, extent });
  return { view, move, extent, scale, samplesPerCycle: options.samplesPerCycle, measureRuler };
}

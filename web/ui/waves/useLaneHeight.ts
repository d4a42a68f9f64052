import type { RefCallback } from 'react';
import { useSize } from '../useSize';
import { rulerHeight } from './paintRuler';

/** The height below the ruler, in the canvas's units, for a chart that fills an element. */
export function useLaneHeight(): [RefCallback<Element>, number] {
  const [measure, size] = useSize();
  const scale = parseFloat(getComputedStyle(document.documentElement).fontSize) / 16;
  return [measure, Math.max(40, size.height / scale - rulerHeight - 3)];
}

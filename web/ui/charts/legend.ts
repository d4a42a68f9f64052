import { textWidth } from './labels';
import type { MarkStyle } from './shapes';

type LineKind = 'front' | 'ratio' | 'trail' | 'link';

export interface LegendItem {
  text: string;
  mark?: Partial<MarkStyle>;
  line?: LineKind;
}

export const legendRow = 20;
export const legendSample = 22;
const gap = 8;

/** Flows the items into rows. The legend is part of the drawing, so that an export has it. */
export function layOutLegend(
  items: LegendItem[],
  width: number,
): { items: (LegendItem & { x: number; y: number })[]; height: number } {
  let [x, y] = [0, 0];
  const placed = items.map((item) => {
    const length = legendSample + textWidth(item.text) * 0.94;
    if (x && x + length > width) [x, y] = [0, y + legendRow];
    const place = { ...item, x, y };
    x += length + gap;
    return place;
  });
  return { items: placed, height: items.length ? y + legendRow : 0 };
}

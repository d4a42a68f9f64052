import { create } from 'zustand';
import type { Point } from '../../../catalog/published/point';
import { publishedPoints } from '../../../catalog/published/points';
import { loadTables } from '../../../catalog/published/tables';
import { loadSynthesis } from '../../../catalog/synthesis/results';
import type { Synthesis } from '../../../catalog/synthesis/schemas';
import { fetchText, latestOnly, type Loaded } from '../../loading';

export interface FigureData {
  points: Point[];
  synthesis: Synthesis;
}

export const useFigureData = create<Loaded<FigureData>>(() => ({}));

export const loadFigureData = latestOnly(
  async () => {
    const [tables, synthesis] = await Promise.all([
      loadTables(fetchText),
      loadSynthesis(fetchText),
    ]);
    return { points: publishedPoints(tables), synthesis };
  },
  (state) => useFigureData.setState(state, true),
);

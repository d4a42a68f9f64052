import { create } from 'zustand';
import { fetchText, latestOnly, type Loaded } from '../../../lib/site/loading';
import { loadEnergy, type StoredEnergy } from '../../../results/energy';
import type { Point } from '../../../results/published/point';
import { publishedPoints } from '../../../results/published/points';
import { loadTables } from '../../../results/published/tables';
import { loadSynthesis } from '../../../results/synthesised/results';
import type { Synthesis } from '../../../synthesis/schemas';

export interface FigureData {
  points: Point[];
  synthesis: Synthesis;
  energy: StoredEnergy;
}

export const useFigureData = create<Loaded<FigureData>>(() => ({}));

export const loadFigureData = latestOnly(
  async () => {
    const [tables, synthesis, energy] = await Promise.all([
      loadTables(fetchText),
      loadSynthesis(fetchText),
      loadEnergy(fetchText),
    ]);
    return { points: publishedPoints(tables), synthesis, energy };
  },
  (state) => useFigureData.setState(state, true),
);

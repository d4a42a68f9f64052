import type { Design } from '../designs/design';
import { fetchText } from '../lib/site/loading';
import { count } from '../lib/text';
import { loadCounts } from '../results/counts';
import { areasIn, loadEntries } from '../results/synthesised/results';
import { useLoaded } from './useLoaded';

export interface DesignFigures {
  area?: string;
  cycles?: string;
}

/** The stored area and cycles per block, which tell designs apart in a list. A list works without. */
export function useDesignFigures(): { of: (design: Design) => DesignFigures; error?: string } {
  const { value, error } = useLoaded('figures', () =>
    Promise.all([loadEntries('gates', fetchText), loadCounts(fetchText)]),
  );
  const [gates, counts] = value ?? [{}, {}];
  const of = (design: Design): DesignFigures => {
    const [area, cycles] = [areasIn(gates)(design), counts[design.id]?.encrypt.perBlock];
    return {
      area: area === undefined ? undefined : `${Math.round(area).toLocaleString('en')} GE`,
      cycles: cycles === undefined ? undefined : count(cycles, 'cycle'),
    };
  };
  return { of, error };
}

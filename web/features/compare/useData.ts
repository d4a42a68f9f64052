import { useMemo } from 'react';
import { designKey } from '../../designs/design';
import { withBuilt } from '../../results/built';
import type { CompareData } from '../../results/data';
import { useBuiltResults } from '../../ui/useBuiltResults';
import { useDesigns } from '../../ui/useDesigns';
import { useCompare } from './store';

/** The stored figures, and with them what the workbench has found of the user's own cores. */
export function useData(): CompareData | undefined {
  const stored = useCompare((state) => state.data.value);
  const [designs, known] = [useDesigns(), useBuiltResults()];
  return useMemo(() => {
    const built = designs.filter((design) => design.built);
    if (!stored || !built.length) return stored;
    const counts = built.flatMap((design) => {
      const cycles = known.get(designKey(design))?.verdict?.cycles;
      return cycles ? [[design, cycles] as const] : [];
    });
    return {
      ...stored,
      built: new Map(counts),
      synthesis: withBuilt(stored.synthesis, built, known),
    };
  }, [stored, designs, known]);
}

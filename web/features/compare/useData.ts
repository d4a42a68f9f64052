import { useMemo } from 'react';
import { type CompareData, withOwnCores } from '../../results/data';
import { useBuiltResults } from '../../ui/useBuiltResults';
import { useDesigns } from '../../ui/useDesigns';
import { useCompare } from './store';

/** The stored figures, and with them what the workbench has found of the user's own cores. */
export function useData(): CompareData | undefined {
  const stored = useCompare((state) => state.data.value);
  const [designs, known] = [useDesigns(), useBuiltResults()];
  return useMemo(() => stored && withOwnCores(stored, designs, known), [stored, designs, known]);
}

import { useShallow } from 'zustand/react/shallow';
import { useCompare, useWholeView } from '../store';
import type { View } from '../view';
import type { InForce } from './inForce';

/** A tab's conditions. The workload stays one object while it says the same, to spare memos. */
export function useInForce<T extends InForce>(resolve: (view: View) => T): T {
  const workload = useCompare(useShallow(({ view }) => resolve(view).workload));
  return { ...resolve(useWholeView()), workload };
}

import { useShallow } from 'zustand/react/shallow';
import type { InForce } from './inForce';
import { useCompare, useWholeView } from './store';
import type { View } from './view';

/** A tab's conditions. The workload stays one object while it says the same, to spare memos. */
export function useInForce<T extends InForce>(resolve: (view: View) => T): T {
  const workload = useCompare(useShallow(({ view }) => resolve(view).workload));
  return { ...resolve(useWholeView()), workload };
}

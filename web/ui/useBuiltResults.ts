import { useSyncExternalStore } from 'react';
import { type AllBuiltResults, allBuiltResults, watchBuiltResults } from '../results/built';

/** The component renders again when the workbench finds out more. */
export const useBuiltResults = (): AllBuiltResults =>
  useSyncExternalStore(watchBuiltResults, allBuiltResults);

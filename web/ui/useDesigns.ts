import { useSyncExternalStore } from 'react';
import type { Design } from '../designs/design';
import { watchDesigns } from '../designs/loaded';
import { allDesigns } from '../designs/registry';

/** Every design. The component renders again when one is added or replaced. */
export const useDesigns = (): Design[] => useSyncExternalStore(watchDesigns, allDesigns);

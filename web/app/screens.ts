// Each import carries the names of all the files that it needs. Here they cost the first screen nothing.
import type { ComponentType } from 'react';

type Screen<Props = object> = Promise<{ default: ComponentType<Props> }>;

export const loadBuild = (): Screen => import('../features/build/screen/Build');
export const loadRebuild = (): Screen<{ ids: string; onPass: () => void }> =>
  import('../features/build/screen/Rebuild');
export const loadCompare = (): Screen => import('../features/compare/Compare');
export const loadPapers = (): Screen => import('../features/papers/Papers');
export const loadLearn = (): Screen => import('./LearnWithBackup');
export const loadLab = (): Screen => import('../features/lab/Lab');
export const loadAbout = (): Screen => import('./about/About');

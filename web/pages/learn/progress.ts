import { keeper } from '../../ui/stored';
import { type MarkKind, merged, noProgress, parseProgress } from './progressFormat';

export const { useStored: useProgress, update: updateProgress } = keeper(
  'roundscope.progress',
  noProgress,
  parseProgress,
);

export const mark = (kind: MarkKind, id: string): void =>
  updateProgress((progress) => merged(progress, { [kind]: [id] }));

export const useMarked = (kind: MarkKind, id: string): boolean =>
  useProgress(({ value }) => value[kind].includes(id));

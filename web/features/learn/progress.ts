import { keeper } from '../../lib/stored';
import {
  markCount,
  type MarkKind,
  merged,
  noProgress,
  type Progress,
  progressSchema,
} from './progressFormat';

const kept = keeper('roundscope.progress', noProgress, (json) => progressSchema.parse(json));

export const { useStored: useProgress, current: currentProgress } = kept;

/** Gives how many marks were new. */
export function addProgress(marks: Partial<Progress>): number {
  const before = merged(kept.current(), {});
  const added = markCount(merged(before, marks)) - markCount(before);
  if (added) kept.update((progress) => merged(progress, marks));
  return added;
}

export const mark = (kind: MarkKind, id: string): void => void addProgress({ [kind]: [id] });

export const useMarked = (kind: MarkKind, id: string): boolean =>
  useProgress(({ value }) => value[kind].includes(id));

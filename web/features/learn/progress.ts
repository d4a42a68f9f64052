import { keeper } from '../../lib/stored';
import {
  type Asker,
  markCount,
  type MarkKind,
  type Marks,
  merged,
  noProgress,
  progressSchema,
  type Standing,
  standingIn,
  standingKinds,
} from './progressFormat';

const kept = keeper('roundscope.progress', noProgress, (json) =>
  merged(noProgress, progressSchema.parse(json)),
);

export const { useStored: useProgress, current: currentProgress } = kept;

/** Gives how many marks were new. */
export function addProgress(marks: Marks): number {
  const before = merged(kept.current(), {});
  const added = markCount(merged(before, marks)) - markCount(before);
  if (added) kept.update((progress) => merged(progress, marks));
  return added;
}

export const mark = (kind: MarkKind, id: string): void => void addProgress({ [kind]: [id] });

/** Only the first counts: an answer that was shown cannot be earned, nor an earned one lost. */
export function settle(asker: Asker, id: string, standing: Standing): void {
  if (!standingIn(kept.current(), asker, id)) mark(standingKinds[asker][standing], id);
}

export const useStanding = (asker: Asker, id: string): Standing | undefined =>
  useProgress(({ value }) => standingIn(value, asker, id));

export const clearProgress = (): void => kept.update(() => noProgress);

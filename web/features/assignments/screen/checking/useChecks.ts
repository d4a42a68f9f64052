import { useLayoutEffect } from 'react';
import { sameContent } from '../../../build/projects/format';
import { isChangedHere, keep, keptAs } from '../../../build/projects/shelf';
import { reachedAfter } from '../work/progress';
import type { Work } from '../work/useWork';
import { follow, isSameText, type Outcome, useChecker } from './checker';

/** The time of the last change that each project had when its page opened. */
const openedAt = new Map<string, number | undefined>();

/** It is no effect of the page, as the figures may come when the student has gone on. */
useChecker.subscribe(({ outcome }) => {
  const kept = keptAs(outcome?.id);
  const workOn = kept?.project.assignment;
  if (!outcome?.assessment || !kept || !workOn || kept.deleted) return;
  if (!sameContent(kept.project, outcome.project)) return;
  // A tab that only watches another being typed in must not write, or the work would split in two.
  if (!isChangedHere(kept) && kept.stamp.time !== openedAt.get(kept.id)) return;
  const reached = reachedAfter(outcome.assignment, kept.project, outcome.assessment);
  if (reached !== workOn.reached)
    keep(kept.id, { ...kept.project, assignment: { ...workOn, reached } });
});

export interface Checks {
  outcome?: Outcome;
  /** The outcome is not of the text on screen. */
  stale: boolean;
}

/** Has the work assessed as it changes, and notes in its project how far it has got. */
export function useChecks({ id, assignment, project }: Work): Checks {
  useLayoutEffect(() => void openedAt.set(id, keptAs(id)?.stamp.time), [id]);
  useLayoutEffect(() => follow({ id, assignment, project }), [id, assignment, project]);
  const last = useChecker((state) => state.outcome);
  const outcome =
    last?.id === id && last.assignment.source === assignment.source ? last : undefined;
  return { outcome, stale: !isSameText({ id, assignment, project }, outcome) };
}

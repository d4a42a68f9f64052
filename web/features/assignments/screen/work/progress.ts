// How far work has got. A project keeps its last result, so a list of them needs no Yosys.
import type { Project, WorkOn } from '../../../build/project';
import { sameTexts } from '../../../build/projects/format';
import type { Assessment } from '../../assessment';
import type { Assignment } from '../../assignment';
import { limitsIn } from '../../goals';

export type Progress = 'new' | 'begun' | 'right' | 'complete';

export const progressWords: Record<Progress, string> = {
  new: 'Not begun',
  begun: 'Begun',
  right: 'Right',
  complete: 'All goals met',
};

export const hasGoals = ({ checks }: Assignment): boolean =>
  checks.some(({ goals }) => limitsIn(goals).length > 0);

export const isDone = (assignment: Assignment, progress: Progress): boolean =>
  progress === (hasGoals(assignment) ? 'complete' : 'right');

/** Of all that an assessment depends on. Settings that the assignment overrides are left out. */
export function digestOf({ source, checks }: Assignment, project: Project): string {
  const { files, parameters, defines, top, protocol } = project;
  const text = JSON.stringify([
    source,
    [files, parameters, defines].map((texts) => Object.entries(texts).sort()),
    checks.some((check) => !check.top) && top,
    checks.some((check) => check.kind === 'core' && !check.protocol) && protocol,
  ]);
  // FNV-1a. The browser's own digests are missing on plain http.
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x1000193);
  return `${text.length}-${(hash >>> 0).toString(16)}`;
}

export const isBegun = ({ starter }: Assignment, { files }: Project): boolean =>
  !sameTexts(starter, files);

export function progressOf(assignment: Assignment, project?: Project): Progress {
  if (!project) return 'new';
  const reached = project.assignment?.reached;
  if (reached && reached.digest === digestOf(assignment, project)) return reached.standing;
  return isBegun(assignment, project) ? 'begun' : 'new';
}

export function standingBy({ verdict, checks }: Assessment): 'right' | 'complete' | undefined {
  if (verdict !== 'right') return undefined;
  const goals = checks.flatMap((check) => check.goals);
  return goals.length && goals.every(({ status }) => status === 'met') ? 'complete' : 'right';
}

/** What the project should keep after this assessment of it. It is the same object if nothing is new. */
export function reachedAfter(
  assignment: Assignment,
  project: Project,
  assessment: Assessment,
): WorkOn['reached'] {
  const before = project.assignment?.reached;
  const [standing, digest] = [standingBy(assessment), digestOf(assignment, project)];
  // The result of an earlier text holds again if the edit is undone.
  if (before?.digest !== digest) return standing ? { standing, digest } : before;
  const awaitsFigures = standing && !assessment.isFinished;
  if (awaitsFigures || standing === before.standing) return before;
  return standing && { standing, digest };
}

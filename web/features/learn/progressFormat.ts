// Progress only grows until it is cleared, so two copies merge without loss.
import * as z from 'zod/mini';
import { listOf } from '../../lib/schemas';

export const progressFormat = 'roundscope-progress';

const marks = listOf(z.string());
const version1 = z.object({
  format: z.literal(progressFormat),
  version: z.literal(1),
  /** Steps of lessons, as "lesson/step". */
  read: marks,
  answered: marks,
  /** Exercises, as "seed/exercise". */
  solved: marks,
});

const version2 = z.extend(version1, {
  version: z.literal(2),
  /** The steps and the exercises whose answers were asked for before they were found. */
  answersShown: marks,
  solutionsShown: marks,
});

/** Any released version. Each only adds kinds of marks, so merging it brings it up to date. */
export const progressSchema = z.discriminatedUnion('version', [version1, version2]);

export type Progress = z.infer<typeof version2>;
export const markKinds = ['read', 'answered', 'solved', 'answersShown', 'solutionsShown'] as const;
export type MarkKind = (typeof markKinds)[number];
export type Marks = Partial<Record<MarkKind, string[]>>;

export const noProgress: Progress = {
  format: progressFormat,
  version: 2,
  read: [],
  answered: [],
  solved: [],
  answersShown: [],
  solutionsShown: [],
};

export function merged(one: Progress, other: Marks): Progress {
  const unions = markKinds.map((kind) => [
    kind,
    [...new Set([...one[kind], ...(other[kind] ?? [])])],
  ]);
  return { ...one, ...Object.fromEntries(unions) };
}

export const markCount = (progress: Progress): number =>
  markKinds.reduce((sum, kind) => sum + progress[kind].length, 0);

/** How a question was first settled: by the learner, or by _Show the answer_. */
export type Standing = 'earned' | 'shown';

export const standingKinds = {
  step: { earned: 'answered', shown: 'answersShown' },
  exercise: { earned: 'solved', shown: 'solutionsShown' },
} as const;
export type Asker = keyof typeof standingKinds;

/** Merged copies may hold both marks, and then the answer was earned somewhere. */
export const standingIn = (progress: Progress, asker: Asker, id: string): Standing | undefined =>
  (['earned', 'shown'] as const).find((each) => progress[standingKinds[asker][each]].includes(id));
